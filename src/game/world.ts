/** The state of one flight. It is changed only by `step`; entities refer to each other by id. */
import { createRandom, type Random } from "../math/random.ts";
import type { Vec3 } from "../math/vector.ts";
import { boxAround, brushesOf } from "../models/bounds.ts";
import type { Model } from "../models/model.ts";
import { Grid } from "../physics/grid.ts";
import { type SolidGrid, solidsOf } from "../physics/solid-grid.ts";
import type { Relief, Terrain } from "../terrain/terrain.ts";
import { type Woods, woodsOf } from "../terrain/woods.ts";
import type { Debris } from "./debris.ts";
import { DIFFICULTIES, type Difficulty, type DifficultyName } from "./difficulty.ts";
import type { GameEvent } from "./events.ts";
import type { Mission } from "./missions/mission.ts";
import type { Team, Unit } from "./unit.ts";
import type { Shot } from "./weapons/shots.ts";

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;
/** Crews look and decide ten times a second, each on a tick of its own so that the work is spread. */
export const STEPS_PER_DECISION = 6;
export const DECISION_SECONDS = STEPS_PER_DECISION * STEP_SECONDS;

/** All that is fixed before a flight starts. */
export interface Setup {
  readonly terrain: Terrain;
  readonly models: Readonly<Record<string, Model>>;
  readonly seed: number;
  readonly difficulty: DifficultyName;
}

export interface Site {
  readonly x: number;
  readonly z: number;
}

/** The player's record, for the HUD and the summary. */
export interface Tally {
  score: number;
  kills: number;
  shotsFired: number;
  shotsHit: number;
  damageTaken: number;
  unseenSeconds: number;
}

export interface World {
  tick: number;
  readonly random: Random;
  readonly difficulty: Difficulty;
  readonly models: Setup["models"];
  /** Its own copy of the heights, so that craters never outlast the flight. */
  readonly relief: Relief;
  readonly solids: SolidGrid;
  readonly woods: Woods;
  /** The plots whose trees have been cleared or blown down. */
  readonly felled: Set<number>;
  /** Roads and yards, as discs of cleared ground: those laid in the last step, or else before the first. */
  readonly paving: (Site & { readonly radiusMetres: number })[];
  readonly wind: Vec3;
  /** The living and the wrecked. */
  units: Unit[];
  readonly unitsById: Map<number, Unit>;
  /** The living, by side. */
  readonly teams: Record<Team, Unit[]>;
  readonly grid: Grid<Unit>;
  shots: Shot[];
  debris: Debris[];
  lastId: number;
  /** The unit that `step`'s command flies. Its wreck is never cleared away. */
  playerId: number;
  mission: Mission | null;
  /** An enemy farther than this has an arrow only while it sees the player. */
  arrowMetres: number;
  outcome: "won" | "lost" | null;
  readonly tally: Tally;
  /** What happened in the last step. */
  events: GameEvent[];
}

export function createWorld({ terrain, models, seed, difficulty }: Setup): World {
  return {
    tick: 0,
    random: createRandom(seed),
    difficulty: DIFFICULTIES[difficulty],
    models,
    relief: { heights: terrain.heights.slice(), waterLevelMetres: terrain.waterLevelMetres },
    solids: solidsOf(terrain, models),
    woods: woodsOf(terrain, (model) => boxAround(brushesOf(models[model])).high[1]),
    felled: new Set(),
    paving: [],
    wind: [0, 0, 0],
    units: [],
    unitsById: new Map(),
    teams: { friend: [], foe: [], neutral: [] },
    grid: new Grid(),
    shots: [],
    debris: [],
    lastId: 0,
    playerId: 0,
    mission: null,
    arrowMetres: Infinity,
    outcome: null,
    tally: { score: 0, kills: 0, shotsFired: 0, shotsHit: 0, damageTaken: 0, unseenSeconds: 0 },
    events: [],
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

export function playerOf(world: World): Unit {
  const player = world.unitsById.get(world.playerId);
  if (!player) throw new Error("This world has no player.");
  return player;
}

/** A reference goes empty when its unit dies. */
export function livingUnit(world: World, id: number | null): Unit | null {
  const unit = id === null ? undefined : world.unitsById.get(id);
  return unit && !unit.wreck ? unit : null;
}
