/** From a mission file's text to a mission that is sure to make sense, or to an error that says where it does not. */

import type { Assets } from "../game/spec/flight-spec.ts";
import { MISSION_VERSION, type MissionFile, MissionSchema } from "../game/spec/mission-format.ts";
import { TERRAIN_IDS } from "./catalogue.ts";
import { JsonFile } from "./json-file.ts";
import { namingFaults } from "./mission-names.ts";
import { placingFaults } from "./mission-places.ts";
import { sizeWarnings } from "./mission-size.ts";
import { quote } from "./quote.ts";

export interface MissionSource {
  readonly file: MissionFile;
  /** About what can be flown, but not quite as it is written or not at full speed. */
  readonly warnings: readonly string[];
  /** Throws unless everything stands where it can, on the terrain that the mission names. */
  checkOn(ground: Assets): void;
  /** The error for when that terrain is nowhere to be found. */
  lacksTerrain(advice: string): Error;
}

export function readMission(source: string | Uint8Array): MissionSource {
  const json = new JsonFile(source);
  json.refuseNewerThan(MISSION_VERSION);
  const file = json.read(MissionSchema);
  for (const fault of namingFaults(file)) throw json.error(fault);
  return {
    file,
    warnings: sizeWarnings(file).map((fault) => json.error(fault).message),
    lacksTerrain: (advice) =>
      json.error({
        path: ["terrain"],
        cause: `is ${quote(file.terrain)}, but the game's own are ${TERRAIN_IDS.join(", ")}; ${advice}`,
      }),
    checkOn(ground) {
      for (const fault of placingFaults(file, ground)) throw json.error(fault);
    },
  };
}
