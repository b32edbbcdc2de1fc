/** A missile's guidance. It turns at a limited rate toward where it will meet its target, for as long as it can track it. */
import { direction } from "../../math/angle.ts";
import { lookAt } from "../../math/look-at.ts";
import { clamp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { GRAVITY, push } from "../../physics/body.ts";
import { isClear } from "../sensors/sight.ts";
import { secondsToImpact } from "../sensors/threats.ts";
import type { Seeker, Shot } from "../state/shot.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, STEP_SECONDS, STEPS_PER_DECISION, secondsSince, type World } from "../state/world.ts";
import type { SeekerSpec } from "../tables/weapon-table.ts";
import { decoyAutomatically, loseTrack } from "./decoys.ts";

export const WARNING_SECONDS = 2.2;
const SLOWEST_METRES_PER_SECOND = 25;
const FUSE_MARGIN_METRES = 15;
const MOTOR = { lagSeconds: 0.1, mostG: 40 } as const;
const LONGEST_LEAD_SECONDS = 1.2;
/** It aims above its target by this share of the distance, so it comes in over the ground between. */
const LOFT_SHARE = 0.07;
/** With no track, its nose drops toward the ground at this share of its rate of turn. */
const DROOP_SHARE = 0.12;

const way: Vec3 = [0, 0, 0];

export function createSeeker(spec: SeekerSpec, velocity: ReadonlyVec3, target: Unit): Seeker {
  const aim = { heading: 0, pitch: 0 };
  lookAt(aim, velocity);
  return { ...spec, targetId: target.id, aim, wasDecoyed: false, warningSeconds: WARNING_SECONDS };
}

export function guide(world: World, shot: Shot, seeker: Seeker): void {
  const { body } = shot;
  const target = livingUnit(world, seeker.targetId);
  if (target && canTrack(world, shot, seeker, target)) {
    const seconds = secondsToImpact(shot, target);
    offsetBetween(way, body.position, target.body.position);
    way[1] += distanceBetween(body.position, target.body.position) * LOFT_SHARE;
    vec3.scaleAndAdd(way, way, target.body.velocity, Math.min(seconds, LONGEST_LEAD_SECONDS));
    lookAt(seeker.aim, way, seeker.turnPerSecond * STEP_SECONDS);
    decoyAutomatically(world, target, shot, seeker);
  } else {
    loseTrack(world, seeker);
    lookAt(
      seeker.aim,
      direction(way, seeker.aim.heading, -1),
      seeker.turnPerSecond * DROOP_SHARE * STEP_SECONDS,
    );
  }

  const speed =
    target && shot.team === "foe" ? fairSpeed(world, shot, seeker, target) : seeker.metresPerSecond;
  vec3.scale(way, direction(way, seeker.aim.heading, seeker.aim.pitch), speed);
  vec3.subtract(way, way, body.velocity);
  const wanted = vec3.length(way) / MOTOR.lagSeconds;
  vec3.normalize(way, way);
  push(body, way, body.massKg * Math.min(wanted, MOTOR.mostG * GRAVITY));
}

/** An enemy's missile slows down, if it must, to give the player `warningSeconds` before it arrives. */
function fairSpeed(world: World, { firstTick, body }: Shot, seeker: Seeker, target: Unit): number {
  const owed = seeker.warningSeconds - secondsSince(world, firstTick);
  if (owed <= 0) return seeker.metresPerSecond;
  const closing = (distanceBetween(body.position, target.body.position) - FUSE_MARGIN_METRES) / owed;
  return clamp(
    closing - vec3.length(target.body.velocity),
    SLOWEST_METRES_PER_SECOND,
    seeker.metresPerSecond,
  );
}

/** A pilot's missile remembers where its target is. An enemy's needs a line of sight, so that the pilot can hide. */
function canTrack(world: World, { ownerId, body, team }: Shot, seeker: Seeker, target: Unit): boolean {
  if (team === "friend") return true;
  if (target.build?.isVeiled) return false;
  if (seeker.needsLock) return livingUnit(world, ownerId)?.sensor.targetId === target.id;
  return (
    world.tick % STEPS_PER_DECISION !== 0 || isClear(world, body.position, target.body.position, target.id)
  );
}
