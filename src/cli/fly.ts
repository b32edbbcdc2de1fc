/** `ridgeline fly`: the autopilot flies missions without a screen. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { TERRAIN_IDS, terrainForSeed } from "../content/catalogue.ts";
import { quote } from "../content/json-file.ts";
import { readMission } from "../content/mission-file.ts";
import { shippedMissions } from "../content/shipped-missions.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { loadTerrain } from "../content/terrain-files.ts";
import { idleCommand } from "../game/command.ts";
import type { MissionFile } from "../game/missions/format.ts";
import { startHunt } from "../game/missions/hunt.ts";
import { dress, startMission } from "../game/missions/start.ts";
import { AUTOPILOT, flyTrial } from "../game/trial.ts";
import type { Setup, World } from "../game/world.ts";
import type { FlyCall } from "./call.ts";

/** `folder` holds the built game. Returns whether every mission was won. */
export async function fly(folder: string, call: FlyCall): Promise<boolean> {
  const { seed, difficulty, path } = call;
  const models = shippedModels();
  const setupOn = async (terrainId: string): Promise<Setup> => {
    if (!TERRAIN_IDS.some((id) => id === terrainId))
      throw new Error(`there is no terrain called ${quote(terrainId)}`);
    return {
      terrain: await loadTerrain((file) => readFile(join(folder, file)), terrainId),
      models,
      seed,
      difficulty,
    };
  };
  const flyFile = (file: MissionFile, setup: Setup): boolean =>
    report(file.id, startMission({ ...setup, terrain: dress(setup.terrain, file) }, file), call);

  if (path !== undefined) {
    try {
      const { file, checkOn } = readMission(await readFile(path));
      const setup = await setupOn(file.terrain);
      checkOn(setup);
      return flyFile(file, setup);
    } catch (cause) {
      throw new Error(`${path}: ${(cause as Error).message}`, { cause });
    }
  }
  if (call.missions.includes("hunt"))
    return report("hunt", startHunt(await setupOn(terrainForSeed(seed))), call);
  let hasWon = true;
  for (const file of shippedMissions().filter(({ id }) => call.missions.includes(id)))
    hasWon = flyFile(file, await setupOn(file.terrain)) && hasWon;
  return hasWon;
}

function report(mission: string, world: World, { isIdle, wantsJson }: FlyCall): boolean {
  const result = flyTrial(world, isIdle ? idleCommand : AUTOPILOT);
  const { outcome, seconds, kills, damage } = result;
  const why = outcome === "lost" ? ` (${world.mission?.verdict})` : "";
  console.log(
    wantsJson
      ? JSON.stringify({ mission, ...result })
      : `${mission}: ${outcome}${why} after ${seconds} s, with ${kills} kills and ${damage} damage taken`,
  );
  return outcome === "won";
}
