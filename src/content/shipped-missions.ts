/** The missions in maps/, which the build puts into the game and the command as text. */
import type { MissionFile } from "../game/missions/format.ts";
import { CAMPAIGN_IDS } from "./catalogue.ts";
import { readMission } from "./mission-file.ts";

const SOURCES = import.meta.glob<string>(["./*/*.json", "!./*/terrain.json"], {
  base: "../../maps",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Flight school, then the campaign in order. */
export function shippedMissions(): MissionFile[] {
  const files = Object.values(SOURCES).map((text) => readMission(text).file);
  return CAMPAIGN_IDS.flatMap((id) => files.filter((file) => file.id === id));
}
