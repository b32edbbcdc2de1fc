/** Copying and hashing a world. A snapshot holds its state and none of the tables, terrain or models. */

import { fingerprint } from "../math/fingerprint.ts";
import { updateGuidance } from "./missions/mission.ts";
import type { Assets, FlightSpec } from "./spec/flight-spec.ts";
import type { Aircraft } from "./state/aircraft.ts";
import type { Arms } from "./state/arms.ts";
import { addEarthwork, addPaving, addScorch } from "./state/ground-changes.ts";
import { specOf, type Unit } from "./state/unit.ts";
import { addUnit, createEmptyWorld, type World, type WorldState } from "./state/world.ts";

type SavedUnit = Omit<Unit, "spec" | "aircraft" | "arms"> & {
  readonly aircraft: Omit<Aircraft, "airframe"> | null;
  readonly arms: Omit<Arms, "mount"> | null;
};

/** It survives `structuredClone`, but not JSON, which loses its infinities. */
export type WorldSnapshot = Omit<WorldState, "units"> & { readonly units: readonly SavedUnit[] };

export function takeSnapshot(world: World): WorldSnapshot {
  return copyOf(stateOf(world));
}

/** A new world that goes on exactly as the one that `snapshot` was taken of. */
export function restoreWorld(spec: FlightSpec, assets: Assets, snapshot: WorldSnapshot): World {
  const { units, earthworks, paving, scorches, ...rest } = copyOf(snapshot);
  const world: World = Object.assign(createEmptyWorld(spec, assets), rest);
  for (const earthwork of earthworks) addEarthwork(world, earthwork);
  for (const disc of paving) addPaving(world, disc);
  for (const disc of scorches) addScorch(world, disc);
  for (const unit of units) addUnit(world, restoreUnit(unit));
  world.grid.fill(world.units);
  updateGuidance(world);
  return world;
}

export function hashWorld(world: World): string {
  return hashSnapshot(stateOf(world));
}

/** Eight hex digits: FNV-1a over the snapshot as JSON, with infinities spelled out. */
export function hashSnapshot(snapshot: WorldSnapshot): string {
  const text = JSON.stringify(snapshot, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
  return fingerprint(text);
}

/** The changes to the ground are many, and none is altered once it is made, so copies share them. */
function copyOf(state: WorldSnapshot): WorldSnapshot {
  return {
    ...structuredClone({ ...state, earthworks: [], paving: [], scorches: [] }),
    earthworks: [...state.earthworks],
    paving: [...state.paving],
    scorches: [...state.scorches],
  };
}

function stateOf(world: World): WorldSnapshot {
  const { tick, random, seats, mission, shots, debris, lastId, wind, earthworks, paving, scorches, events } =
    world;
  const units = world.units.map(saveUnit);
  return {
    tick,
    random,
    seats,
    mission,
    units,
    shots,
    debris,
    lastId,
    wind,
    earthworks,
    paving,
    scorches,
    events,
  };
}

function saveUnit({ spec: _, aircraft, arms, ...rest }: Unit): SavedUnit {
  return {
    ...rest,
    aircraft: aircraft && without(aircraft, "airframe"),
    arms: arms && without(arms, "mount"),
  };
}

function restoreUnit(saved: SavedUnit): Unit {
  const spec = specOf(saved);
  const { airframe, mount } = spec;
  return {
    ...saved,
    spec,
    aircraft: saved.aircraft && airframe ? { airframe, ...saved.aircraft } : null,
    arms: saved.arms && mount ? { mount, ...saved.arms } : null,
  };
}

function without<Value extends object, Key extends keyof Value>(value: Value, key: Key): Omit<Value, Key> {
  const { [key]: _, ...rest } = value;
  return rest;
}
