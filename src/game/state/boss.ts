/** A boss and its parts. Each part is a unit of its own, which the boss carries and opens to attack in its stage. */

import { placement } from "../../math/attitude.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween, wrap } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { BossSpec, PartSpec } from "../tables/boss-table.ts";
import type { BossState } from "./boss-state.ts";
import type { Unit } from "./unit.ts";
import { livingUnit, STEPS_PER_SECOND, secondsSince, type World } from "./world.ts";

export interface Boss extends Unit {
  readonly spec: Unit["spec"] & { readonly boss: BossSpec };
  readonly boss: BossState;
}

const AFTERGLOW_SECONDS = 3.2;

const frame = mat4.create();
const place: Vec3 = [0, 0, 0];

export function hasStages(unit: Unit): unit is Boss {
  return unit.boss !== null;
}

/** The living parts of a boss; none for any other unit. */
export function partsOf(world: World, { boss }: Unit): Unit[] {
  return boss?.partIds.flatMap((id) => livingUnit(world, id) ?? []) ?? [];
}

/** The living parts that must be destroyed to end a boss's stage. Any other unit is its own weak point. */
export function weakPointsOf(world: World, unit: Unit): Unit[] {
  if (!hasStages(unit)) return [unit];
  const { stage, partIds } = unit.boss;
  return unit.spec.boss.parts.flatMap(
    (part, index) => (isWeakPoint(part, stage) && livingUnit(world, partIds[index])) || [],
  );
}

export function isWeakPoint(part: PartSpec, stage: number): boolean {
  return part.stage === stage && part.armouredFrom === undefined;
}

/** A boss that has been destroyed, until its last explosion has had time to be seen. */
export function dyingBoss(world: World): Unit | null {
  return (
    world.units.find(
      ({ boss, wreck }) => boss && wreck && secondsSince(world, wreck.blastTick) < AFTERGLOW_SECONDS,
    ) ?? null
  );
}

/** Where a point of a boss's model is in the world. */
export function pointOn(out: Vec3, { body, attitude }: Unit, [right, up, astern]: PartSpec["place"]): Vec3 {
  vec3.set(out, right, up - body.halfHeightMetres, astern);
  vec3.transformMat4(out, out, placement(frame, body.position, attitude));
  return out;
}

/** Puts a part in its place on its boss, which has just moved. */
export function carry(world: World, boss: Unit, part: Unit, spec: PartSpec): void {
  pointOn(place, boss, spec.place);
  // A hull stays level on a slope, which could bury a part where no shot reaches it.
  const standing = surfaceHeight(world.relief, place[0], place[2]) + part.body.halfHeightMetres;
  if (spec.place[1] === 0 || place[1] < standing) place[1] = standing;
  moveTo(part, place);
  Object.assign(part.attitude, boss.attitude);
  Object.assign(part.previousAttitude, boss.previousAttitude);
}

/** Moves a unit that no force moves, and gives it the velocity that would have brought it there in this step. */
export function moveTo({ body: { position, previous, velocity } }: Unit, to: ReadonlyVec3): void {
  offsetBetween(velocity, position, to);
  vec3.set(position, wrap(to[0]), to[1], wrap(to[2]));
  vec3.subtract(previous, position, velocity);
  vec3.scale(velocity, velocity, STEPS_PER_SECOND);
}
