/** A load on a rope. It swings as physics has it, and pulls on the helicopter as hard as it is pulled. */
import { distanceBetween } from "../../math/wrap.ts";
import { pullRope, type Spring, springNewtons } from "../../physics/forces.ts";
import type { Aircraft } from "../state/aircraft.ts";
import { groundSpeed, type Unit, wake } from "../state/unit.ts";
import { heightAboveSurface, livingUnit, STEP_SECONDS, type World } from "../state/world.ts";
import { isOverPad } from "./supplies.ts";

export const ROPE_METRES = 17;
const ROPE: Spring = { newtonsPerMetre: 50_000, dampingKgPerSecond: 7000 };
/** A load that swings up to within this drop of the helicopter is pushed back down, or it would go through the rotor. */
const SWING_LIMIT = { dropMetres: 9, newtonsPerMetre: 120_000, dampingKgPerSecond: 30_000 } as const;
const HOOK_METRES = 38;
const DELIVERY = { slowMetresPerSecond: 16, lowMetres: 30 } as const;
const WINCH_METRES_PER_SECOND = 4;

export function isSlung({ teams }: World, load: Unit): boolean {
  return teams.friend.some(({ aircraft }) => aircraft?.slungId === load.id);
}

/** The load that the hook would take now. A wingman takes none, since it would never set one down. */
export function loadInReach(world: World, unit: Unit): Unit | undefined {
  if (unit.spec.followsLeader) return undefined;
  for (const load of world.teams.neutral) {
    if (
      load.spec.isLiftable &&
      !isSlung(world, load) &&
      distanceBetween(unit.body.position, load.body.position) < HOOK_METRES
    )
      return load;
  }
  return undefined;
}

export function isDelivered(world: World, load: Unit, pad: Unit): boolean {
  return (
    isOverPad(load, pad) &&
    groundSpeed(load) <= DELIVERY.slowMetresPerSecond &&
    heightAboveSurface(world, load) <= DELIVERY.lowMetres
  );
}

export function toggleHook(world: World, unit: Unit): void {
  const { aircraft } = unit;
  const load = aircraft?.slungId === null ? loadInReach(world, unit) : undefined;
  if (!aircraft || (!load && aircraft.slungId === null)) return;
  aircraft.slungId = load?.id ?? null;
  aircraft.ropeMetres = load ? distanceBetween(unit.body.position, load.body.position) : 0;
  world.events.push({ type: "hooked", unitId: unit.id, isHeld: load !== undefined });
}

export function carryLoad(world: World, unit: Unit, aircraft: Aircraft): void {
  const load = livingUnit(world, aircraft.slungId);
  if (!load) {
    aircraft.slungId = null;
    return;
  }
  aircraft.ropeMetres = Math.max(ROPE_METRES, aircraft.ropeMetres - WINCH_METRES_PER_SECOND * STEP_SECONDS);
  wake(load);
  pullRope(unit.body, load.body, ROPE, aircraft.ropeMetres);
  limitSwing(world, unit, load);
}

function limitSwing(world: World, { body }: Unit, load: Unit): void {
  const overMetres = load.body.position[1] - body.position[1] + SWING_LIMIT.dropMetres;
  if (overMetres <= 0 || heightAboveSurface(world, load) < SWING_LIMIT.dropMetres) return;
  const newtons = springNewtons(SWING_LIMIT, overMetres, load.body.velocity[1] - body.velocity[1]);
  load.body.force[1] -= newtons;
  body.force[1] += newtons;
}
