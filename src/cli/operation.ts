/** `ridgeline operation`: the autopilot flies a whole operation without a screen. */
import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { shippedTerrainId, terrainForSeed } from "../content/catalogue.ts";
import { stemOf } from "../content/file-kinds.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { idleCommand } from "../game/state/command.ts";
import { AUTOPILOT } from "../game/trial.ts";
import { standardSetup } from "../operation/state/operation.ts";
import { flyOperation } from "../operation/trial.ts";
import { invoiceFor } from "../operation/war/invoice.ts";
import type { OperationCall } from "./call.ts";
import { shippedTerrain } from "./disk.ts";
import { openTerrain } from "./open-terrain.ts";
import { printResult } from "./output.ts";

/** `game` is the folder of the built game. Returns whether the operation was won. */
export async function operation(game: string, call: OperationCall): Promise<boolean> {
  const { seed, difficulty, terrain: wanted = terrainForSeed(seed), saveFolder, wantsJson } = call;
  const id = shippedTerrainId(wanted);
  const terrain = await (id ? shippedTerrain(game, id) : openTerrain(wanted));
  const setup = { ...standardSetup(seed, id ?? stemOf(basename(wanted))), difficulty };
  if (saveFolder !== undefined) await mkdir(saveFolder, { recursive: true });

  let isWon = false;
  const pilot = call.isIdle ? idleCommand : AUTOPILOT;
  for (const { offer, world, result, war } of flyOperation(
    setup,
    { terrain, models: shippedModels() },
    pilot,
  )) {
    const { type, mission } = offer;
    const { sorties, outcome, name, upgrades } = war;
    if (saveFolder !== undefined)
      await writeFile(join(saveFolder, `${mission.id}.json`), `${JSON.stringify(mission, null, 2)}\n`);
    const why = result.outcome === "lost" ? ` (${world.seats[0].verdict})` : "";
    printResult(
      wantsJson,
      { sortie: sorties.length, type, title: mission.title, ...result },
      `${sorties.length}. ${mission.title} (${type}): ${result.outcome}${why} after ${result.seconds} s`,
    );
    if (!outcome) continue;
    const seconds = sorties.reduce((sum, sortie) => sum + sortie.seconds, 0);
    const score = invoiceFor(war).total;
    printResult(
      wantsJson,
      { operation: name, outcome, seconds, score, upgrades },
      `Operation ${name}: ${outcome} after ${seconds} s, with a score of ${score}`,
    );
    isWon = outcome === "won";
  }
  return isWon;
}
