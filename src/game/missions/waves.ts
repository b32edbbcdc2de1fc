/** Hunt's waves: what each holds, and where it appears. */
import { DEGREE, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { siteOf } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import { playerOf, type World } from "../world.ts";
import { GROUPS, type GroupName } from "./groups.ts";
import { findYard, siteAt } from "./sites.ts";

interface Arrival {
  readonly group: GroupName;
  /** From the player's nose. */
  readonly bearing: number;
  readonly metres: number;
}

/** Something to shoot at once, then something to turn to, then something that shoots back. */
const FIRST_SCOUT: Arrival = { group: "scout", bearing: 4 * DEGREE, metres: 300 };
const FIRST_TANK = { degrees: [60, -60, 85, -85, 115], metres: 620 } as const;
const FIRST_GUNSHIP: Arrival = { group: "gunship", bearing: -140 * DEGREE, metres: 1100 };

/** Wave n holds `perWave` more of a group for each wave since its first, in every `every`th wave. */
// biome-ignore format: a table
const ROSTER: readonly { group: GroupName; first: number; every: number; perWave: number }[] = [
  { group: "gunship",     first: 1, every: 1, perWave: 0.5 },
  { group: "tank",        first: 1, every: 2, perWave: 0.25 },
  { group: "scout",       first: 2, every: 2, perWave: 0.1 },
  { group: "convoy",      first: 2, every: 3, perWave: 0 },
  { group: "flak",        first: 2, every: 1, perWave: 0.25 },
  { group: "missileSite", first: 3, every: 1, perWave: 0.2 },
  { group: "boat",        first: 3, every: 2, perWave: 0.1 },
  { group: "base",        first: 4, every: 3, perWave: 0 },
  { group: "jet",         first: 4, every: 1, perWave: 0.25 },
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
function firstWave(world: World): readonly Arrival[] {
  const player = playerOf(world);
  const climb = ({ bearing, metres }: Arrival): number => {
    const near = siteAt(siteOf(player), player.attitude.heading + bearing, metres);
    const site = findYard(world, near, UNITS.tank.radiusMetres);
    return site ? Math.abs(surfaceHeight(world.relief, site.x, site.z) - player.body.position[1]) : Infinity;
  };
  const tanks = FIRST_TANK.degrees.map(
    (degrees): Arrival => ({ group: "tank", bearing: degrees * DEGREE, metres: FIRST_TANK.metres }),
  );
  return [FIRST_SCOUT, tanks.reduce((a, b) => (climb(b) < climb(a) ? b : a)), FIRST_GUNSHIP];
}

function arrivalsOf(world: World, wave: number): readonly Arrival[] {
  const { random } = world;
  if (wave === 1) return firstWave(world);
  const groups = ROSTER.flatMap(({ group, first, every, perWave }) => {
    const since = wave - first;
    return Array<GroupName>(since >= 0 && since % every === 0 ? Math.floor(1 + perWave * since) : 0).fill(
      group,
    );
  });
  const firstBearing = between(random, 0, TAU);
  return groups.map((group, index) => ({
    group,
    bearing: firstBearing + index * GOLDEN_ANGLE,
    metres: group === "jet" ? JET_METRES : between(random, NEAREST_METRES, FARTHEST_METRES),
  }));
}

export function sendWave(world: World, wave: number): void {
  const player = playerOf(world);
  const skill = Math.min(1, (wave - 1) * SKILL_PER_WAVE);
  const before = world.teams.foe.length;
  for (const { group, bearing, metres } of arrivalsOf(world, wave)) {
    for (let retry = 0; retry <= RETRIES + 1; retry++) {
      const outward = player.attitude.heading + bearing + (retry * TAU) / (RETRIES + 1);
      const order = { near: siteAt(siteOf(player), outward, metres), heading: outward + Math.PI / 2, skill };
      if (GROUPS[retry > RETRIES ? "scout" : group](world, order)) break;
    }
  }
  world.events.push({ type: "waveBegan", wave, enemies: world.teams.foe.length - before });
}
