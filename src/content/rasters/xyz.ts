/** `.xyz`: a line for each cell of a grid, in any order, with its east, north and height. A cell that is left out is a void. */
import { checkCells } from "../limits.ts";
import { withLikelyUnits } from "./placement.ts";
import { inMetres, metresOrVoid, plainRaster, type Raster } from "./raster.ts";
import { errorAt, notANumber, numberIn } from "./text-numbers.ts";

/** The headings of the columns that are wanted. */
const HEADINGS = [
  /^(?:[xe]\b|east|lon)/i,
  /^(?:[yn]\b|north|lat)/i,
  /^(?:[zh]\b|height|elev|alt|value)/i,
] as const;
const MOST_TITLE_LINES = 30;
/** Points that fill less of their rectangle than this are scattered, not a grid. */
const LEAST_FILLED_SHARE = 0.05;
/** A point may lie this share of a cell from its place, for rounding. */
const MOST_OFFSET = 0.25;
const NOT_A_GRID = "its points do not lie on a regular grid. Turn them into one first, as gdal_grid does";

export function readXyz(bytes: Uint8Array): Raster {
  const [xs, ys, zs] = readColumns(new TextDecoder().decode(bytes));
  if (zs.length === 0) throw new Error("it has no line of three numbers: east, north and height");
  const [east, north] = [axisOf(xs), axisOf(ys)];
  const [width, height] = [east.count, north.count];
  if (zs.length < LEAST_FILLED_SHARE * width * height) throw new Error(NOT_A_GRID);
  checkCells(width, height);
  const values = new Float32Array(width * height).fill(NaN);
  for (const [point, metres] of zs.entries()) {
    const column = (xs[point] - east.least) / east.step;
    const row = height - 1 - (ys[point] - north.least) / north.step;
    if (Math.max(Math.abs(column - Math.round(column)), Math.abs(row - Math.round(row))) > MOST_OFFSET)
      throw new Error(NOT_A_GRID);
    values[Math.round(row) * width + Math.round(column)] = metresOrVoid(metres);
  }
  const placement = withLikelyUnits({
    west: east.least - east.step / 2,
    north: north.least + (height - 0.5) * north.step,
    cellWidth: east.step,
    cellHeight: north.step,
  });
  return plainRaster({ width, height }, placement, inMetres(values));
}

/** Commas part the fields, unless something else does: then they are decimal commas. */
function fieldsOf(line: string): string[] {
  const bare = (fields: readonly string[]): string[] =>
    fields.map((field) => field.replaceAll('"', "").trim());
  if (/[;|]/.test(line)) return bare(line.split(/[;|]/));
  if (line.includes('"')) return bare(line.match(/"[^"]*"|[^\s,"]+/g) ?? []);
  const fields = line.split(/\s*,\s+|\s+/);
  return fields.length >= HEADINGS.length ? fields : bare(line.split(","));
}

function readColumns(text: string): number[][] {
  const columns: number[][] = HEADINGS.map(() => []);
  let order = [...HEADINGS.keys()];
  let titleLines = 0;
  let fieldCount: number | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (/^[\s,;"]*(?:#|$)/.test(line)) continue;
    const fields = fieldsOf(line.trim());
    // An empty height is a void.
    const numbers = order.map((at, axis) =>
      axis === 2 && fields[at] === "" ? NaN : numberIn(fields[at] ?? ""),
    );
    const fault = numbers.findIndex((value, axis) => value === null || (axis < 2 && !Number.isFinite(value)));
    if (fault < 0) {
      // A separator of thousands would pass for the end of the height.
      fieldCount ??= fields.length;
      if (fields.length !== fieldCount && fields.at(-1) !== "")
        throw errorAt(text, index, `it has ${fields.length} fields, and the lines before it ${fieldCount}`);
      for (const [axis, column] of columns.entries()) column.push(numbers[axis] as number);
    } else if (
      columns[0].length > 0 ||
      numbers.filter(Number.isFinite).length > 1 ||
      ++titleLines > MOST_TITLE_LINES
    ) {
      throw notANumber(fields[order[fault]] ?? "the end of the line", text, index);
    } else {
      const named = HEADINGS.map((heading) => fields.findIndex((field) => heading.test(field)));
      if (!named.includes(-1)) order = named;
    }
  }
  return columns;
}

/** Coordinates are rounded, so the cells are counted gap by gap, and the step follows from the whole span. */
function axisOf(coordinates: readonly number[]): { least: number; step: number; count: number } {
  const distinct = Float64Array.from(new Set(coordinates)).sort();
  const gaps = distinct.slice(1).map((value, before) => value - distinct[before]);
  const usual = gaps.toSorted()[gaps.length >> 1];
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / usual), 0);
  return { least: distinct[0], step: (distinct[gaps.length] - distinct[0]) / steps, count: steps + 1 };
}
