/** Which effect of effect-table.ts shows each of the game's events, where, and how large. */

import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { WEAPONS } from "../../game/tables/weapon-table.ts";
import { direction } from "../../math/angle.ts";
import { between, createRandom } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { isWater, surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { dustColour, foliageColour } from "../particles/dust.ts";
import type { Effect } from "../particles/effect-table.ts";
import type { Particles } from "../particles/particles.ts";
import type { Pose } from "../placement/pose.ts";
import { LOOKS } from "../weapons/shot-looks.ts";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const SIZE_METRES = {
  ownMuzzle: 0.35,
  ownHit: 1,
  bullet: 1.7,
  warhead: 5,
  hit: 2.2,
  crash: 7,
  decoy: 3,
  scrape: 3,
  leaves: 4,
  parriedMissile: 7,
  cheer: 4,
} as const;
const MUZZLE_PER_GLOW = 1.1;
const KILL = { perRadius: 0.8, perPartRadius: 1.1, leastMetres: 7.5, mostMetres: 21 } as const;
/** A blast is flak, a ball of fire or an inferno, by its radius. */
const BLAST = { perRadius: 0.33, mostMetres: 26, fieryFromMetres: 15, infernoFromMetres: 40 } as const;
/** An explosion raises a ring from ground that is within this many of its sizes. */
const SHOCK_SIZES = 2;
/** A hit shows on the side of the model that faces the camera, and strays about it. Both are in the model's radii. */
const HIT = { towardCamera: 1, stray: 0.18 } as const;
/** What happens to the player's own helicopter is shown this far ahead of it, where the cockpit can see it. */
const AHEAD_METRES = { cockpit: 11, chase: 3 } as const;
/** The chase camera is farther off, so it needs those effects this much larger. */
const CHASE_GAIN = 2.2;
/** A wall may be nearer than that place, so a scrape is shown nearer and smaller, by this share. */
const SCRAPE_SCALE = 0.3;

const spot: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

export class Effects {
  private readonly random = createRandom(3);
  private isInCockpit = false;

  constructor(
    private readonly renderer: TerrainRenderer,
    private readonly world: World,
    private readonly seat: Seat,
    private readonly pose: Pose,
    private readonly particles: Particles,
  ) {}

  step(isInCockpit: boolean): void {
    this.isInCockpit = isInCockpit;
    for (const event of this.world.events) {
      const unit = "unitId" in event ? this.world.unitsById.get(event.unitId) : undefined;
      if (unit) this.showOn(unit, event);
      else this.show(event);
    }
  }

  private show(event: GameEvent): void {
    if (event.type === "struck") this.showStrike(event);
    else if (event.type === "exploded") this.showBlast(event);
    else if (event.type === "crashed") {
      if (event.surface === "ground") this.showShock(event.position, SIZE_METRES.crash);
      this.particles.play(event.surface === "water" ? "splash" : "blast", SIZE_METRES.crash, event.position);
    }
  }

  private showOn(unit: Unit, event: GameEvent): void {
    const { particles, pose, renderer } = this;
    if (event.type === "fired") this.showMuzzle(unit, event);
    else if (event.type === "hit") this.showHit(unit, event);
    else if (event.type === "destroyed") {
      const size = clamp(
        renderer.meshes[unit.model].radiusMetres * (unit.spec.isPart ? KILL.perPartRadius : KILL.perRadius),
        KILL.leastMetres,
        KILL.mostMetres,
      );
      this.showShock(event.position, size);
      const centre = pose.locate(unit, 1);
      particles.play(unit.spec.isBoss ? "mortalWound" : "kill", size, centre, event.velocity);
      if (event.isAmbush) particles.play("ambush", size, centre, event.velocity);
    } else if (event.type === "decoyed") {
      particles.play(event.decoy, SIZE_METRES.decoy, event.position, event.velocity);
    } else if (event.type === "brushed") {
      this.playAhead(unit, "leaves", SIZE_METRES.leaves, foliageColour(renderer.models[event.model]));
    } else if (event.type === "scraped") {
      this.playAhead(
        unit,
        "scrape",
        SIZE_METRES.scrape,
        dustColour(this.world, event.position[0], event.position[2]),
      );
    } else if (event.type === "parried") {
      particles.play("parriedMissile", SIZE_METRES.parriedMissile, event.position, unit.body.velocity);
      this.playAhead(unit, "parry", SIZE_METRES.cheer);
      this.playAhead(unit, "cheer", SIZE_METRES.cheer);
    } else if (event.type === "underpassed") this.playAhead(unit, "cheer", SIZE_METRES.cheer);
  }

  private playAhead(unit: Unit, effect: Effect, sizeMetres: number, tint?: number): void {
    const isFromInside = this.isInCockpit && unit.id === this.seat.unitId;
    const share = isFromInside && effect === "scrape" ? SCRAPE_SCALE : 1;
    const metres = isFromInside ? AHEAD_METRES.cockpit * share : AHEAD_METRES.chase;
    vec3.scaleAndAdd(spot, unit.body.position, direction(way, unit.attitude.heading, 0), metres);
    this.particles.play(
      effect,
      sizeMetres * (isFromInside ? share : CHASE_GAIN),
      spot,
      unit.body.velocity,
      tint,
    );
  }

  private showMuzzle(unit: Unit, { weapon, position }: EventOf<"fired">): void {
    const { particles, pose } = this;
    const { velocity } = unit.body;
    if (WEAPONS[weapon].firedFrom === "call") return;
    pose.locate(unit, 1);
    pose.magnify(spot, unit, position);
    if (unit === helicopterOf(this.world, this.seat))
      particles.play("ownMuzzle", SIZE_METRES.ownMuzzle, spot, velocity);
    else particles.play("muzzle", LOOKS[weapon].glowMetres * MUZZLE_PER_GLOW, spot, velocity);
  }

  private showHit(unit: Unit, { isAmbush, isDeflected }: EventOf<"hit">): void {
    const { pose, random } = this;
    if (unit.wreck) return;
    if (unit.id === this.seat.unitId) {
      this.playAhead(unit, "ownHit", SIZE_METRES.ownHit);
      return;
    }
    const centre = pose.locate(unit, 1);
    vec3.scale(
      way,
      vec3.normalize(way, offsetBetween(way, centre, pose.magnifier.cameraPosition)),
      HIT.towardCamera,
    );
    for (let axis = 0; axis < 3; axis++) way[axis] += between(random, -HIT.stray, HIT.stray);
    vec3.scaleAndAdd(spot, centre, way, this.renderer.meshes[unit.model].radiusMetres * pose.scale);
    const effect = isAmbush ? "ambushHit" : isDeflected ? "deflectedHit" : "hit";
    this.particles.play(effect, SIZE_METRES.hit, spot, unit.body.velocity);
  }

  /** A shot that strikes a unit is shown by the unit's `hit`. */
  private showStrike({ weapon, position, surface }: EventOf<"struck">): void {
    const { particles } = this;
    const size = WEAPONS[weapon].blast ? SIZE_METRES.warhead : SIZE_METRES.bullet;
    if (surface === "water") particles.play("waterStrike", size, position);
    else if (surface === "building") particles.play("hit", SIZE_METRES.bullet, position);
    else if (surface === "ground") particles.playDust("groundStrike", size, position);
  }

  private showBlast({ position, radiusMetres }: EventOf<"exploded">): void {
    const size = Math.min(BLAST.mostMetres, radiusMetres * BLAST.perRadius);
    const isInferno = radiusMetres >= BLAST.infernoFromMetres;
    if (!isInferno && this.killsNear(position, radiusMetres)) return;
    if (radiusMetres < BLAST.fieryFromMetres) {
      this.particles.play("flak", size, position);
      return;
    }
    this.showShock(position, size);
    this.particles.play(isInferno ? "inferno" : "blast", size, position);
  }

  /** A warhead that kills is shown by the kill, which its own fire would hide. */
  private killsNear(position: ReadonlyVec3, radiusMetres: number): boolean {
    for (const event of this.world.events) {
      if (
        event.type === "destroyed" &&
        distanceBetween(event.position, position) < radiusMetres + KILL.mostMetres
      )
        return true;
    }
    return false;
  }

  private showShock([x, y, z]: ReadonlyVec3, sizeMetres: number): void {
    const { world } = this;
    vec3.set(spot, x, surfaceHeight(world.relief, x, z), z);
    if (y - spot[1] > sizeMetres * SHOCK_SIZES) return;
    const effect = isWater(world.relief, x, z) ? "waterShock" : "groundShock";
    this.particles.playDust(effect, sizeMetres, spot);
  }
}
