/** From a mission file to a world that is ready to fly. */

import { DEGREE } from "../../../math/angle.ts";
import { footprintMetres } from "../../../models/bounds.ts";
import { groundHeight } from "../../../terrain/terrain.ts";
import { isInYard } from "../../../terrain/yards.ts";
import { scar } from "../../damage/scars.ts";
import type { MissionFile } from "../../spec/mission-format.ts";
import { addPaving } from "../../state/ground-changes.ts";
import type { ScriptState } from "../../state/mission.ts";
import type { World } from "../../state/world.ts";
import { UNITS } from "../../tables/unit-table.ts";
import { takeOff } from "../shared/take-off.ts";
import { advanceObjective, createObjective } from "./current-objective.ts";
import { paveRoads } from "./roads.ts";
import { createRoster, deployRoster } from "./roster.ts";
import { updateWind } from "./wind.ts";

/** Farther enemies have no arrow unless they see the player, or a mission's whole map would crowd the screen's edge. */
const ARROW_METRES = 1100;
/** Buildings, pads and survivors stand in a clearing of this many times their radius, or a verge beyond a model that the mission names. */
const CLEARING = { radii: 1.5, leastMetres: 20, vergeMetres: 10 } as const;

export function startScript(world: World, file: MissionFile): ScriptState {
  const { x, z, headingDegrees, metresPerSecond } = file.start;
  takeOff(world, { x, z, heading: headingDegrees * DEGREE }, metresPerSecond, file.loadout);
  for (const seat of world.seats) seat.arrowMetres = ARROW_METRES;
  paveRoads(world, file);
  for (const { kind, model, x, z } of file.units) {
    const { role, radiusMetres } = UNITS[kind];
    if ((role !== "building" && role !== "pad") || isOnHardStanding(file, x, z)) continue;
    const metres =
      model === undefined && !UNITS[kind].boss
        ? radiusMetres * CLEARING.radii
        : footprintMetres(world.assets.models[model ?? kind]) + CLEARING.vergeMetres;
    addPaving(world, { x, z, radiusMetres: Math.max(CLEARING.leastMetres, metres) });
  }
  for (const { x, z, radiusMetres } of file.craters)
    scar(world, [x, groundHeight(world.relief, x, z), z], radiusMetres);
  const state: ScriptState = {
    type: "mission",
    met: 0,
    objective: createObjective(world, 0),
    roster: createRoster(file),
    armed: file.triggers.map((_, index) => index),
    due: [],
    splits: world.seats.map(() => []),
    wind: file.wind,
    radio: { line: null, waiting: [], untilTick: 0 },
  };
  deployRoster({ world, file, state });
  advanceObjective({ world, file, state });
  updateWind(world, file.wind);
  return state;
}

function isOnHardStanding({ yards }: MissionFile, x: number, z: number): boolean {
  return yards.some(
    (yard) => yard.surface !== "ground" && isInYard({ ...yard, heading: yard.headingDegrees * DEGREE }, x, z),
  );
}
