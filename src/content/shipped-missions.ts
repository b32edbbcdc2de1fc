/** The missions in maps/, which the build reads and puts into the game and the command. */
import missions from "virtual:missions";
import type { MissionFile } from "../game/spec/mission-format.ts";

/** Flight school, then the campaign in order. */
export function shippedMissions(): readonly MissionFile[] {
  return missions;
}
