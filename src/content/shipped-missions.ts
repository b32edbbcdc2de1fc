/** The missions in maps/, which the build reads and puts into the game and the command. */
import missions from "virtual:missions";
import type { MissionFile } from "../game/spec/mission-format.ts";
import { CAMPAIGN_IDS } from "./catalogue.ts";

/** Flight school, then the campaign in order. */
export function shippedMissions(): readonly MissionFile[] {
  return missions.slice(0, CAMPAIGN_IDS.length);
}

export function shippedRaces(): readonly MissionFile[] {
  return missions.slice(CAMPAIGN_IDS.length);
}
