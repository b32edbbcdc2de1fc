/**
 * One flight. Only `step` changes it. Its `WorldState` is plain data in which things refer to each other by id,
 * so it can be copied and hashed (`snapshot.ts`); all else in a `World` is constant, or is rebuilt from that state.
 */
import { createRandom, type Random } from "../../math/random.ts";
import type { Vec3 } from "../../math/vector.ts";
import { boxAround, brushesOf } from "../../models/bounds.ts";
import { Grid } from "../../physics/grid.ts";
import { createSolid } from "../../physics/solid.ts";
import { type SolidGrid, solidsOf } from "../../physics/solid-grid.ts";
import { type Relief, surfaceHeight } from "../../terrain/terrain.ts";
import { type Woods, woodsOf } from "../../terrain/woods.ts";
import type { Assets, FlightSpec } from "../spec/flight-spec.ts";
import { DIFFICULTIES, type Difficulty } from "../tables/difficulty.ts";
import type { GameEvent } from "./events.ts";
import type { Guidance } from "./guidance.ts";
import type { MissionState } from "./mission.ts";
import type { Seat } from "./seat.ts";
import type { Shot } from "./shot.ts";
import type { Disc } from "./site.ts";
import type { Team, Unit } from "./unit.ts";
import type { Debris } from "./wreck.ts";

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;
/** AI and sensors run ten times a second, staggered by unit id to spread the work. */
export const STEPS_PER_DECISION = 6;
export const DECISION_SECONDS = STEPS_PER_DECISION * STEP_SECONDS;

/** A crater, or a disc that has been cut flat. */
export interface Earthwork extends Disc {
  readonly type: "crater" | "flat";
}

export interface WorldState {
  tick: number;
  readonly random: Random;
  readonly seats: Seat[];
  mission: MissionState;
  /** The living and the wrecked. */
  units: Unit[];
  shots: Shot[];
  debris: Debris[];
  lastId: number;
  readonly wind: Vec3;
  /** Every change to the heights, in order. */
  readonly earthworks: Earthwork[];
  /** Roads and yards as discs of cleared ground, and burnt ground, in order. */
  readonly paving: Disc[];
  readonly scorches: Disc[];
  /** What happened in the last step. */
  events: GameEvent[];
}

export interface World extends WorldState {
  readonly spec: FlightSpec;
  readonly assets: Assets;
  readonly difficulty: Difficulty;
  readonly woods: Woods;

  /** The terrain's heights after the `earthworks`. */
  readonly relief: Relief;
  /** The plots whose trees the `paving` and the `scorches` have felled. */
  readonly felled: Set<number>;
  readonly solids: SolidGrid;
  readonly grid: Grid<Unit>;
  readonly unitsById: Map<number, Unit>;
  /** The living, by side. */
  readonly teams: Record<Team, Unit[]>;
  /** By the id of each seat's helicopter. */
  readonly guidance: Map<number, Guidance>;
}

/** A world with no unit and no seat in it yet. */
export function createEmptyWorld(spec: FlightSpec, assets: Assets): World {
  const { terrain, models } = assets;
  return {
    tick: 0,
    random: createRandom(spec.seed),
    seats: [],
    mission: { type: "free" },
    units: [],
    shots: [],
    debris: [],
    lastId: 0,
    wind: [0, 0, 0],
    earthworks: [],
    paving: [],
    scorches: [],
    events: [],
    spec,
    assets,
    difficulty: DIFFICULTIES[spec.difficulty],
    woods: woodsOf(terrain, (model) => boxAround(brushesOf(models[model])).high[1]),
    relief: { heights: terrain.heights.slice(), waterLevelMetres: terrain.waterLevelMetres },
    felled: new Set(),
    solids: solidsOf(terrain, models),
    grid: new Grid(),
    unitsById: new Map(),
    teams: { friend: [], foe: [], neutral: [] },
    guidance: new Map(),
  };
}

export function secondsOf(world: World): number {
  return world.tick * STEP_SECONDS;
}

export function secondsSince(world: World, tick: number): number {
  return (world.tick - tick) * STEP_SECONDS;
}

export function tickAfter(world: World, seconds: number): number {
  return world.tick + Math.round(seconds * STEPS_PER_SECOND);
}

export function isTimeToDecide(world: World, unit: Unit): boolean {
  return (world.tick + unit.id) % STEPS_PER_DECISION === 0;
}

/** Null if there is no such unit, or it has been destroyed. */
export function livingUnit(world: World, id: number | null): Unit | null {
  const unit = id === null ? undefined : world.unitsById.get(id);
  return unit && !unit.wreck ? unit : null;
}

export function addUnit(world: World, unit: Unit): void {
  world.units.push(unit);
  world.unitsById.set(unit.id, unit);
  if (unit.wreck) return;
  world.teams[unit.team].push(unit);
  addSolid(world, unit);
}

/** A building is solid where its model's brushes are, and so is a boss. */
export function addSolid(world: World, { id, foundation, boss, body, model, attitude }: Unit): void {
  if (!foundation && !boss) return;
  const [x, y, z] = body.position;
  const foot = foundation ?? [x, y - body.halfHeightMetres, z];
  world.solids.add(createSolid(world.assets.models[model], foot, attitude.heading, id));
}

/** The team's list is replaced and not edited, so a loop over it is safe. */
export function removeFromTeam(world: World, unit: Unit): void {
  world.teams[unit.team] = world.teams[unit.team].filter((other) => other !== unit);
  if (unit.foundation || unit.boss) world.solids.remove(unit.id, unit.foundation ?? unit.body.position);
}

export function removeGone(world: World): void {
  if (!world.units.some((unit) => unit.isGone)) return;
  for (const unit of world.units.filter(({ isGone }) => isGone)) {
    world.unitsById.delete(unit.id);
    removeFromTeam(world, unit);
  }
  world.units = world.units.filter((unit) => !unit.isGone);
}

export function heightAboveSurface(world: World, { body }: Unit): number {
  return body.position[1] - surfaceHeight(world.relief, body.position[0], body.position[2]);
}
