/** From a mission file's text to a mission that is sure to make sense, or to an error that says where it does not. */
import { MISSION_VERSION, type MissionFile, MissionSchema } from "../game/missions/format.ts";
import type { Setup } from "../game/world.ts";
import { JsonFile } from "./json-file.ts";
import { namingFaults } from "./mission-names.ts";
import { placingFaults } from "./mission-places.ts";

export interface MissionSource {
  readonly file: MissionFile;
  /** Throws unless everything stands where it can, on the terrain that the mission names. */
  checkOn(ground: Pick<Setup, "terrain" | "models">): void;
}

export function readMission(source: string | Uint8Array): MissionSource {
  const json = new JsonFile(source);
  const version = json.peek("version");
  if (typeof version === "number" && version > MISSION_VERSION)
    throw json.error({ path: ["version"], cause: `is ${version}: this mission needs a newer Ridgeline` });
  const file = json.read(MissionSchema);
  for (const fault of namingFaults(file)) throw json.error(fault);
  return {
    file,
    checkOn(ground) {
      for (const fault of placingFaults(file, ground)) throw json.error(fault);
    },
  };
}
