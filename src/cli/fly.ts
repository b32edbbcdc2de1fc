/** `ridgeline fly`: the autopilot flies a mission without a screen. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { terrainForSeed } from "../content/catalogue.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { loadTerrain } from "../content/terrain-files.ts";
import { idleCommand } from "../game/command.ts";
import { startHunt } from "../game/missions/hunt.ts";
import { AUTOPILOT, flyTrial } from "../game/trial.ts";
import type { FlyCall } from "./call.ts";

/** `folder` holds the built game. Returns whether the mission was won. */
export async function fly(
  folder: string,
  { mission, seed, difficulty, isIdle, wantsJson }: FlyCall,
): Promise<boolean> {
  const terrain = await loadTerrain((path) => readFile(join(folder, path)), terrainForSeed(seed));
  const result = flyTrial(
    startHunt({ terrain, models: shippedModels(), seed, difficulty }),
    isIdle ? idleCommand : AUTOPILOT,
  );
  const { outcome, seconds, kills, damage } = result;
  console.log(
    wantsJson
      ? JSON.stringify({ mission, ...result })
      : `${mission}: ${outcome} after ${seconds} s, with ${kills} kills and ${damage} damage taken`,
  );
  return outcome === "won";
}
