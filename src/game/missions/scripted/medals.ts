/** A win earns bronze. Beating the mission's par for time or for damage makes it silver, and beating both gold. A race may go by time alone. */
import type { MissionFile } from "../../spec/mission-format.ts";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The figures are rounded as the debrief shows them. */
export function medalFor({ par, medalSeconds }: MissionFile, seconds: number, damage: number): Medal {
  if (medalSeconds) {
    const time = inHundredths(seconds);
    return time <= medalSeconds.gold ? "gold" : time <= medalSeconds.silver ? "silver" : "bronze";
  }
  return MEDALS[Number(Math.floor(seconds) <= par.seconds) + Number(Math.round(damage) <= par.damage)];
}

export function inHundredths(seconds: number): number {
  return Math.round(100 * seconds) / 100;
}
