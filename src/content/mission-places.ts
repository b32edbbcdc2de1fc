/** Checks a mission against its terrain: ships in the water, and all else that does not fly on ground that will hold it. */

import { isDrivable } from "../game/movement/drive.ts";
import type { Assets } from "../game/spec/flight-spec.ts";
import { withScenery } from "../game/spec/flight-spec.ts";
import type { MissionFile, UnitEntry } from "../game/spec/mission-format.ts";
import { canBeHit } from "../game/state/custom-building.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import type { Vec3 } from "../math/vector.ts";
import { horizontalDistance, shortest, wrap } from "../math/wrap.ts";
import { groundNormal, isWater, type Structure } from "../terrain/terrain.ts";
import type { Fault, Path } from "./json-file.ts";
import { quote } from "./quote.ts";

/** The cosine of the steepest slope that anything is set down on or sent over: 35 degrees. */
const STEEPEST = 0.82;
const ROUTE_STEP_METRES = 10;
/** A road may go anywhere within this share of a bridge's radius. */
const BRIDGE_SHARE = 1.1;

const normal: Vec3 = [0, 0, 0];

export function placingFaults(file: MissionFile, { terrain, models }: Assets): Generator<Fault> {
  // A bridge among its own scenery will carry its vehicles.
  return faultsOnGround(file, { terrain: withScenery(terrain, file), models });
}

/** The terrain of `ground` has been through `withScenery`. */
export function* faultsOnGround(file: MissionFile, ground: Assets): Generator<Fault> {
  for (const [index, { model }] of file.scenery.entries())
    yield* unknownModel(["scenery", index], model, ground);
  const travelled = new Set<string>();
  for (const [index, unit] of file.units.entries()) {
    yield* buildingFaults(["units", index], unit, ground);
    if (UNITS[unit.kind].role === "aircraft") continue;
    const trouble = troubleAt(ground, unit, unit.x, unit.z);
    if (trouble) yield { path: ["units", index], cause: `is a ${unit.kind} placed ${trouble}` };
    const journey = `${UNITS[unit.kind].role} ${unit.route}`;
    if (unit.route !== undefined && Object.hasOwn(file.routes, unit.route) && !travelled.has(journey))
      yield* routeFaults(file, ground, unit, unit.route);
    travelled.add(journey);
  }
}

function* unknownModel(path: Path, model: string, { models }: Assets): Generator<Fault> {
  if (!Object.hasOwn(models, model))
    yield { path: [...path, "model"], cause: `is ${quote(model)}, but there is no such model` };
}

function* buildingFaults(path: Path, unit: UnitEntry, ground: Assets): Generator<Fault> {
  const { kind, model } = unit;
  for (const key of ["model", "label", "health"] as const) {
    if (unit[key] !== undefined && UNITS[kind].role !== "building")
      yield { path: [...path, key], cause: `is for buildings only, not for a ${kind}` };
  }
  if (model === undefined) {
    if (kind === "target") yield { path, cause: 'is a target, so it needs a "model"' };
    return;
  }
  if (UNITS[kind].boss)
    yield { path: [...path, "model"], cause: `cannot be changed for a ${kind}, whose parts fit its own` };
  yield* unknownModel(path, model, ground);
  if (Object.hasOwn(ground.models, model) && !canBeHit(ground.models[model]))
    yield {
      path: [...path, "model"],
      cause: `is ${quote(model)}, which has no solid brush for a shot to hit`,
    };
}

function* routeFaults(file: MissionFile, ground: Assets, unit: UnitEntry, name: string): Generator<Fault> {
  const { points, loops } = file.routes[name];
  for (let leg = 0; leg < points.length - Number(!loops); leg++) {
    const [fromX, fromZ] = points[leg];
    const [toX, toZ] = points[(leg + 1) % points.length];
    const steps = Math.ceil(horizontalDistance(fromX, fromZ, toX, toZ) / ROUTE_STEP_METRES) || 1;
    for (let step = 0; step <= steps; step++) {
      const x = wrap(fromX + (shortest(toX - fromX) * step) / steps);
      const z = wrap(fromZ + (shortest(toZ - fromZ) * step) / steps);
      const trouble = troubleAt(ground, unit, x, z);
      if (!trouble) continue;
      const cause = `begins a leg that puts a ${unit.kind} ${trouble} at [${Math.round(x)}, ${Math.round(z)}]`;
      yield { path: ["routes", name, "points", leg], cause };
    }
  }
}

function troubleAt({ terrain, models }: Assets, { kind }: UnitEntry, x: number, z: number): string {
  const { role, density } = UNITS[kind];
  if (role === "boat") return isDrivable(terrain, true, x, z) ? "" : "aground";
  const isWet = isWater(terrain, x, z);
  if (isWet ? density : groundNormal(normal, terrain, x, z)[1] >= STEEPEST) return "";
  const isOver = (bridge: Structure): boolean =>
    bridge.model === "bridge" &&
    horizontalDistance(x, z, bridge.x, bridge.z) < models.bridge.radiusMetres * BRIDGE_SHARE;
  if (role === "vehicle" && terrain.structures.some(isOver)) return "";
  return isWet ? "in the water" : "on a slope steeper than 35 degrees";
}
