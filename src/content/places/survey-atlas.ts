/** A large survey as an atlas. A square's `x` and `y` are its column and row. */
import { clamp } from "../../math/scalar.ts";
import { extentOf } from "../../terrain/fitting/voids.ts";
import type { Patch } from "../../terrain/places/patch.ts";
import { cellMetresOf, centreOf, type Placed } from "../rasters/placement.ts";
import { range, type Survey } from "../rasters/survey.ts";
import { type Atlas, KILOMETRES, SIZES, type Square } from "./atlas.ts";
import { describeCoordinates } from "./where.ts";

/** About the most cells a side that are read for the map of the whole survey, and for a square's ground. */
const MOST_CELLS = { overview: 1400, ground: 1300 } as const;
/** So many squares a side are compared, each by so many heights a side. */
const SEARCH = { squares: 15, probes: 16 } as const;
/** With coarser cells, a square would hold too few. */
const COARSEST_CELL_METRES = 150;
/** Levels of no known size are taken to span this height, from a little above the sea. */
const ASSUMED_METRES = { floor: 100, span: 1200 } as const;

/** `read` is `SurveyReader.read`, wherever that runs. */
export function surveyAtlas(survey: Placed, read: SurveyReader["read"]): Atlas {
  const cell = cellMetresOf(survey);
  const widest = Math.floor(Math.min(survey.width * cell.width, survey.height * cell.height)) / 1000;
  const fitting = SIZES.filter((kilometres) => kilometres <= widest);
  const within = (middle: number, cells: number, half: number): number =>
    clamp(middle, Math.min(half, cells / 2), Math.max(cells - half, cells / 2));
  return {
    sizes: fitting.length > 0 ? fitting : [widest],
    moved: ({ x, y, kilometres }, eastMetres, southMetres) => ({
      x: within(x + eastMetres / cell.width, survey.width, (500 * kilometres) / cell.width),
      y: within(y + southMetres / cell.height, survey.height, (500 * kilometres) / cell.height),
      kilometres,
    }),
    offset: (from, to) => [(to.x - from.x) * cell.width, (to.y - from.y) * cell.height],
    read: (square, metres, { isForMap }) => read(square, metres, isForMap === true),
    describe(square) {
      const centre = middleOf(survey, square);
      return centre
        ? describeCoordinates(centre)
        : `Column ${Math.round(square.x)}, row ${Math.round(square.y)}`;
    },
    originOf: () => ({}),
  };
}

export function middleSquare(survey: Placed, { sizes }: Atlas): Square {
  const kilometres = Math.min(KILOMETRES.usual, sizes[sizes.length - 1]);
  return { x: survey.width / 2, y: survey.height / 2, kilometres };
}

/** The square of the most rugged land, of a grid of them over the whole survey. */
export async function bestSquare(survey: Placed, atlas: Atlas): Promise<Square> {
  const middle = middleSquare(survey, atlas);
  const { kilometres } = middle;
  const { values, width, height, window } = await atlas.read(middle, 1000 * kilometres, { isForMap: true });
  const across = (at: number, count: number): number => ((at % count) + 0.5) / count;
  const down = (at: number, count: number): number => across(Math.floor(at / count), count);
  const reliefOf = ({ x, y }: Square): number => {
    const heights = range(SEARCH.probes * SEARCH.probes).map((at) => {
      const column = (x * width) / survey.width + (across(at, SEARCH.probes) - 0.5) * window.columns;
      const row = (y * height) / survey.height + (down(at, SEARCH.probes) - 0.5) * window.rows;
      return values[Math.floor(row) * width + Math.floor(column)];
    });
    return heights.reduce((sum, metres, at) => sum + (Math.abs(metres - heights[at - 1]) || 0), 0);
  };
  return range(SEARCH.squares * SEARCH.squares)
    .map((at) => ({
      x: across(at, SEARCH.squares) * survey.width,
      y: down(at, SEARCH.squares) * survey.height,
    }))
    .map((place) => atlas.moved({ ...place, kilometres }, 0, 0))
    .reduce((best, square) => (reliefOf(square) > reliefOf(best) ? square : best), middle);
}

/** Whether the player may want a part of it, and not the whole. */
export function hasRoomForSquares(survey: Placed): boolean {
  const cell = cellMetresOf(survey);
  const metres = Math.min(survey.width * cell.width, survey.height * cell.height);
  return survey.placement !== null && metres > 1500 * KILOMETRES.least && cell.height < COARSEST_CELL_METRES;
}

function middleOf({ placement }: Placed, { x, y }: Square): Patch["centre"] {
  return centreOf({ width: 2 * x, height: 2 * y, placement });
}

export class SurveyReader {
  private overview: Promise<Float32Array> | undefined;

  constructor(private readonly survey: Survey) {}

  readonly read = async (square: Square, metres: number, isForMap: boolean): Promise<Patch> => {
    const { survey } = this;
    const cell = cellMetresOf(survey);
    const [columns, rows] = [metres / cell.width, metres / cell.height];
    const [left, top] = [square.x - columns / 2, square.y - rows / 2];
    const most = Math.max(...(isForMap ? [survey.width, survey.height] : [columns, rows]));
    const stride = Math.ceil(most / MOST_CELLS[isForMap ? "overview" : "ground"]);
    const [xs, ys] = isForMap
      ? [spaced(0, survey.width, stride), spaced(0, survey.height, stride)]
      : [spaced(left, columns + stride, stride), spaced(top, rows + stride, stride)];
    if (isForMap) this.overview ??= survey.sample(xs, ys);
    const values = isForMap && this.overview ? (await this.overview).slice() : await survey.sample(xs, ys);
    if (!survey.isMetres) assumeMetres(values);
    // A sample stands for the cells around it.
    const placeOf = (edge: number, first: number): number => (edge - first - 0.5) / stride + 0.5;
    return {
      width: xs.length,
      height: ys.length,
      values,
      window: {
        left: placeOf(left, xs[0]),
        top: placeOf(top, ys[0]),
        columns: columns / stride,
        rows: rows / stride,
      },
      metres,
      centre: middleOf(survey, square),
      surveyMetres: cell.height,
    };
  };
}

function spaced(from: number, span: number, stride: number): number[] {
  return range(Math.ceil(span / stride)).map((count) => Math.floor(from) + count * stride);
}

function assumeMetres(values: Float32Array): void {
  const { min, max } = extentOf(values);
  for (let cell = 0; cell < values.length; cell++)
    values[cell] = ASSUMED_METRES.floor + (ASSUMED_METRES.span * (values[cell] - min)) / (max - min || 1);
}
