/** A win earns bronze. Beating the mission's par for time or for damage makes it silver, and beating both gold. */
import type { MissionFile } from "../../spec/mission-format.ts";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The figures are rounded as the debrief shows them. */
export function medalFor({ par }: MissionFile, seconds: number, damage: number): Medal {
  return MEDALS[Number(Math.floor(seconds) <= par.seconds) + Number(Math.round(damage) <= par.damage)];
}
