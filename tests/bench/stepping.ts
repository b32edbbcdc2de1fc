/** One step of the world, with few bodies and with many at the same density. */

import { findYard } from "../../src/game/missions/shared/sites.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { step } from "../../src/game/step.ts";
import { UNITS } from "../../src/game/tables/unit-table.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { WORLD_METRES } from "../../src/math/wrap.ts";
import { arena } from "../fixtures.ts";
import { race } from "./race.ts";

export const BODIES = [200, 2000];
/** About the mix of a late wave of Hunt: three in ten fly. */
const KINDS = [
  "gunship",
  "tank",
  "flak",
  "scout",
  "launcher",
  "radar",
  "gunship",
  "flak",
  "fuel-tank",
  "tank",
];

/** The largest crowd fills the world; all of it is alive, thinking and hostile to a player who cannot die. */
function crowd(terrain, count) {
  const { world, player, foe } = arena(terrain);
  const random = createRandom(1);
  const half = (WORLD_METRES / 2) * Math.sqrt(count / BODIES.at(-1));
  while (world.units.length < count) {
    const kind = KINDS[world.units.length % KINDS.length];
    const wanted = { x: between(random, -half, half), z: between(random, -half, half) };
    const site = UNITS[kind].airframe ? wanted : findYard(world, wanted, UNITS[kind].radiusMetres);
    if (site) foe(kind, site.x, site.z);
  }
  const command = idleCommand();
  return () => {
    player.health = Infinity;
    player.aircraft.fuel = 1;
    step(world, [command]);
  };
}

export function benchStep(terrain, rounds: number) {
  const medians = race(
    rounds,
    BODIES.map((count) => crowd(terrain, count)),
  );
  return Object.fromEntries(BODIES.map((count, index) => [count, medians[index]]));
}
