/** Debris: a destroyed unit throws off shards of its model, which tumble, smoke and land. They are cosmetic. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../../game/state/world.ts";
import { direction, TAU } from "../../math/angle.ts";
import { between, createRandom } from "../../math/random.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy, offsetBetween } from "../../math/wrap.ts";
import { isWater, surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Particles } from "../particles/particles.ts";
import type { Pose } from "../placement/pose.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import type { MeshPart } from "../raster/mesh.ts";
import type { Shard } from "./fracture.ts";
import { fractureOf, prepareFractures } from "./fracture-cache.ts";
import { throesSeconds } from "./wreck-fire.ts";

/** Speeds are metres a second, and `spin` is radians a second. */
interface Throw {
  readonly up: number;
  readonly out: number;
  readonly spin: number;
}

interface Piece {
  readonly unit: Unit;
  readonly shard: Shard;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** How it was turned as it came off, and the axis that it has tumbled about since, in radians a second. */
  readonly turned: mat4;
  readonly axis: Vec3;
  readonly spin: number;
  readonly isBurning: boolean;
  /** It tumbles only while it flies. */
  flownSeconds: number;
  ageSeconds: number;
  hasLanded: boolean;
}

/** By the name of the part. */
const THROWS: Readonly<Record<string, Throw>> = {
  body: { up: 15, out: 25, spin: 7 },
  turret: { up: 46, out: 7, spin: 5 },
  gun: { up: 34, out: 16, spin: 8 },
  dish: { up: 36, out: 12, spin: 5 },
  rotor: { up: 30, out: 12, spin: 11 },
};
const GRAVITY = 30;
/** An aircraft bursts every way, as there is no ground to push it up. */
const AIRBORNE_UP_SHARE = 0.5;
const CARRY = 0.6;
/** Each piece's speed and spin stray from its row's by up to this share. */
const VARIETY = 0.4;
/** Pieces start this far into their flight, so that the first frame of a kill shows the model bursting. */
const HEAD_START_SECONDS = 0.055;
/** The smallest pieces that will show are aimed to pass the camera: beside it and above it, never through the middle of the view. */
const FLY_BY = {
  count: 3,
  leastRadiusMetres: 1.5,
  metresPerSecond: 75,
  mostSeconds: 1.7,
  asideMetres: 8,
  aboveMetres: 3,
} as const;
const TRAIL = { everyTicks: 2, sizeMetres: 1.1, burningEvery: 3 } as const;
/** A piece that passes the camera is drawn with no larger a radius than this angle, so that it never blots out the view. */
const WIDEST_ANGLE = 0.2;
const LANDING_METRES = 2.5;
/** A piece shrinks away at the end of its life. */
const LIFE = { seconds: 7, shrinkingSeconds: 1 } as const;
/** What the fire leaves of the paint, and how long that takes. A piece chars more slowly, so that it can be recognised. */
const CHARRING = { gain: 0.3, wreckSeconds: 1.2, pieceSeconds: 4 } as const;

const at: Vec3 = [0, 0, 0];
const shift: Vec3 = [0, 0, 0];
const model = mat4.create();

/** How bright a unit's paint still is. */
export function paintGain(world: World, unit: Unit): number {
  if (!unit.wreck) return 1;
  const burntSeconds = secondsSince(world, unit.wreck.sinceTick) - throesSeconds(unit);
  return lerp(1, CHARRING.gain, clamp(burntSeconds / CHARRING.wreckSeconds, 0, 1));
}

function isInThroes(world: World, unit: Unit): boolean {
  return unit.wreck !== null && secondsSince(world, unit.wreck.sinceTick) < throesSeconds(unit);
}

export class Breakup {
  private readonly random = createRandom(2);
  private readonly pieces: Piece[] = [];
  /** What is left on each wreck: its core, then the shards that have yet to come off. */
  private readonly remains = new WeakMap<Unit, [MeshPart, ...Shard[]]>();

