/** What the player has achieved, and how two accounts of it become one: by the best of each field. */
import * as v from "valibot";
import { MEDALS, type Medal } from "../game/missions/scripted/medals.ts";
import { STEP_SECONDS } from "../game/state/world.ts";
import { type ById, byId, mergeTables, table } from "./by-id.ts";
import { fieldPath, fields, type SaveFormat } from "./save-format.ts";

export interface MissionBest {
  medal: Medal;
  score: number;
  seconds: number;
}

export interface HuntBest {
  score: number;
  wave: number;
}

export interface Progress {
  readonly missions: ById<MissionBest>;
  /** By terrain. */
  readonly hunts: ById<HuntBest>;
}

const Figure = v.pipe(v.number("must be a number"), v.finite("must be a finite number"));
const Amount = v.pipe(Figure, v.minValue(0, "must not be negative"));
const Mission = fields({
  medal: v.picklist(MEDALS, `must be one of ${MEDALS.join(", ")}`),
  score: Figure,
  seconds: Amount,
});
const Hunt = fields({ score: Figure, wave: v.pipe(Amount, v.integer("must be a whole number")) });

/** What a flight can end with, by a wide margin, and which of two figures is the better. */
const FIGURES = {
  score: { least: -Infinity, most: 1e9, better: Math.max },
  seconds: { least: STEP_SECONDS, most: Infinity, better: Math.min },
  wave: { least: 0, most: 1e4, better: Math.max },
} as const;
type FigureName = keyof typeof FIGURES;

function isPossible(name: FigureName, figure: number): boolean {
  return figure >= FIGURES[name].least && figure <= FIGURES[name].most;
}

/** A stored save may hold an impossible figure. It must still open, so the figure gives way to any real one. */
export function bestFigure(name: FigureName, a: number, b: number): number {
  if (isPossible(name, a) === isPossible(name, b)) return FIGURES[name].better(a, b);
  return isPossible(name, a) ? a : b;
}

/** Names the first figure that no flight could end with, in a clause that follows "because". */
export function whyImpossible(progress: Progress): string | null {
  for (const table of ["missions", "hunts"] as const)
    for (const [id, best] of Object.entries(progress[table]))
      for (const name of Object.keys(FIGURES) as FigureName[])
        if (name in best && !isPossible(name, best[name]))
          return `${fieldPath(`${table}.${id}.${name}`)} is ${best[name]}, which no flight can end with`;
  return null;
}

function bestMission(a: MissionBest, b: MissionBest): MissionBest {
  return {
    medal: MEDALS[Math.max(MEDALS.indexOf(a.medal), MEDALS.indexOf(b.medal))],
    score: bestFigure("score", a.score, b.score),
    seconds: bestFigure("seconds", a.seconds, b.seconds),
  };
}

function bestHunt(a: HuntBest, b: HuntBest): HuntBest {
  return { score: bestFigure("score", a.score, b.score), wave: bestFigure("wave", a.wave, b.wave) };
}

export const PROGRESS: SaveFormat<Progress> = {
  name: "progress",
  version: 1,
  schema: fields({ missions: table(Mission), hunts: table(Hunt) }),
  empty: { missions: byId([]), hunts: byId([]) },
  merge: (a, b) => ({
    missions: mergeTables(a.missions, b.missions, bestMission),
    hunts: mergeTables(a.hunts, b.hunts, bestHunt),
  }),
};
