/** Flies one world under watch. */
import { idleCommand } from "../../src/game/state/command.ts";
import type { Seat } from "../../src/game/state/seat.ts";
import { isFlightOver } from "../../src/game/state/seats.ts";
import { secondsOf, tickAfter, type World } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import type { Pilot } from "../../src/game/trial.ts";
import { Watch } from "./watch.ts";

const COAST_SECONDS = 5;

/** Flies until the flight is over, or for `longestSeconds`. One more seat joins at each of `joinTicks`. */
export function soak(
  world: World,
  pilotFor: (world: World, seat: Seat) => Pilot,
  longestSeconds: number,
  joinTicks: readonly number[] = [],
): void {
  const watch = new Watch();
  const pilots: Pilot[] = [];
  while (!isFlightOver(world) && secondsOf(world) < longestSeconds) {
    for (const seat of world.seats.slice(pilots.length)) pilots.push(pilotFor(world, seat));
    const commands = pilots.map((pilot) => pilot(world));
    if (joinTicks.includes(world.tick)) commands.push(idleCommand());
    watch.check(world, commands);
    step(world, commands);
  }
  watch.checkGrowth();
}

/** Steps on past the end with idle controls, as the game does behind the debrief. */
export function coast(world: World): void {
  const watch = new Watch();
  const commands = world.seats.map(idleCommand);
  for (const endTick = tickAfter(world, COAST_SECONDS); world.tick < endTick; step(world, commands))
    watch.check(world, commands);
}
