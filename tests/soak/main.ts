/**
 * `npm run soak -- [--hours H] [--seed N]` flies every mode of the game under watch, until H hours of game time have passed.
 * Each round takes the next seed, which picks all that is flown. So `--hours 0 --seed N` flies a faulty round again.
 */
import { parseArgs } from "node:util";
import { guidanceOf, helicopterOf, isFlightOver, leadSeat } from "../../src/game/state/seats.ts";
import { secondsOf, type World } from "../../src/game/state/world.ts";
import { pick } from "../../src/math/random.ts";
import { randomFor } from "../../src/operation/state/operation.ts";
import { MODES, type ModeName } from "./modes.ts";
import type { PilotName } from "./pilots.ts";

const SECONDS_PER_HOUR = 3600;
/** How often each is drawn. Short flights come more often, and the novice, who needs the HUD drawn, less. */
const MODE_WEIGHTS = { hunt: 3, free: 1, school: 1, campaign: 6, race: 3, together: 4, operation: 2 };
const PILOT_WEIGHTS = { autopilot: 3, mixed: 3, random: 2, novice: 1 };

const { values } = parseArgs({
  options: { hours: { type: "string", default: "2" }, seed: { type: "string", default: "1" } },
});
const hours: Record<string, Record<string, number>> = {};
const totals = { hours: 0, flights: 0, unfinished: 0, faults: 0 };

function weighted<Name extends string>(weights: Record<Name, number>): Name[] {
  return Object.entries<number>(weights).flatMap(([name, weight]) => Array(weight).fill(name));
}

function describe(world: World): string {
  const { mission, seats } = world;
  const seat = leadSeat(world);
  const state = seat.outcome ?? `still flying ${guidanceOf(world, helicopterOf(world, seat)).orders}`.trim();
  const wave = mission.type === "hunt" ? ` in wave ${mission.wave}` : "";
  return `crew of ${seats.length}, ${state}${wave} after ${Math.round(secondsOf(world))} s`;
}

function flyRound(seed: number): void {
  const random = randomFor(seed, "round");
  const mode = pick(random, weighted<ModeName>(MODE_WEIGHTS));
  const pilot = pick(random, weighted<PilotName>(PILOT_WEIGHTS));
  const label = `seed ${seed}, ${mode}, ${pilot}`;
  try {
    MODES[mode](seed, pilot, (world, name) => {
      const flown = secondsOf(world) / SECONDS_PER_HOUR;
      hours[mode] ??= {};
      hours[mode][pilot] = (hours[mode][pilot] ?? 0) + flown;
      totals.hours += flown;
      totals.flights++;
      if (pilot === "autopilot" && world.mission.type === "mission" && !isFlightOver(world))
        totals.unfinished++;
      console.log(`${label}: ${name}, ${describe(world)}`);
    });
  } catch (error) {
    totals.faults++;
    console.error(`${label}: FAULT`, error);
  }
}

let seed = Number(values.seed);
do flyRound(seed++);
while (totals.hours < Number(values.hours));

const rounded = (row: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(2))]));
console.table(Object.fromEntries(Object.entries(hours).map(([mode, row]) => [mode, rounded(row)])));
console.log(
  `${totals.flights} flights, ${totals.hours.toFixed(2)} hours of game time, ${totals.faults} faults. ` +
    `The autopilot ran out of time in ${totals.unfinished} missions.`,
);
process.exitCode = Number(totals.faults > 0);
