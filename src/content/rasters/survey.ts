/** Heights that are read a part at a time, because there may be too many to hold: a GeoTIFF, or tiles that adjoin. */
import { EQUATOR_METRES } from "../../math/mercator.ts";
import { checkSurveyCells } from "../limits.ts";
import type { Placed, Placement } from "./placement.ts";
import { plainRaster, type Raster, type Reading } from "./raster.ts";

export interface Survey extends Placed, Pick<Reading, "encoding" | "isMetres"> {
  /** The heights where these columns and rows cross, row by row. A void, or a cell beyond the edge, is NaN. */
  sample(columns: readonly number[], rows: readonly number[]): Promise<Float32Array>;
}

/** A map file as it is opened. */
export type OpenMap = Raster | Survey;

/** Tiles with more than this share of their rectangle empty are not of one place. */
const MOST_EMPTY_SHARE = 0.6;
/** The joined grid has at most this many cells for each that the tiles hold, so that small files cannot make a vast one. */
const MOST_ENLARGEMENT = 256;

export function isSurvey(map: OpenMap): map is Survey {
  return "sample" in map;
}

/** `count` whole numbers in a row. */
export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function asSurvey(map: OpenMap, reading?: Reading): Survey {
  if (isSurvey(map)) return map;
  const { width, height, placement } = map;
  const { encoding, isMetres, heights } = reading ?? map.readings[0];
  const sample: Survey["sample"] = async (columns, rows) => {
    const values = heights();
    const picked = new Float32Array(columns.length * rows.length);
    let at = 0;
    for (const row of rows)
      for (const column of columns)
        picked[at++] = column >= 0 && column < width ? values[row * width + column] : NaN;
    return picked;
  };
  return { width, height, placement, encoding, isMetres, sample };
}

export async function asRaster(map: OpenMap): Promise<Raster> {
  if (!isSurvey(map)) return map;
  const { width, height, placement, encoding, isMetres } = map;
  const values = await map.sample(range(width), range(height));
  return plainRaster(map, placement, { encoding, isMetres, heights: () => values.slice() });
}

export type Tile = Survey & { readonly placement: Placement };

function boundsOf({ width, height, placement: { west, north, cellWidth, cellHeight } }: Tile) {
  return { west, north, east: west + width * cellWidth, south: north - height * cellHeight };
}

function areaOf(tile: Tile): number {
  return tile.width * tile.placement.cellWidth * tile.height * tile.placement.cellHeight;
}

/** The share of the larger tile that both cover. */
export function overlapOf(a: Tile, b: Tile): number {
  const [one, other] = [boundsOf(a), boundsOf(b)];
  const across = Math.min(one.east, other.east) - Math.max(one.west, other.west);
  const down = Math.min(one.north, other.north) - Math.max(one.south, other.south);
  return (Math.max(0, across) * Math.max(0, down)) / Math.max(areaOf(a), areaOf(b));
}

/** One survey of all the tiles, on the finest of their grids. Where they overlap, the first that has a height counts. */
export function join(given: readonly Tile[]): Survey & { readonly missingTiles: number } {
  const tiles = acrossTheDateLine(given);
  const { encoding, isMetres } = tiles[0];
  const { units } = tiles[0].placement;
  const projections = new Set(tiles.flatMap(({ placement }) => placement.projection ?? []));
  if (projections.size > 1 || tiles.some(({ placement }) => placement.units !== units))
    throw new Error("they are in different projections, so they cannot be joined");
  const bounds = tiles.map(boundsOf);
  const west = Math.min(...bounds.map((each) => each.west));
  const north = Math.max(...bounds.map((each) => each.north));
  const across = Math.max(...bounds.map((each) => each.east)) - west;
  const down = north - Math.min(...bounds.map((each) => each.south));
  const filledShare = tiles.reduce((sum, tile) => sum + areaOf(tile), 0) / (across * down);
  if (!(filledShare >= 1 - MOST_EMPTY_SHARE))
    throw new Error("they do not lie next to each other. Import one place at a time");
  const cellWidth = Math.min(...tiles.map(({ placement }) => placement.cellWidth));
  const cellHeight = Math.min(...tiles.map(({ placement }) => placement.cellHeight));
  const [width, height] = [Math.round(across / cellWidth), Math.round(down / cellHeight)];
  checkSurveyCells(width, height);
  if (width * height > MOST_ENLARGEMENT * tiles.reduce((sum, tile) => sum + tile.width * tile.height, 0))
    throw new Error("their cells differ too much in size to be joined. Import one at a time");

  const sample: Survey["sample"] = async (columns, rows) => {
    const values = new Float32Array(columns.length * rows.length).fill(NaN);
    for (const tile of tiles) {
      const own = tile.placement;
      const across = within(columns, west - own.west, cellWidth, own.cellWidth, tile.width);
      const down = within(rows, own.north - north, cellHeight, own.cellHeight, tile.height);
      if (across.cells.length === 0 || down.cells.length === 0) continue;
      const part = await tile.sample(across.cells, down.cells);
      let from = 0;
      for (const row of down.places) {
        for (const column of across.places) {
          const at = row * columns.length + column;
          if (Number.isNaN(values[at])) values[at] = part[from];
          from++;
        }
      }
    }
    return values;
  };
  const placement = { units, west, north, cellWidth, cellHeight };
  const missingTiles = Math.max(0, Math.round(tiles.length / filledShare) - tiles.length);
  return { width, height, placement, encoding, isMetres, sample, missingTiles };
}

/** Tiles on both sides of 180° are all counted eastward. */
function acrossTheDateLine(tiles: readonly Tile[]): Tile[] {
  const eastmost = Math.max(...tiles.map(({ placement }) => placement.west));
  return tiles.map((tile) => {
    const { units, west } = tile.placement;
    const turn = { degrees: 360, mercator: EQUATOR_METRES, metres: Infinity }[units];
    return eastmost - west > turn / 2
      ? { ...tile, placement: { ...tile.placement, west: west + turn } }
      : tile;
  });
}

/** Which of the wanted columns (or rows) a tile has: their places in the list, and the tile's own numbers for them. */
function within(wanted: readonly number[], offset: number, size: number, ownSize: number, ownCount: number) {
  const own = wanted.map((cell) => Math.floor((offset + (cell + 0.5) * size) / ownSize));
  const places = [...own.keys()].filter((place) => own[place] >= 0 && own[place] < ownCount);
  return { places, cells: places.map((place) => own[place]) };
}
