/** Small made-up missions for tests. */

import { readMission } from "../src/content/mission-file.ts";
import { bare, MODELS, PLAIN, playerOf, startMission } from "./fixtures.ts";

export function missionText(fields) {
  const objectives = [{ type: "reach", text: "Go", x: 4000, z: 4000 }];
  const base = { version: 1, id: "trial", title: "Trial", terrain: "valley", start: { x: 1000, z: 1000 } };
  return JSON.stringify({ ...base, objectives, ...fields }, null, 2);
}

/** The player hovers at (1000, 1000), facing north. */
export function staged(fields, relief = PLAIN) {
  const terrain = bare(relief);
  const { file } = readMission(missionText(fields));
  const world = startMission({ terrain, models: MODELS, seed: 1, difficulty: "normal" }, file);
  return { world, mission: world.mission, player: playerOf(world) };
}
