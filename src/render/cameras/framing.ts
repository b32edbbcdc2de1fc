/**
 * Keeps the fight in the picture. The camera leans toward the target, zooms in while targets are painted,
 * widens with the boost, and stays up to watch a salvo land while the helicopter drops into cover.
 */

import { bearing, enemiesOf, rangeMetres } from "../../game/sensors/sight.ts";
import { incomingMissile } from "../../game/sensors/threats.ts";
import { gunOf } from "../../game/state/arms.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { isExposed, type Unit } from "../../game/state/unit.ts";
import { livingUnit, STEP_SECONDS, secondsSince, type World } from "../../game/state/world.ts";
import { PAINT } from "../../game/weapons/salvo.ts";
import { DEGREE, headingOf, signedAngle } from "../../math/angle.ts";
import type { Attitude } from "../../math/attitude.ts";
import { clamp, ease, lerp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { throesSeconds } from "../effects/wreck-fire.ts";

export interface Adjustment {
  /** Added to the camera's own. */
  heading: number;
  pitch: number;
  /** Multiplies the field of view. */
  widening: number;
  raisedMetres: number;
}

type Limits = Readonly<Record<"aside" | "above" | "below", number>>;

/** The subject is kept within these angles of the middle of the picture. The panel takes the room below. */
const KEEP = { aside: 30 * DEGREE, above: 17 * DEGREE, below: 8 * DEGREE } as const;
/** Targets that are painted, and a boss as it dies, are held this near to the middle. */
const CENTRED = { aside: 16 * DEGREE, above: 10 * DEGREE, below: 1.5 * DEGREE } as const;
const LEAN = {
  arc: 42 * DEGREE,
  mostPitch: 45 * DEGREE,
  lagSeconds: 0.16,
  returnSeconds: 0.35,
  /** It stays on a kill for this long, unless the wreck is about to pass. */
  wreckSeconds: 0.7,
  afterThroesSeconds: 1,
  bossArc: 100 * DEGREE,
  leastMetres: 30,
} as const;
/** Targets that are `fittingSpread` apart in height need the whole field of view. */
const WIDENING = { painting: 0.72, fittingSpread: 24 * DEGREE, boosting: 1.22, lagSeconds: 0.22 } as const;
/** It stays up until `afterSeconds` past the last impact, and not at all when a wall is within `wallSeconds`. */
const LINGER = {
  mostSeconds: 2.2,
  afterSeconds: 0.45,
  wallSeconds: 1.4,
  mostMetres: 55,
  lagSeconds: 0.14,
} as const;

const offset: Vec3 = [0, 0, 0];
const sum: Vec3 = [0, 0, 0];

export class Framing {
  private readonly now: Adjustment = { heading: 0, pitch: 0, widening: 1, raisedMetres: 0 };
  private readonly last: Adjustment = { ...this.now };
  private readonly blended: Adjustment = { ...this.now };
  private readonly subjects: Unit[] = [];
  private salvoTick = -Infinity;
  private salvoHeightMetres = 0;
  private inFlightTick = -Infinity;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  /** `cameraPosition` and `attitude` are the camera's before any adjustment. */
  step(cameraPosition: ReadonlyVec3, attitude: Readonly<Attitude>): void {
    const { now, world } = this;
    const player = helicopterOf(world, this.seat);
    Object.assign(this.last, now);
    const isWatching = this.isWatchingSalvo(player);
    if (!isWatching) this.chooseSubjects(player);

    const isPainting = (player.arms?.painted.length ?? 0) > 0 || Boolean(player.arms?.paintingId);
    const zoomed =
      isPainting || isWatching
        ? clamp(this.spread(cameraPosition) / WIDENING.fittingSpread, WIDENING.painting, 1)
        : 1;
    const widening = player.aircraft?.isBoosting ? WIDENING.boosting : zoomed;
    now.widening = ease(now.widening, widening, WIDENING.lagSeconds, STEP_SECONDS);
    now.raisedMetres = isWatching
      ? clamp(this.salvoHeightMetres - player.body.position[1], 0, LINGER.mostMetres)
      : ease(now.raisedMetres, 0, LINGER.lagSeconds, STEP_SECONDS);
    const isCentred =
      isPainting || isWatching || this.subjects.some(({ wreck, spec }) => wreck && spec.isBoss);
    this.lean(player, cameraPosition, attitude, isCentred ? CENTRED : KEEP);
  }

  /** `blend` runs from 0 at the step before to 1 at the last step. The next call overwrites the result. */
  at(blend: number): Readonly<Adjustment> {
    const { blended, last, now } = this;
    blended.heading = lerp(last.heading, now.heading, blend);
    blended.pitch = lerp(last.pitch, now.pitch, blend);
    blended.widening = lerp(last.widening, now.widening, blend);
    blended.raisedMetres = lerp(last.raisedMetres, now.raisedMetres, blend);
    return blended;
  }

  /** The angle between the highest subject and the lowest. */
  private spread(cameraPosition: ReadonlyVec3): number {
    let low = Infinity;
    let high = -Infinity;
    for (const { body } of this.subjects) {
      const pitch = Math.asin(
        vec3.normalize(offset, offsetBetween(offset, cameraPosition, body.position))[1],
      );
      low = Math.min(low, pitch);
      high = Math.max(high, pitch);
    }
    return Math.max(0, high - low);
  }

  private isWatchingSalvo(player: Unit): boolean {
    const { world } = this;
    if (world.events.some((event) => event.type === "salvo" && event.unitId === player.id)) {
      this.salvoTick = this.inFlightTick = world.tick;
      this.salvoHeightMetres = player.body.position[1] + this.now.raisedMetres;
    }
    if (secondsSince(world, this.salvoTick) > LINGER.mostSeconds) return false;
    if (world.shots.some(({ ownerId, seeker }) => ownerId === player.id && seeker?.targetId))
      this.inFlightTick = world.tick;
    const isNeeded =
      player.wreck !== null ||
      (player.aircraft?.wallSeconds ?? 0) < LINGER.wallSeconds ||
      incomingMissile(world, player) !== null ||
      !this.subjects.some((unit) => isAhead(player, unit));
    if (isNeeded || secondsSince(world, this.inFlightTick) > LINGER.afterSeconds) this.salvoTick = -Infinity;
    return this.salvoTick > -Infinity;
  }

  /** Those painted; or else a fresh kill; or else the target, or the nearest enemy that the gun could reach. */
  private chooseSubjects(player: Unit): void {
    const { subjects, world } = this;
    // A boss is never the target, so its death is found through its last part.
    const kill = subjects
      .flatMap((unit) => [world.unitsById.get(unit.carrierId ?? 0) ?? unit, unit])
      .find((unit) => isFreshKill(world, player, unit));
    subjects.length = 0;
    if (player.wreck) return;
    for (const id of player.arms?.painted ?? []) {
      const unit = livingUnit(world, id);
      if (unit) subjects.push(unit);
    }
    if (subjects.length > 0) return;
    const subject = kill ?? nearestAhead(world, player);
    if (subject) subjects.push(subject);
  }

  private lean(
    player: Unit,
    cameraPosition: ReadonlyVec3,
    { heading, pitch, bank }: Readonly<Attitude>,
    keep: Limits,
  ): void {
    const { now, subjects } = this;
    let aside = 0;
    let above = 0;
    if (subjects.length > 0) {
      vec3.zero(sum);
      for (const { body } of subjects) {
        offsetBetween(offset, cameraPosition, body.position)[1] -= now.raisedMetres;
        vec3.add(sum, sum, vec3.normalize(offset, offset));
      }
      const across = signedAngle(headingOf(sum) - heading);
      // A mouse aims at a place in the picture, so the picture must not slide sideways under it.
      if (player.command.aimHeading === null) aside = excess(across, keep.aside * now.widening);
      // Banking lowers whatever is on the high side of the picture.
      const up = Math.atan2(sum[1], Math.hypot(sum[0], sum[2])) - pitch + (across - aside) * Math.tan(bank);
      above = excess(up, (up > 0 ? keep.above : keep.below) * now.widening);
    }
    const lag = subjects.length > 0 ? LEAN.lagSeconds : LEAN.returnSeconds;
    now.heading = ease(now.heading, aside, lag, STEP_SECONDS);
    now.pitch = ease(now.pitch, clamp(above, -LEAN.mostPitch, LEAN.mostPitch), lag, STEP_SECONDS);
  }
}

/** How far to turn so that something `angle` away is left within `limit`. It is next to nothing for small angles. */
function excess(angle: number, limit: number): number {
  return angle - limit * Math.tanh(angle / limit);
}

function isFreshKill(world: World, player: Unit, unit: Unit): boolean {
  if (!unit.wreck) return false;
  const seconds = secondsSince(world, unit.wreck.sinceTick);
  if (!unit.spec.isBoss) return seconds < LEAN.wreckSeconds && isAhead(player, unit);
  return seconds < throesSeconds(unit) + LEAN.afterThroesSeconds && isAhead(player, unit, LEAN.bossArc);
}

function isAhead(player: Unit, unit: Unit, arc: number = LEAN.arc): boolean {
  return Math.abs(bearing(player, unit.body.position)) < arc && rangeMetres(player, unit) > LEAN.leastMetres;
}

function nearestAhead(world: World, player: Unit): Unit | null {
  const target = livingUnit(world, player.sensor.targetId);
  const targetMetres = target && isAhead(player, target) ? rangeMetres(player, target) : Infinity;
  let least = gunOf(player.arms).rangeMetres;
  if (targetMetres < least) return target;
  let nearest = targetMetres < PAINT.metres ? target : null;
  for (const enemy of enemiesOf(world, player)) {
    if (!isExposed(enemy) || rangeMetres(player, enemy) >= least || !isAhead(player, enemy)) continue;
    nearest = enemy;
    least = rangeMetres(player, enemy);
  }
  return nearest;
}
