/** Hunt's waves: the groups that each holds, and where they appear. */
import { DEGREE, TAU } from "../../../math/angle.ts";
import { cos } from "../../../math/portable.ts";
import { between } from "../../../math/random.ts";
import type { Vec3 } from "../../../math/vector.ts";
import { surfaceHeight } from "../../../terrain/terrain.ts";
import { isClear } from "../../sensors/sight.ts";
import type { Group } from "../../state/mission.ts";
import { leadHelicopter } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { siteOf } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { isFixedWing, type Schedule } from "../../tables/unit-spec.ts";
import { UNIT_KINDS, UNITS, type UnitKind } from "../../tables/unit-table.ts";
import { siteAt } from "../shared/sites.ts";
import { BASE_GROUP, column, MISSILE_SITE_GROUP, placeGroup } from "./groups.ts";

/** Besides the kinds that the unit table sends. */
const FORMATIONS: readonly (Schedule & { readonly group: Group })[] = [
  { group: column(["flak", "truck", "truck"]), first: 2, every: 3, perWave: 0 },
  { group: MISSILE_SITE_GROUP, first: 2, every: 1, perWave: 0.1 },
  { group: BASE_GROUP, first: 4, every: 3, perWave: 0 },
];
const LARGEST_GROUP = { aircraft: 2, surface: 3 } as const;
const DISTANCE = { leastMetres: 390, mostMetres: 490, jetMetres: 850 } as const;
const SKILL = { first: 0.55, perWave: 0.055 } as const;
/** Later crews hit harder with each wave, so that no build lasts for ever. */
const VETERANS = { afterWave: 10, skillPerWave: 0.35 } as const;
/** A place is judged in metres of height: low ground is best, more so if it is hidden from the player and ahead. */
const PLACING = { tries: 24, hiddenMetres: 40, aheadMetres: 25, eyeMetres: 8, fallbacks: 6 } as const;
const BROADSIDE = 90 * DEGREE;

function countIn(wave: number, { first, every, perWave }: Schedule): number {
  const since = wave - first;
  return since >= 0 && since % every === 0 ? Math.floor(1 + perWave * since) : 0;
}

/** Sorts units into groups that can travel together: each kind of aircraft, the vehicles, and the boats. */
export function groupsOf(kinds: readonly UnitKind[]): Group[] {
  const lists = new Map<string, UnitKind[][]>();
  for (const kind of kinds) {
    const { role } = UNITS[kind];
    const key = role === "aircraft" ? kind : role;
    const list = lists.get(key) ?? [[]];
    lists.set(key, list);
    const last = list[list.length - 1];
    if (last.length < (role === "aircraft" ? LARGEST_GROUP.aircraft : LARGEST_GROUP.surface)) last.push(kind);
    else list.push([kind]);
  }
  return [...lists.values()].flat().map(column);
}

/** In the order that they arrive. */
export function groupsIn(world: World, wave: number): Group[] {
  const kinds = UNIT_KINDS.flatMap((kind) => {
    const { hunt } = UNITS[kind];
    return Array.from({ length: hunt ? countIn(wave, hunt) : 0 }, (_, rank) => ({ kind, rank }));
  });
  const formations = FORMATIONS.flatMap((row) => Array.from({ length: countIn(wave, row) }, () => row.group));
  // Taking one of each kind in turn mixes the columns.
  const mixed = kinds.sort((a, b) => a.rank - b.rank).map(({ kind }) => kind);
  return [...groupsOf(mixed), ...formations]
    .map((group) => ({ group, place: between(world.random, 0, 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ group }) => group);
}

export function skillIn(wave: number): number {
  const veteran = Math.max(0, wave - VETERANS.afterWave) * VETERANS.skillPerWave;
  return Math.min(1, SKILL.first + (wave - 1) * SKILL.perWave) + veteran;
}

/** Sets a group down in a valley near the player. If it finds no room, a gunship comes instead. */
export function bringIn(world: World, wave: number, group: Group, player = leadHelicopter(world)): void {
  const skill = skillIn(wave);
  const isFast = isFixedWing(UNITS[group.kinds[0]].airframe);
  const places = lowPlaces(
    world,
    isFast ? DISTANCE.jetMetres : DISTANCE.leastMetres,
    isFast ? DISTANCE.jetMetres : DISTANCE.mostMetres,
    player,
  );
  const isPlaced = (each: Group): boolean =>
    places
      .slice(0, PLACING.fallbacks)
      .some(({ heading, ...near }) =>
        placeGroup(world, each, { near, heading: heading + (isFast ? Math.PI : BROADSIDE), skill }),
      );
  if (!isPlaced(group)) isPlaced(column(["gunship"]));
}

/** Places around the player, best first, each with its heading from there. */
export function lowPlaces(
  world: World,
  leastMetres: number,
  mostMetres: number,
  player = leadHelicopter(world),
): (Site & { heading: number })[] {
  const first = between(world.random, 0, TAU);
  return Array.from({ length: PLACING.tries }, (_, index) => {
    const heading = first + (index * TAU) / PLACING.tries;
    const site = siteAt(siteOf(player), heading, between(world.random, leastMetres, mostMetres));
    const height = surfaceHeight(world.relief, site.x, site.z);
    const eye: Vec3 = [site.x, height + PLACING.eyeMetres, site.z];
    const merit =
      (isClear(world, player.body.position, eye) ? 0 : PLACING.hiddenMetres) +
      cos(heading - player.attitude.heading) * PLACING.aheadMetres -
      height;
    return { ...site, heading, merit };
  })
    .sort((a, b) => b.merit - a.merit)
    .map(({ x, z, heading }) => ({ x, z, heading }));
}
