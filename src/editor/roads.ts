/** The operation's road finder, between any two places of the wrapping world. */
import type { Site } from "../game/state/site.ts";
import { UNITS, type UnitKind } from "../game/tables/unit-table.ts";
import { wrap } from "../math/wrap.ts";
import { distance, endOf, straighten } from "../operation/ground/geometry.ts";
import { findFlightPath, findTrack, flood } from "../operation/ground/paths.ts";
import {
  cellAt,
  Ground,
  isOpen,
  type Medium,
  onWarMap,
  SIDE,
  SURVEY_METRES,
  type Survey,
  surveyOf,
} from "../operation/ground/survey.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { middleOf } from "./handles.ts";
import { Shade, type Shading } from "./shading.ts";

/** Points are close, because a unit makes for the point after the one nearest to it. */
const TRACK = { toleranceMetres: 3, longestMetres: 90 } as const;
const AIRWAY = { toleranceMetres: 25, longestMetres: 400 } as const;
const NEAR_ENOUGH_METRES = 120;
const NOT_BUSY = new Uint8Array(SIDE * SIDE);

export interface Road {
  /** They are not wrapped. There are none if there is nowhere to start from. */
  readonly sites: readonly Site[];
  readonly arrives: boolean;
}

function surveyAround(terrain: Terrain, middle: Site): Survey {
  const [x, z] = [middle.x, middle.z].map(
    (metres) => (Math.round(metres / SURVEY_METRES) - SIDE / 2) * SURVEY_METRES,
  );
  return surveyOf(terrain, { x, z });
}

function mediumOf(kind: UnitKind): Medium {
  return UNITS[kind].role === "boat" ? Ground.deep : Ground.firm;
}

/** Shades the ground that this kind of unit cannot cross or, with `isStart`, cannot reach from the nearest place to start. */
export function openGround(
  terrain: Terrain,
  kind: UnitKind,
  site: Site,
  isStart: boolean,
): (Shading & { readonly start?: Site }) | undefined {
  if (UNITS[kind].role === "aircraft") return undefined;
  const survey = surveyAround(terrain, site);
  const isPassable = (cell: number): boolean => isOpen(survey, cell, mediumOf(kind));
  const from = onWarMap(survey.corner, site);
  const [start] = isStart ? findTrack(survey, mediumOf(kind), from, from, NOT_BUSY) : [];
  const reached = start && flood(cellAt(survey, start), isPassable, Infinity);
  const shades = new Uint8Array(SIDE * SIDE).map((_, cell) =>
    (reached ? reached.has(cell) : isPassable(cell)) ? Shade.none : Shade.closed,
  );
  return {
    start,
    shadeAt(x, z) {
      const column = Math.floor(wrap(x - survey.corner.x) / SURVEY_METRES);
      const row = Math.floor(wrap(z - survey.corner.z) / SURVEY_METRES);
      return column < SIDE && row < SIDE ? shades[row * SIDE + column] : Shade.none;
    },
  };
}

/** A way that this kind of unit can keep to: by land, by water, or low through the hills. */
export function findWay(terrain: Terrain, kind: UnitKind, from: Site, to: Site): Road {
  const survey = surveyAround(terrain, middleOf([from, to]));
  const [start, end] = [from, to].map((site) => onWarMap(survey.corner, site));
  const { role } = UNITS[kind];
  const path =
    role === "aircraft"
      ? findFlightPath(survey, start, end)
      : findTrack(survey, mediumOf(kind), start, end, NOT_BUSY);
  const { toleranceMetres, longestMetres } = role === "aircraft" ? AIRWAY : TRACK;
  const sites = path.length > 1 ? straighten(path, toleranceMetres, longestMetres) : [];
  return { sites, arrives: sites.length > 0 && distance(endOf(sites), end) < NEAR_ENOUGH_METRES };
}
