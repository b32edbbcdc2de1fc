/** `ridgeline fly`: the autopilot or the novice flies missions without a screen. */
import { dirname } from "node:path";
import { terrainForSeed } from "../content/catalogue.ts";
import { naming } from "../content/file-kinds.ts";
import { shippedMissions } from "../content/shipped-missions.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { idleCommand } from "../game/command.ts";
import type { MissionFile } from "../game/missions/format.ts";
import { startHunt } from "../game/missions/hunt.ts";
import { dress, startMission } from "../game/missions/start.ts";
import { AUTOPILOT, flyTrial, type Pilot } from "../game/trial.ts";
import type { Setup, World } from "../game/world.ts";
import { novicePilot } from "../novice/novice.ts";
import type { FlyCall } from "./call.ts";
import { readWhole, shippedTerrain } from "./disk.ts";
import { inFolder } from "./neighbours.ts";
import { type Ground, openMission } from "./open-mission.ts";

/** `folder` holds the built game. Returns whether every mission was won. */
export async function fly(folder: string, call: FlyCall): Promise<boolean> {
  const { seed, difficulty, path } = call;
  const flyFile = (file: MissionFile, { terrain, models }: Ground): boolean => {
    const setup = { terrain: dress(terrain, file), models, seed, difficulty };
    return report(file.id, startMission(setup, file), setup, call);
  };
  if (path !== undefined) {
    const { file, ground } = await naming(path, async () =>
      openMission(folder, await readWhole(path), await inFolder(dirname(path))),
    );
    return flyFile(file, ground);
  }

  const models = shippedModels();
  const setupOn = async (id: string): Promise<Setup> => ({
    terrain: await shippedTerrain(folder, id),
    models,
    seed,
    difficulty,
  });
  if (call.missions.includes("hunt")) {
    const setup = await setupOn(terrainForSeed(seed));
    return report("hunt", startHunt(setup), setup, call);
  }
  let hasWon = true;
  for (const file of shippedMissions().filter(({ id }) => call.missions.includes(id)))
    hasWon = flyFile(file, await setupOn(file.terrain)) && hasWon;
  return hasWon;
}

function pilotFor(world: World, setup: Setup, { isIdle, pilot }: FlyCall): Pilot {
  if (isIdle) return idleCommand;
  return pilot === "novice" ? novicePilot(world, setup) : AUTOPILOT;
}

function report(mission: string, world: World, setup: Setup, call: FlyCall): boolean {
  const result = flyTrial(world, pilotFor(world, setup, call));
  const { outcome, seconds, kills, damage } = result;
  const why = outcome === "lost" ? ` (${world.mission?.verdict})` : "";
  console.log(
    call.wantsJson
      ? JSON.stringify({ mission, ...result })
      : `${mission}: ${outcome}${why} after ${seconds} s, with ${kills} ${kills === 1 ? "kill" : "kills"} and ${damage} damage taken`,
  );
  return outcome === "won";
}
