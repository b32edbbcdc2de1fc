/** Every fifth wave of Hunt is a boss. They take turns, and the seed says which is first. */
import { addPaving } from "../../state/ground-changes.ts";
import { spawn } from "../../state/spawn.ts";
import type { World } from "../../state/world.ts";
import { findYard } from "../shared/sites.ts";
import { lowPlaces, skillIn } from "./waves.ts";

export const BOSS_WAVES = 5;
/** Each with the radius of the level ground that it needs. */
const TURNS = [
  ["airship", 0],
  ["landship", 60],
  ["vault", 80],
] as const;
const DISTANCE = { leastMetres: 560, mostMetres: 680 } as const;
const TRIES = 8;
/** Its guns are many, so their crews are less skilled than the wave's. */
const SKILL_SHARE = 0.7;

/** Returns whether one came. Where there is no ground for the one whose turn it is, the airship comes. */
export function bringInBoss(world: World, wave: number): boolean {
  if (wave % BOSS_WAVES !== 0 || world.teams.foe.some(({ boss }) => boss)) return false;
  const [kind, radiusMetres] = TURNS[(wave / BOSS_WAVES + world.spec.seed) % TURNS.length];
  const places = lowPlaces(world, DISTANCE.leastMetres, DISTANCE.mostMetres).slice(0, TRIES);
  const crew = { team: "foe", skill: SKILL_SHARE * skillIn(wave) } as const;
  for (const { heading, ...near } of radiusMetres > 0 ? places : []) {
    const yard = findYard(world, near, radiusMetres);
    if (!yard) continue;
    addPaving(world, { ...yard, radiusMetres });
    spawn(world, { kind, ...crew, ...yard, heading: heading + Math.PI });
    return true;
  }
  spawn(world, { kind: "airship", ...crew, ...places[0], heading: places[0].heading + Math.PI / 2 });
  return true;
}
