/** `ridgeline fly`: the autopilot or the novice flies missions without a screen. */
import { terrainForSeed } from "../content/catalogue.ts";
import { naming } from "../content/file-kinds.ts";
import { shippedMissions, shippedRaces } from "../content/shipped-missions.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { createWorld } from "../game/create-world.ts";
import type { Assets, Scenario } from "../game/spec/flight-spec.ts";
import { huntScenario, missionScenario, soloFlight, withScenery } from "../game/spec/flight-spec.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import { idleCommand } from "../game/state/command.ts";
import type { World } from "../game/state/world.ts";
import { AUTOPILOT, flyTrial, type Pilot } from "../game/trial.ts";
import { novicePilot } from "../novice/novice.ts";
import type { FlyCall } from "./call.ts";
import { shippedTerrain } from "./disk.ts";
import { openMissionFile } from "./open-mission.ts";
import { printResult } from "./output.ts";

/** `game` is the folder of the built game. Returns whether every mission was won. */
export async function fly(game: string, call: FlyCall): Promise<boolean> {
  const { seed, difficulty, path } = call;
  const flyScenario = (name: string, scenario: Scenario, assets: Assets): boolean =>
    report(name, createWorld(soloFlight(scenario, seed, difficulty), assets), call);
  const flyFile = (file: MissionFile, { terrain, models }: Assets): boolean =>
    flyScenario(file.id, missionScenario(file), { terrain: withScenery(terrain, file), models });
  if (path !== undefined) {
    const { file, ground } = await naming(path, () => openMissionFile(game, path));
    return flyFile(file, ground);
  }

  const models = shippedModels();
  const assetsOf = async (id: string): Promise<Assets> => ({
    terrain: await shippedTerrain(game, id),
    models,
  });
  if (call.missions.includes("hunt")) {
    const terrain = terrainForSeed(seed);
    return flyScenario("hunt", huntScenario(terrain), await assetsOf(terrain));
  }
  let hasWon = true;
  for (const file of [...shippedMissions(), ...shippedRaces()].filter(({ id }) => call.missions.includes(id)))
    hasWon = flyFile(file, await assetsOf(file.terrain)) && hasWon;
  return hasWon;
}

function pilotFor(world: World, { isIdle, pilot }: FlyCall): Pilot {
  if (isIdle) return idleCommand;
  return pilot === "novice" ? novicePilot(world, world.seats[0]) : AUTOPILOT;
}

function report(mission: string, world: World, call: FlyCall): boolean {
  const result = flyTrial(world, pilotFor(world, call));
  const { outcome, seconds, kills, damage } = result;
  const why = outcome === "lost" ? ` (${world.seats[0].verdict})` : "";
  printResult(
    call.wantsJson,
    { mission, ...result },
    `${mission}: ${outcome}${why} after ${seconds} s, with ${kills} ${kills === 1 ? "kill" : "kills"} and ${damage} damage taken`,
  );
  return outcome === "won";
}
