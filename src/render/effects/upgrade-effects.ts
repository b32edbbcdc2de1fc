/** What upgrades look like as they work, and the crates that they come in. Their fixed parts are drawn with the helicopter. */
import type { Build } from "../../game/state/build.ts";
import type { Unit } from "../../game/state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../../game/state/world.ts";
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { SHOCKWAVE } from "../../game/upgrades/charging.ts";
import { SMOKE } from "../../game/upgrades/hiding.ts";
import { direction, TAU } from "../../math/angle.ts";
import { hex } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy, offsetBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Effect } from "../particles/effect-table.ts";
import type { Particles } from "../particles/particles.ts";
import { drawnPosition } from "../placement/drawn-position.ts";
import type { Camera } from "../raster/camera.ts";
import { drawGlow, drawLine } from "../raster/primitives.ts";

interface Look {
  readonly effect: Effect;
  readonly sizeMetres: number;
  /** A bolt of this colour joins the event's two places. */
  readonly bolt?: number;
}

const LOOKS: Readonly<Partial<Record<UpgradeKind, Look>>> = {
  ram: { effect: "smash", sizeMetres: 9 },
  wreckingBall: { effect: "smash", sizeMetres: 9 },
  shockwave: { effect: "shockwave", sizeMetres: SHOCKWAVE.radiusMetres },
  decoyDrone: { effect: "flare", sizeMetres: 3 },
  clusterSalvo: { effect: "flare", sizeMetres: 4 },
  arcRounds: { effect: "parriedMissile", sizeMetres: 5, bolt: hex(0xa0e8ff, 0) },
  salvage: { effect: "cheer", sizeMetres: 4, bolt: hex(0x80ff90, 0) },
};
const BOLT = { seconds: 0.2, kinks: 6, strayMetres: 9, widthMetres: 1.8 } as const;
/** The cloud is a wall of puffs round its rim, which leaves the pilot's view clear inside it. */
const CLOUD = { sizeMetres: 13, steps: 2, stride: 0.382 } as const;
const CHAIN = { colour: hex(0x181818, 0), widthMetres: 0.6 } as const;
const BALL_TRAIL_METRES = 2.5;
const CRATE = {
  scale: 2,
  turnPerSecond: 1.2,
  haloMetres: 17,
  core: hex(0xffe860, 0),
  rim: hex(0xc07010, 0),
  opacity: 0.7,
} as const;
/** A new upgrade and the ram's bow wave show ahead of the helicopter, where the cockpit can see them. */
const AHEAD = { metres: 15, sizeMetres: 4 } as const;

const head: Vec3 = [0, 0, 0];
const tail: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];
const model = mat4.create();

export class UpgradeEffects {
  private bolts: { from: ReadonlyVec3; to: ReadonlyVec3; colour: number; tick: number }[] = [];

  constructor(
    private readonly renderer: TerrainRenderer,
    private readonly world: World,
    private readonly particles: Particles,
  ) {}

  step(): void {
    const { world, particles } = this;
    if (this.bolts.length > 0)
      this.bolts = this.bolts.filter(({ tick }) => secondsSince(world, tick) < BOLT.seconds);
    for (const event of world.events) {
      const body = "upgrade" in event ? world.unitsById.get(event.unitId)?.body : undefined;
      if (body && event.type === "upgraded") this.playAhead(event.unitId, "cheer");
      const look = event.type === "upgradeUsed" && LOOKS[event.upgrade];
      if (!look) continue;
      const isAboard = body && vec3.equals(body.position, event.position);
      particles.play(look.effect, look.sizeMetres, event.position, isAboard ? body.velocity : undefined);
      if (look.bolt)
        this.bolts.push({ from: event.from, to: event.position, colour: look.bolt, tick: world.tick });
    }
    for (const { id, build, isShielded } of world.teams.friend) {
      if (build?.smoke && world.tick % CLOUD.steps === 0) this.puff(build.smoke.position);
      if (build?.ball) particles.play("leak", BALL_TRAIL_METRES, build.ball.position);
      if (build && isShielded) this.playAhead(id, "bowWave");
    }
  }

