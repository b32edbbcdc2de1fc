/** Hunt's waves: what each holds, and where it appears. */
import { DEGREE, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { isFixedWing } from "../flight/airframe.ts";
import { siteOf } from "../unit.ts";
import type { Schedule } from "../unit-spec.ts";
import { UNIT_KINDS, UNITS } from "../unit-table.ts";
import { playerOf, type World } from "../world.ts";
import { alone, base, convoy, type Group, missileSite } from "./groups.ts";
import { findYard, siteAt } from "./sites.ts";

export interface Arrival {
  readonly group: Group;
  /** From the player's nose. */
  readonly bearing: number;
  readonly metres: number;
}

/** Something to shoot at once, then something to turn to, then something that shoots back. */
const FIRST_SCOUT: Arrival = { group: alone("scout"), bearing: 4 * DEGREE, metres: 300 };
const FIRST_TANK = { degrees: [60, -60, 85, -85, 115], metres: 620 } as const;
const FIRST_GUNSHIP: Arrival = { group: alone("gunship"), bearing: -140 * DEGREE, metres: 1100 };

/** The kinds that the unit table sends by themselves, and then the formations. */
const ROSTER: readonly (Schedule & { readonly group: Group; readonly isFast?: boolean })[] = [
  ...UNIT_KINDS.flatMap((kind) => {
    const { hunt, airframe } = UNITS[kind];
    return hunt ? { ...hunt, group: alone(kind), isFast: isFixedWing(airframe) } : [];
  }),
  { group: convoy, first: 2, every: 3, perWave: 0 },
  { group: missileSite, first: 3, every: 1, perWave: 0.2 },
  { group: base, first: 4, every: 3, perWave: 0 },
];
const NEAREST_METRES = 620;
const FARTHEST_METRES = 1000;
const JET_METRES = 1900;
const SKILL_PER_WAVE = 0.2;
/** Stepping by the golden angle spreads each kind round the compass, and the whole wave too. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A group that finds no room tries this many other bearings, and then a scout comes instead. */
const RETRIES = 5;

/** The first tank goes to whichever side is nearest the player's own height, so that it is not under a cliff. */
function firstWave(world: World): Arrival[] {
  const player = playerOf(world);
  const climb = ({ bearing, metres }: Arrival): number => {
    const near = siteAt(siteOf(player), player.attitude.heading + bearing, metres);
    const site = findYard(world, near, UNITS.tank.radiusMetres);
    return site ? Math.abs(surfaceHeight(world.relief, site.x, site.z) - player.body.position[1]) : Infinity;
  };
  const tanks = FIRST_TANK.degrees.map(
    (degrees): Arrival => ({ group: alone("tank"), bearing: degrees * DEGREE, metres: FIRST_TANK.metres }),
  );
  return [FIRST_SCOUT, tanks.reduce((a, b) => (climb(b) < climb(a) ? b : a)), FIRST_GUNSHIP];
}

export function arrivalsOf(world: World, wave: number): Arrival[] {
  const { random } = world;
  if (wave === 1) return firstWave(world);
  const rows = ROSTER.flatMap((row) => {
    const since = wave - row.first;
    const count = since >= 0 && since % row.every === 0 ? Math.floor(1 + row.perWave * since) : 0;
    return Array.from({ length: count }, () => row);
  });
  const firstBearing = between(random, 0, TAU);
  return rows.map(({ group, isFast }, index) => ({
    group,
    bearing: firstBearing + index * GOLDEN_ANGLE,
    metres: isFast ? JET_METRES : between(random, NEAREST_METRES, FARTHEST_METRES),
  }));
}

export function bringIn(world: World, wave: number, { group, bearing, metres }: Arrival): void {
  const player = playerOf(world);
  const skill = Math.min(1, (wave - 1) * SKILL_PER_WAVE);
  for (let retry = 0; retry <= RETRIES + 1; retry++) {
    const outward = player.attitude.heading + bearing + (retry * TAU) / (RETRIES + 1);
    const order = { near: siteAt(siteOf(player), outward, metres), heading: outward + Math.PI / 2, skill };
    if ((retry > RETRIES ? alone("scout") : group)(world, order)) return;
  }
}