  constructor(
    private readonly renderer: TerrainRenderer,
    private readonly world: World,
    private readonly seat: Seat,
    private readonly pose: Pose,
    private readonly particles: Particles,
  ) {
    // A restored world already has wrecks, whose pieces are long gone. Only a boss may still be losing them.
    for (const unit of world.units) {
      if (!unit.wreck) continue;
      this.crack(unit);
      if (!isInThroes(world, unit)) this.remains.get(unit)?.splice(1);
    }
  }

  /** The parts that are still on a unit. */
  partsOf(unit: Unit): readonly MeshPart[] {
    return (unit.wreck && this.remains.get(unit)) || this.renderer.meshes[unit.model].parts;
  }

  step(): void {
    const { world, pieces } = this;
    prepareFractures(this.renderer, world.teams.foe);
    let kept = 0;
    for (const piece of pieces) {
      piece.ageSeconds += STEP_SECONDS;
      if (!piece.hasLanded) this.fly(piece);
      if (piece.ageSeconds < LIFE.seconds) pieces[kept++] = piece;
    }
    pieces.length = kept;
    for (const event of world.events) {
      const unit = event.type === "destroyed" && world.unitsById.get(event.unitId);
      if (unit) this.crack(unit);
    }
    for (const unit of world.units)
      if (unit.wreck) this.dropShards(unit, secondsSince(world, unit.wreck.sinceTick));
  }

  draw(frame: Frame, camera: Camera, blend: number): void {
    for (const piece of this.pieces) {
      const { shard, ageSeconds } = piece;
      const early = piece.hasLanded ? 0 : (blend - 1) * STEP_SECONDS;
      vec3.scaleAndAdd(at, piece.position, piece.velocity, early);
      nearestCopy(at, camera.position, at);
      const left = Math.min(1, (LIFE.seconds - ageSeconds) / LIFE.shrinkingSeconds);
      const widest = (WIDEST_ANGLE * vec3.distance(at, camera.position)) / shard.radiusMetres;
      const scale = left * Math.min(this.pose.magnifier.scaleOf(piece.unit, at), widest);
      if (!frame.mayBeVisible(at, shard.radiusMetres * scale)) continue;
      mat4.fromTranslation(model, at);
      mat4.rotate(model, model, (piece.flownSeconds + early) * piece.spin, piece.axis);
      mat4.multiply(model, model, piece.turned);
      mat4.scale(model, model, vec3.set(shift, scale, scale, scale));
      mat4.translate(model, model, vec3.negate(shift, shard.centre));
      const gain = Math.max(CHARRING.gain, 1 - ageSeconds / CHARRING.pieceSeconds);
      const { meshRenderer } = this.renderer;
      if (!piece.hasLanded) meshRenderer.beginOutline();
      meshRenderer.draw(shard, model, at, gain, 0);
      if (!piece.hasLanded) meshRenderer.drawOutline(frame, "burning", 1);
    }
  }

  private crack(unit: Unit): void {
    const broken = fractureOf(this.renderer, unit);
    if (broken) this.remains.set(unit, [broken.core, ...broken.shards]);
  }

  /** A boss loses its smaller half a shard at a time, and the rest in its last burst. Anything else loses all at once. */
  private dropShards(unit: Unit, ageSeconds: number): void {
    const remains = this.remains.get(unit);
    if (!remains || remains.length === 1) return;
    const count = fractureOf(this.renderer, unit)?.shards.length ?? 0;
    const isGradual = isInThroes(this.world, unit);
    const staying = isGradual ? count * (1 - ageSeconds / throesSeconds(unit) / 2) - 1 : 0;
    let flyBys = isGradual || unit.id === this.seat.unitId ? 0 : FLY_BY.count;
    for (const shard of remains.splice(1 + Math.max(0, Math.ceil(staying))).reverse() as Shard[]) {
      const piece = this.throwOff(unit, shard);
      if (shard.radiusMetres > FLY_BY.leastRadiusMetres && flyBys > 0)
        this.aimPastCamera(piece, flyBys-- % 2 === 0 ? 1 : -1);
      this.pieces.push(piece);
    }
  }

