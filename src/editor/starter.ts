/** A new mission, which can already be flown and won on any terrain. */
import * as v from "valibot";
import { placingFaults } from "../content/mission-places.ts";
import { createWorld } from "../game/create-world.ts";
import { siteAt } from "../game/missions/shared/sites.ts";
import { type Assets, huntScenario, soloFlight } from "../game/spec/flight-spec.ts";
import {
  type GateEntry,
  MISSION_VERSION,
  type MissionFile,
  MissionSchema,
} from "../game/spec/mission-format.ts";
import { helicopterOf } from "../game/state/seats.ts";
import { siteOf } from "../game/state/unit.ts";
import { inWorld, poseOf } from "../operation/sorties/draft.ts";
import { addObjective, append } from "./blanks.ts";
import { idFor } from "./follow-ups.ts";

const START_METRES_PER_SECOND = 40;
const TARGETS = {
  count: 2,
  fromMetres: 550,
  gapMetres: 35,
  tries: 400,
  spreadMetres: 40,
  turnPerTry: 2.4,
} as const;
const GATES = { count: 3, gapMetres: 240 } as const;
const RACE_HINT = "Hold {forward}. Go lower with {lower} to charge, and boost with {boost}. {quit} restarts.";

/** It starts where free flight would, with the same `seed`. */
export function newMission(
  terrain: string,
  assets: Assets,
  type: "mission" | "race",
  seed: number,
): MissionFile {
  const world = createWorld(
    soloFlight({ ...huntScenario(terrain), mode: { type: "free" } }, seed, "normal"),
    assets,
  );
  const helicopter = helicopterOf(world, world.seats[0]);
  const start = { ...siteOf(helicopter), heading: helicopter.attitude.heading };
  const title = `New ${type}`;
  const file = v.parse(MissionSchema, {
    version: MISSION_VERSION,
    id: idFor(title),
    title,
    terrain,
    start: { ...poseOf(start), metresPerSecond: START_METRES_PER_SECOND },
    objectives: [{ type: "reach", text: title, ...inWorld(start) }],
  });
  file.objectives = [];
  const ahead = (metres: number) => inWorld(siteAt(start, start.heading, metres));
  if (type === "race") {
    const gates = Array.from({ length: GATES.count }, (_, at) => ahead((at + 1) * GATES.gapMetres));
    addObjective(file, { type, gates: gates as GateEntry[], hint: RACE_HINT }, start);
    // The schema fills in the gates' defaults.
    return v.parse(MissionSchema, file);
  }
  // On a spiral out from a place ahead, as far as the first ground that will hold them.
  const fits = (kind: "truck" | "boat", group: string): boolean =>
    Array.from({ length: TARGETS.tries }).some((_, at) => {
      const site = siteAt(
        ahead(TARGETS.fromMetres),
        at * TARGETS.turnPerTry,
        Math.sqrt(at) * TARGETS.spreadMetres,
      );
      file.units = [];
      for (let rank = 0; rank < TARGETS.count; rank++)
        append(file, "units", { kind, group }, siteAt(site, start.heading, rank * TARGETS.gapMetres));
      return placingFaults(file, assets).next().done;
    });
  if (fits("truck", "trucks") || fits("boat", "boats")) {
    addObjective(file, { type: "destroy", groups: [String(file.units[0].group)] }, start);
  } else {
    file.units = [];
    addObjective(file, { type: "reach" }, ahead(TARGETS.fromMetres));
  }
  return file;
}
