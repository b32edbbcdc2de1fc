/** What things leave behind them all the time: dust, wakes, and the smoke and fire of a failing hull. */

import { hasStages } from "../../game/state/boss.ts";
import type { Seat } from "../../game/state/seat.ts";
import { guidanceOf, helicopterOf } from "../../game/state/seats.ts";
import { groundSpeed, type Unit } from "../../game/state/unit.ts";
import { heightAboveSurface, type World } from "../../game/state/world.ts";
import { direction } from "../../math/angle.ts";
import { placement } from "../../math/attitude.ts";
import { hash } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { looseness } from "../particles/dust.ts";
import type { Particles } from "../particles/particles.ts";
import type { Pose } from "../placement/pose.ts";
import { burnBoss } from "./boss-fire.ts";
import { burn } from "./wreck-fire.ts";

/** A living unit that is farther off than this leaves nothing. */
const REACH_METRES = 600;
const MOVING_METRES_PER_SECOND = 3;
const DUST = { everyTicks: 7, sizeMetres: 2.4, shareOnGrass: 0.6, asternRadii: 1 } as const;
const WAKE = {
  everyTicks: 6,
  sizeRadii: 0.16,
  bowRadii: 0.7,
  beamRadii: 0.3,
  outMetresPerSecond: 6,
} as const;
const DOWNWASH = { everyTicks: 6, sizeMetres: 1.7, belowMetres: 26, leastLooseness: 0.5 } as const;
/** Each sign of damage begins below this share of health. */
export const FAILING = { smoke: 0.6, soot: 0.4, fire: 0.25, sparksEveryTicks: 23 } as const;
/** Where the smoke of a failing hull starts, in the unit's frame. */
const LEAKS = {
  other: { place: [0, 2.5, 1], sizeMetres: 2, everyTicks: 4 },
  own: { place: [1.8, 1.2, 2.5], sizeMetres: 1.2, everyTicks: 2 },
} as const;
const RUIN_METRES = 4;
const SIGNAL = { everyTicks: 10, sizeMetres: 2.4 } as const;

const spot: Vec3 = [0, 0, 0];
const ahead: Vec3 = [0, 0, 0];
const aside: Vec3 = [0, 0, 0];
const frame = mat4.create();

export class Trails {
  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly pose: Pose,
    private readonly particles: Particles,
  ) {}

  step(isInCockpit: boolean): void {
    const { world, pose, particles } = this;
    for (const unit of world.units) {
      if (hasStages(unit)) burnBoss(particles, world, unit);
      // A boss shows the fires of the parts that it still carries.
      else if (unit.wreck && unit.carrierId !== null) continue;
      else if (unit.wreck) burn(particles, world, unit, this.firePosition(unit));
      else if (unit.id === this.seat.unitId) {
        if (!isInCockpit) this.leak(unit, LEAKS.own);
      } else if (distanceBetween(pose.magnifier.cameraPosition, unit.body.position) < REACH_METRES) {
        this.leak(unit, LEAKS.other);
        if (unit.aircraft) this.downwash(unit);
        else if (unit.spec.role === "boat") this.wake(unit);
        else if (unit.spec.role === "vehicle" && !unit.spec.isPart) this.dust(unit);
      }
    }
    // Whoever is waiting for the player lights a smoke candle, which also shows the wind.
    const caller = guidanceOf(world, helicopterOf(world, this.seat)).goal?.unit;
    if (
      caller?.team === "neutral" &&
      caller.spec.resupplies !== "pickup" &&
      world.tick % SIGNAL.everyTicks === 0
    ) {
      vec3.copy(spot, caller.body.position);
      spot[0] += caller.body.radiusMetres + SIGNAL.sizeMetres;
      particles.play("signal", SIGNAL.sizeMetres, spot);
    }
  }

  /** A building's middle has been blown away, so it burns from its foot. */
  private firePosition(unit: Unit): Vec3 {
    if (!unit.foundation || unit.model !== unit.kind) return this.pose.locate(unit, 1);
    const foot = this.onSurface(unit, 0, 0);
    foot[1] += RUIN_METRES;
    return foot;
  }

  private isDue({ id }: Unit, everyTicks: number): boolean {
    return (this.world.tick + id) % everyTicks === 0;
  }

  private leak(unit: Unit, { place, sizeMetres, everyTicks }: (typeof LEAKS)[keyof typeof LEAKS]): void {
    const { world, pose, particles } = this;
    const health = unit.health / unit.spec.health;
    if (!(health < FAILING.smoke) || !this.isDue(unit, everyTicks)) return;
    const { velocity } = unit.body;
    placement(frame, pose.locate(unit, 1), unit.attitude);
    vec3.scale(spot, place, pose.scale);
    if (hash(world.tick) < 0.5) spot[0] = -spot[0];
    vec3.transformMat4(spot, spot, frame);
    particles.play(health < FAILING.soot ? "soot" : "leak", sizeMetres, spot, velocity);
    if (health >= FAILING.fire) return;
    particles.play("engineFire", sizeMetres, spot, velocity);
    if (world.tick % FAILING.sparksEveryTicks === 0) particles.play("ownHit", sizeMetres, spot, velocity);
  }

  private dust(unit: Unit): void {
    if (!this.isDue(unit, DUST.everyTicks) || groundSpeed(unit) < MOVING_METRES_PER_SECOND) return;
    const { world } = this;
    const at = this.onSurface(unit, -DUST.asternRadii, 0);
    const size = DUST.sizeMetres * lerp(DUST.shareOnGrass, 1, looseness(world, at[0], at[2]));
    at[1] += size;
    this.particles.playDust("dustTrail", size, at, unit.body.velocity);
  }

  /** A wave leaves each side of the bow, and the screw churns the water astern. */
  private wake(unit: Unit): void {
    if (!this.isDue(unit, WAKE.everyTicks) || groundSpeed(unit) < MOVING_METRES_PER_SECOND) return;
    const size = WAKE.sizeRadii * unit.body.radiusMetres;
    for (let side = -1; side <= 1; side++) {
      const at = this.onSurface(unit, side === 0 ? -1 : WAKE.bowRadii, side * WAKE.beamRadii);
      vec3.scale(aside, aside, side * WAKE.outMetresPerSecond);
      this.particles.play("wake", size, at, aside);
    }
  }

  /** The ring of rotor-wash.ts is flat, so a low camera sees only this dust. */
  private downwash(unit: Unit): void {
    if (!this.isDue(unit, DOWNWASH.everyTicks) || heightAboveSurface(this.world, unit) > DOWNWASH.belowMetres)
      return;
    const { world } = this;
    const at = this.onSurface(unit, 0, 0);
    if (looseness(world, at[0], at[2]) < DOWNWASH.leastLooseness) return;
    this.particles.playDust("downwash", DOWNWASH.sizeMetres, at, unit.body.velocity);
  }

  /** A place on the ground or the water, in radii of the unit as it is drawn. It leaves `aside` pointing to its right. */
  private onSurface(unit: Unit, aheadRadii: number, rightRadii: number): Vec3 {
    const { pose } = this;
    const { heading } = unit.attitude;
    const centre = pose.locate(unit, 1);
    const radius = unit.body.radiusMetres * pose.scale;
    vec3.scaleAndAdd(spot, centre, direction(ahead, heading, 0), aheadRadii * radius);
    vec3.scaleAndAdd(spot, spot, direction(aside, heading + Math.PI / 2, 0), rightRadii * radius);
    spot[1] = surfaceHeight(this.world.relief, spot[0], spot[2]);
    return spot;
  }
}
