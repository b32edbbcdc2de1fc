/**
 * Rolling back: making one world the same as another of its flight, in place. Views hold on to the world and to its seats,
 * units and bodies, so each of those stays the same object if its counterpart exists. It copies only the ground that differs.
 */
import { updateGuidance } from "../game/missions/mission.ts";
import type { Unit } from "../game/state/unit.ts";
import { addSolid, type World, type WorldState } from "../game/state/world.ts";
import type { Body } from "../physics/body.ts";
import { forEachCellWithin } from "../terrain/crater.ts";

/** Fields whose values never change, so both worlds can share them. */
const CONSTANT = new Set(["spec", "airframe", "mount", "route"]);

export function overwriteWorld(world: World, source: World): void {
  overwriteGround(world, source);
  const shots = new Map(world.shots.map((shot) => [shot.id, shot]));
  const state: WorldState = {
    tick: source.tick,
    random: copyOf(source.random),
    seats: source.seats.map((seat, index) => Object.assign(world.seats[index] ?? {}, copyOf(seat))),
    mission: copyOf(source.mission),
    units: overwriteUnits(world, source),
    shots: source.shots.map((shot) => overwritten(shots.get(shot.id), shot)),
    debris: copyOf(source.debris),
    lastId: source.lastId,
    wind: copyOf(source.wind),
    earthworks: [...source.earthworks],
    paving: [...source.paving],
    scorches: [...source.scorches],
    events: copyOf(source.events),
  };
  Object.assign(world, state);

  world.unitsById.clear();
  for (const unit of world.units) world.unitsById.set(unit.id, unit);
  for (const team of ["friend", "foe", "neutral"] as const)
    world.teams[team] = world.units.filter((unit) => unit.team === team && !unit.wreck);
  // The grid remembers where sleeping units are, so it is emptied first.
  world.grid.fill([]);
  world.grid.fill(world.units);
  world.guidance.clear();
  updateGuidance(world);
}

/** Spreading keeps each object's hidden class, which a step's speed depends on. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy)
    if (typeof copy[key] === "object" && !CONSTANT.has(key)) copy[key] = copyOf(copy[key]);
  return copy;
}

function overwritten<Thing extends { readonly body: Body }>(old: Thing | undefined, source: Thing): Thing {
  const copy = copyOf(source);
  return old ? Object.assign(old, copy, { body: Object.assign(old.body, copy.body) }) : copy;
}

/** A mispredicted step may have given the same id to something else. */
function counterpartOf({ id, kind, model }: Unit, { unitsById }: World): Unit | undefined {
  const other = unitsById.get(id);
  return other?.kind === kind && other.model === model ? other : undefined;
}

/** It keeps the colliders up to date too, but leaves alone those of buildings that stand in both worlds. */
function overwriteUnits(world: World, source: World): Unit[] {
  const standing = new Set<number>();
  for (const unit of world.units) {
    const { id, foundation, boss, wreck, body } = unit;
    if (wreck || !(foundation || boss)) continue;
    const other = counterpartOf(unit, source);
    const stands =
      other && !other.wreck && !boss && foundation?.every((at, axis) => at === other.foundation?.[axis]);
    if (stands) standing.add(id);
    else world.solids.remove(id, foundation ?? body.position);
  }
  const units = source.units.map((unit) => overwritten(counterpartOf(unit, world), unit));
  for (const unit of units) if (!unit.wreck && !standing.has(unit.id)) addSolid(world, unit);
  return units;
}

function overwriteGround(world: World, source: World): void {
  for (const { x, z, radiusMetres } of differences(world.earthworks, source.earthworks))
    forEachCellWithin(x, z, radiusMetres, (cell) => {
      world.relief.heights[cell] = source.relief.heights[cell];
    });
  if (
    differences(world.paving, source.paving).length + differences(world.scorches, source.scorches).length ===
    0
  )
    return;
  world.felled.clear();
  for (const plot of source.felled) world.felled.add(plot);
}

/** What either list has gained since they last shared their entries. */
function differences<Entry>(a: readonly Entry[], b: readonly Entry[]): Entry[] {
  let shared = Math.min(a.length, b.length);
  while (shared > 0 && a[shared - 1] !== b[shared - 1]) shared--;
  return [...a.slice(shared), ...b.slice(shared)];
}