  /** Solid things, which go in before the smoke. */
  draw(camera: Camera, blend: number): void {
    const { world } = this;
    for (const unit of world.teams.friend) if (unit.build) this.drawBall(unit, unit.build, camera, blend);
    for (const { pickups } of world.seats)
      for (const { body } of pickups) this.drawCrate(drawnPosition(head, body, camera, blend), blend);
    for (const { from, to, colour, tick } of this.bolts)
      this.drawBolt(nearestCopy(head, camera.position, from), to, colour, tick);
  }

  private playAhead(unitId: number, effect: Effect): void {
    const unit = this.world.unitsById.get(unitId);
    if (!unit) return;
    vec3.scaleAndAdd(head, unit.body.position, direction(way, unit.attitude.heading, 0), AHEAD.metres);
    this.particles.play(effect, AHEAD.sizeMetres, head, unit.body.velocity);
  }

  private puff(middle: ReadonlyVec3): void {
    const { tick, relief } = this.world;
    direction(way, (tick / CLOUD.steps) * CLOUD.stride * TAU, 0);
    vec3.scaleAndAdd(head, middle, way, SMOKE.radiusMetres * Math.sqrt((1 + hash(tick)) / 2));
    head[1] = surfaceHeight(relief, head[0], head[2]) + CLOUD.sizeMetres / 2;
    this.particles.play("smokeScreen", CLOUD.sizeMetres, head);
  }

  private drawBall({ body }: Unit, { ball }: Build, camera: Camera, blend: number): void {
    if (!ball) return;
    const { meshRenderer, meshes } = this.renderer;
    drawLine(
      this.renderer.kernel,
      drawnPosition(head, body, camera, blend),
      drawnPosition(tail, ball, camera, blend),
      CHAIN.widthMetres,
      CHAIN.colour,
    );
    tail[1] -= ball.halfHeightMetres;
    // The ball is the first part of the upgrades' model.
    meshRenderer.draw(meshes.upgrades.parts[0], mat4.fromTranslation(model, tail), tail, 1, 0);
  }

  private drawCrate(place: ReadonlyVec3, blend: number): void {
    const { meshRenderer, meshes, kernel } = this.renderer;
    const { "upgrade-crate": crate, parachute } = meshes;
    drawGlow(kernel, place, CRATE.haloMetres, CRATE.core, CRATE.rim, CRATE.opacity);
    mat4.fromTranslation(model, place);
    mat4.rotateY(model, model, (this.world.tick + blend) * STEP_SECONDS * CRATE.turnPerSecond);
    mat4.scale(model, model, vec3.set(way, CRATE.scale, CRATE.scale, CRATE.scale));
    mat4.translate(model, model, vec3.set(way, 0, -crate.heightMetres / 2, 0));
    meshRenderer.draw(crate.parts[0], model, place, 1, 0);
    mat4.translate(model, model, vec3.set(way, 0, crate.heightMetres, 0));
    meshRenderer.draw(parachute.parts[0], model, place, 1, 0);
  }

  /** It overwrites `from`. */
  private drawBolt(from: Vec3, to: ReadonlyVec3, colour: number, seed: number): void {
    for (let left = BOLT.kinks; left >= 1; left--) {
      vec3.scaleAndAdd(tail, from, offsetBetween(way, from, to), 1 / left);
      for (let axis = 0; axis < 3 && left > 1; axis++)
        tail[axis] += (hash((seed * BOLT.kinks + left) * 3 + axis) - 0.5) * BOLT.strayMetres;
      drawLine(this.renderer.kernel, from, tail, BOLT.widthMetres, colour);
      vec3.copy(from, tail);
    }
  }
}
