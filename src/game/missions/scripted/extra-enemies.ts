/** A mission is written for one seat. For each further seat, every other guard and aircraft gets one more of its kind beside it. */
import { TAU } from "../../../math/angle.ts";
import { hash } from "../../../math/random.ts";
import { inSight, rangeMetres } from "../../sensors/sight.ts";
import { activeHelicopters } from "../../state/seats.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { UNITS } from "../../tables/unit-table.ts";
import { findYard, siteAt } from "../shared/sites.ts";
import { allMembers, isPresent, type Member } from "./roster.ts";
import type { Script } from "./script.ts";

const BESIDE_METRES = 45;
/** Nobody sees one appear: it waits until every player is this far off, or nearer but behind cover. */
const UNSEEN = { metres: 700, hiddenMetres: 250 } as const;
/** A mission that is this crowded gets no more. */
const MOST_ENEMIES = 150;

export function addExtraEnemies(script: Script): void {
  const { world } = script;
  for (const [rank, member] of allMembers(script).filter(isDoubled).entries()) {
    const { unit, record } = member;
    const wanted = (world.seats.length - (rank % 2)) >> 1;
    if (!unit || !isPresent(member) || record.extraIds.length >= wanted) continue;
    if (world.teams.foe.length >= MOST_ENEMIES || !isUnseen(world, unit)) continue;
    // With no room for it, its place in the list is still taken, so that it is not tried again.
    record.extraIds.push(spawnBeside(world, unit)?.id ?? 0);
  }
}

/** Convoys keep their length, and a boss, a rival or a teacher stays the only one. */
function isDoubled({ entry: { kind, route, blanks } }: Member): boolean {
  const { side, role, loadout, isBoss } = UNITS[kind];
  const isGuard = role === "vehicle" && route === undefined;
  return !side && loadout !== undefined && !isBoss && !blanks && (isGuard || role === "aircraft");
}

function isUnseen(world: World, unit: Unit): boolean {
  return activeHelicopters(world).every(
    (viewer) =>
      rangeMetres(viewer, unit) > (inSight(world, viewer, unit) ? UNSEEN.metres : UNSEEN.hiddenMetres),
  );
}

function spawnBeside(world: World, original: Unit): Unit | null {
  const { kind, team, skill, spec, attitude, plan, sensor } = original;
  const beside = siteAt(siteOf(original), TAU * hash(world.lastId), BESIDE_METRES);
  const site = spec.airframe ? beside : findYard(world, beside, spec.radiusMetres);
  if (!site) return null;
  const unit = spawn(world, { kind, team, skill, heading: attitude.heading, ...site });
  const { route, loops, waypoint, throttle, isParked } = plan;
  Object.assign(unit.plan, { route, loops, waypoint, throttle, isParked });
  unit.sensor.radarId = sensor.radarId;
  unit.isConcealed = original.isConcealed;
  return unit;
}