  private throwOff(unit: Unit, shard: Shard): Piece {
    const { pose, random } = this;
    const thrown = THROWS[shard.name] ?? THROWS.body;
    const middle = pose.locate(unit, 1);
    pose.placeHull(unit, 1);
    const placed = pose.placePart(unit, shard);
    const position = vec3.transformMat4([0, 0, 0], shard.centre, placed) as Vec3;
    const turned = mat4.scale(mat4.create(), placed, [1 / pose.scale, 1 / pose.scale, 1 / pose.scale]);
    turned[12] = turned[13] = turned[14] = 0;

    // It leaves away from the middle, and one that was at the middle leaves any way.
    const velocity = direction([0, 0, 0], between(random, 0, TAU), 0);
    vec3.add(velocity, velocity, vec3.subtract(shift, position, middle));
    vec3.scale(velocity, vec3.normalize(velocity, velocity), this.varied(thrown.out));
    velocity[1] =
      (unit.aircraft ? velocity[1] : Math.abs(velocity[1])) +
      this.varied(thrown.up) * (unit.aircraft ? AIRBORNE_UP_SHARE : 1);
    vec3.scaleAndAdd(position, position, velocity, HEAD_START_SECONDS * pose.scale);
    velocity[0] *= pose.scale;
    velocity[2] *= pose.scale;
    vec3.scaleAndAdd(velocity, velocity, unit.body.velocity, CARRY);
    const axisPitch = shard.name === "rotor" ? between(random, 1.1, 1.3) : 0;
    return {
      unit,
      shard,
      position,
      velocity,
      turned,
      axis: direction([0, 0, 0], between(random, 0, TAU), axisPitch),
      spin: this.varied(thrown.spin),
      isBurning: this.pieces.length % TRAIL.burningEvery === 0,
      flownSeconds: HEAD_START_SECONDS / 2,
      ageSeconds: 0,
      hasLanded: false,
    };
  }

  /** `side` is 1 for the right and -1 for the left. A kill that is too far off is left alone. */
  private aimPastCamera({ position, velocity }: Piece, side: number): void {
    const cameraVelocity = helicopterOf(this.world, this.seat).body.velocity;
    const way = offsetBetween(at, position, this.pose.magnifier.cameraPosition);
    const metres = vec3.length(way);
    const seconds = metres / (FLY_BY.metresPerSecond - vec3.dot(cameraVelocity, way) / metres);
    if (!(seconds > 0 && seconds < FLY_BY.mostSeconds)) return;
    const aside = (side * this.varied(FLY_BY.asideMetres)) / metres;
    vec3.set(shift, way[2] * aside, this.varied(FLY_BY.aboveMetres), -way[0] * aside);
    vec3.scaleAndAdd(velocity, cameraVelocity, vec3.add(way, way, shift), 1 / seconds);
    velocity[1] += (GRAVITY * seconds) / 2;
  }

  private fly(piece: Piece): void {
    const { world, particles } = this;
    const { position, velocity } = piece;
    piece.flownSeconds += STEP_SECONDS;
    velocity[1] -= GRAVITY * STEP_SECONDS;
    vec3.scaleAndAdd(position, position, velocity, STEP_SECONDS);
    if (piece.isBurning && world.tick % TRAIL.everyTicks === 0)
      particles.play("burningTrail", TRAIL.sizeMetres, position, velocity);

    const surface = surfaceHeight(world.relief, position[0], position[2]);
    if (velocity[1] > 0 || position[1] > surface) return;
    const isWet = isWater(world.relief, position[0], position[2]);
    piece.hasLanded = true;
    if (isWet) piece.ageSeconds = LIFE.seconds;
    position[1] = surface;
    particles.playDust(isWet ? "waterStrike" : "groundStrike", LANDING_METRES, position, velocity);
  }

  private varied(value: number): number {
    return value * between(this.random, 1 - VARIETY, 1 + VARIETY);
  }
}
