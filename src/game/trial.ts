/** Flies a world to its end with no screen, for the command, the tests and the balance programs. */
import { hashWorld } from "./snapshot.ts";
import type { Command } from "./state/command.ts";
import { isFlightOver } from "./state/seats.ts";
import { secondsOf, type World } from "./state/world.ts";
import { step } from "./step.ts";

/** A source of commands for one seat. Null leaves that step to the autopilot. */
export type Pilot = (world: World) => Command | null;

export interface Result {
  readonly outcome: "won" | "lost" | "timeout";
  readonly seconds: number;
  readonly kills: number;
  readonly damage: number;
  /** Of the final world. */
  readonly hash: string;
}

export const LONGEST_SECONDS = 15 * 60;

export const AUTOPILOT: Pilot = () => null;

/** `pilot` flies the first seat, and the autopilot any others. */
export function flyTrial(world: World, pilot: Pilot, longestSeconds = LONGEST_SECONDS): Result {
  while (!isFlightOver(world) && secondsOf(world) < longestSeconds) step(world, [pilot(world)]);
  const [{ outcome, tally }] = world.seats;
  return {
    outcome: outcome ?? "timeout",
    seconds: Math.round(secondsOf(world) * 10) / 10,
    kills: tally.kills,
    damage: Math.round(tally.damageTaken),
    hash: hashWorld(world),
  };
}
