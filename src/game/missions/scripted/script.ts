/** A mission file together with the world that is flying it: what every function in this folder works on. */
import type { MissionFile, ObjectiveEntry } from "../../spec/mission-format.ts";
import type { ScriptState } from "../../state/mission.ts";
import type { World } from "../../state/world.ts";

export interface Script {
  readonly world: World;
  readonly file: MissionFile;
  readonly state: ScriptState;
}

/** Null unless the flight is of a mission file. */
export function scriptOf(world: World): Script | null {
  const { mission, spec } = world;
  return mission.type === "mission" && spec.mode.type === "mission"
    ? { world, file: spec.mode.file, state: mission }
    : null;
}

export function currentObjective({ file, state }: Script): ObjectiveEntry {
  return file.objectives[state.objective.index];
}
