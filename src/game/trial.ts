/** Flies a world to its end with no screen, for the command, the tests and the figures in the docs. */
import { think } from "./ai/think.ts";
import { type Command, idleCommand } from "./command.ts";
import { step } from "./step.ts";
import { playerOf, secondsOf, type World } from "./world.ts";

export type Pilot = (world: World) => Command;

export interface Result {
  readonly outcome: "won" | "lost" | "timeout";
  readonly seconds: number;
  readonly kills: number;
  readonly damage: number;
}

const LONGEST_SECONDS = 15 * 60;

export const AUTOPILOT: Pilot = (world) => think(world, playerOf(world), idleCommand());

export function flyTrial(world: World, pilot: Pilot, longestSeconds = LONGEST_SECONDS): Result {
  while (!world.outcome && secondsOf(world) < longestSeconds) step(world, pilot(world));
  return {
    outcome: world.outcome ?? "timeout",
    seconds: Math.round(secondsOf(world) * 10) / 10,
    kills: world.tally.kills,
    damage: Math.round(world.tally.damageTaken),
  };
}
