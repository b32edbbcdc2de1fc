/** The state of one flight. It is plain data, changed only by `step`; entities refer to each other by id. */
import type { Random } from "../math/random.ts";
import type { Vec3 } from "../math/vector.ts";
import { Grid } from "../physics/grid.ts";
import type { Relief } from "../terrain/terrain.ts";
import type { GameEvent } from "./events.ts";
import type { Unit } from "./unit.ts";
import type { Shot } from "./weapons/shots.ts";

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** The player's record, for the HUD and the summary. */
export interface Tally {
  score: number;
  kills: number;
  shotsFired: number;
  shotsHit: number;
  damageTaken: number;
}

export interface Mission {
  /** Runs at the end of each step, and may read that step's events. */
  advance(world: World): void;
}

export interface World {
  tick: number;
  readonly random: Random;
  /** Its own copy of the heights, so that craters never outlast the flight. */
  readonly relief: Relief;
  readonly wind: Vec3;
  /** The living and the wrecked. */
  units: Unit[];
  readonly unitsById: Map<number, Unit>;
  readonly grid: Grid<Unit>;
  shots: Shot[];
  lastId: number;
  /** The unit that `step`'s command flies. Its wreck is never cleared away. */
  playerId: number;
  mission: Mission | null;
  outcome: "won" | "lost" | null;
  readonly tally: Tally;
  /** What happened in the last step. */
  events: GameEvent[];
}

export function createWorld(relief: Relief, random: Random): World {
  return {
    tick: 0,
    random,
    relief: { heights: relief.heights.slice(), waterLevelMetres: relief.waterLevelMetres },
    wind: [0, 0, 0],
    units: [],
    unitsById: new Map(),
    grid: new Grid(),
    shots: [],
    lastId: 0,
    playerId: 0,
    mission: null,
    outcome: null,
    tally: { score: 0, kills: 0, shotsFired: 0, shotsHit: 0, damageTaken: 0 },
    events: [],
  };
}

export function secondsOf(world: World): number {
  return world.tick * STEP_SECONDS;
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
