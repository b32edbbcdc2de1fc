/** The state of each kind of mission. The functions that advance it are in `missions/`. */
import type { MissionFile, RadioLine } from "../spec/mission-format.ts";
import type { UnitKind } from "../tables/unit-table.ts";
import type { Site } from "./site.ts";

export type MissionState = { readonly type: "free" } | HuntState | ScriptState;

export interface HuntState {
  readonly type: "hunt";
  wave: number;
  nextWaveSeconds: number;
  isCleared: boolean;
  /** The groups of this wave that are still to come, in order. */
  arriving: Group[];
  arrivedSeconds: number;
  /** When a player last had an enemy near or was closing on one, and how near that was. */
  busySeconds: number;
  nearestMetres: number;
  /** Kills by missile ambush, of which every few earn a crate. */
  ambushes: number;
  /** Crates that are about to fall, in order. */
  readonly drops: { readonly site: Site; readonly tick: number }[];
  readonly lesson: Lesson;
}

/** Enemies that arrive together. A `column` travels, and the others are laid out to a plan. */
export interface Group {
  readonly layout: "column" | "base" | "missileSite";
  readonly kinds: readonly UnitKind[];
}

/** How far Hunt's opening has got. */
export interface Lesson {
  stage: "start" | "shoot" | "wait" | "duck" | "ambush" | "done";
  stageSeconds: number;
  tipUntilSeconds: number;
  launcherId: number | null;
  /** The nearest cover, while the missile is coming. */
  cover: Site | null;
}

/** A mission that is run from a file. The file itself is in the flight's spec. */
export interface ScriptState {
  readonly type: "mission";
  /** How many objectives have been met. */
  met: number;
  objective: ObjectiveState;
  /** One for each of the file's units. */
  readonly roster: readonly RosterRecord[];
  /** Indexes of the triggers that have not fired, and of those that are waiting out their delay. */
  armed: number[];
  due: { readonly trigger: number; readonly tick: number }[];
  /** For each seat, the tick at which it passed each gate of the mission. */
  readonly splits: number[][];
  wind: MissionFile["wind"];
  readonly radio: { line: RadioLine | null; waiting: RadioLine[]; untilTick: number };
}

/** What has become of one of a file's units. It outlasts the unit. */
export interface RosterRecord {
  /** Null while it is in reserve. */
  unitId: number | null;
  isDestroyed: boolean;
  /** Where it was destroyed. */
  wreckSite: Site | null;
  hasArrived: boolean;
  /** How far along the work on it is, from 0 to 1: scouting it, or taking it aboard. */
  progress: number;
  /** More of its kind, which stand by it because there is more than one seat. No objective counts them. */
  readonly extraIds: number[];
}

/** The current objective. */
export interface ObjectiveState {
  readonly index: number;
  seconds: number;
  /** It is met when nothing is left. */
  left: number;
  /** How far along a task that takes time is, from 0 to 1. */
  progress: number;
  hasMadeHeadway: boolean;
  /** For each seat, how many of the objective's waypoints it has passed. */
  readonly passed: number[];
  /** And how many of its gates. */
  readonly gates: number[];
  /** The share of its run that the leading quarry of an intercept has behind it, and the length of that run. */
  escapeShare: number | null;
  escapeRunMetres: number;
  /** How long everything that it waits for has been in reserve or parked. */
  lullSeconds: number;
  /** How long an escort has got no nearer than `leastToGoMetres`, with `idleCount` of it parked. */
  stuckSeconds: number;
  leastToGoMetres: number;
  idleCount: number;
}
