/** The Earth as an atlas, read from Terrarium tiles. A square's `x` is its longitude, and its `y` its latitude. */
import pMap from "p-map";
import { parallelMetres, project, unproject } from "../../math/mercator.ts";
import { clamp, modulo } from "../../math/scalar.ts";
import { resampleWindow, TENT } from "../../terrain/fitting/fit.ts";
import type { Patch } from "../../terrain/places/patch.ts";
import type { Place } from "../../terrain/terrain.ts";
import { TILES } from "../rasters/picture.ts";
import { readPng } from "../rasters/png.ts";
import { isOnEarth, type Picture, tabulate } from "../rasters/raster.ts";
import { hostOf } from "../servers.ts";
import { type Atlas, type Origin, type ReadOptions, SIZES, type Square } from "./atlas.ts";
import { creditFor } from "./credit.ts";
import { MissingError, type RequestOptions, type RetryPolicy, request } from "./request.ts";
import { describeCoordinates, MOST_LATITUDE, rounded } from "./where.ts";

const TILE_CELLS = 256;
/** The zoom is the first that gives a patch this many cells a side. */
const LEAST_CELLS = { map: 190, ground: 500 } as const;
const DEEPEST_ZOOM = 15;
/** Most land is surveyed no finer than this, whatever the zoom. */
const SURVEY_METRES = 30;
const TILES_AT_ONCE = 4;
/** Each takes a quarter of a megabyte. */
const MOST_CACHED = 120;
/** A missing tile is made from a quarter of its parent, or of a parent up to this many levels above. */
const MOST_LEVELS_UP = 2;
/** The filter that resamples a patch reaches this far past its window. */
const SPARE_CELLS = 3;

export function squareOf({ latitude, longitude, kilometres }: Place): Square {
  return { x: longitude, y: latitude, kilometres };
}

function placeOf({ x, y, kilometres }: Square): Place {
  return { latitude: y, longitude: x, kilometres };
}

export class Earth implements Atlas {
  readonly sizes = SIZES;
  private readonly cache = new Map<string, Float32Array>();

  constructor(
    private readonly tiles: string,
    private readonly retryPolicy?: RetryPolicy,
  ) {}

  moved(square: Square, eastMetres: number, southMetres: number): Square {
    const { x, y } = project(placeOf(square));
    const worldMetres = parallelMetres(square.y);
    const { latitude, longitude } = unproject({
      x: x + eastMetres / worldMetres,
      y: y + southMetres / worldMetres,
    });
    return squareOf({
      ...square,
      ...rounded({ latitude: clamp(latitude, -MOST_LATITUDE, MOST_LATITUDE), longitude }),
    });
  }

  offset(from: Square, to: Square): [east: number, south: number] {
    const [start, end] = [project(placeOf(from)), project(placeOf(to))];
    const worldMetres = parallelMetres(from.y);
    return [(modulo(end.x - start.x + 0.5, 1) - 0.5) * worldMetres, (end.y - start.y) * worldMetres];
  }

  describe(square: Square): string {
    return describeCoordinates(placeOf(square));
  }

  originOf(square: Square): Required<Origin> {
    return { place: placeOf(square), credit: creditFor(this.tiles) };
  }

  async read(square: Square, metres: number, options: ReadOptions): Promise<Patch> {
    const centre = placeOf(square);
    const share = metres / parallelMetres(centre.latitude);
    let zoom = 0;
    while (
      zoom < DEEPEST_ZOOM &&
      share * (TILE_CELLS << zoom) < LEAST_CELLS[options.isForMap ? "map" : "ground"]
    )
      zoom++;
    const span = share * (TILE_CELLS << zoom);
    const { x, y } = project(centre);
    const [west, north] = [x, y].map((middle) => middle * (TILE_CELLS << zoom) - span / 2);
    const [left, top] = [west, north].map((edge) => Math.floor(edge) - SPARE_CELLS);
    const side = Math.ceil(span) + 1 + 2 * SPARE_CELLS;
    const tilesOver = (first: number): number[] => {
      const [from, to] = [first, first + side - 1].map((cell) => Math.floor(cell / TILE_CELLS));
      return Array.from({ length: to - from + 1 }, (_, count) => from + count);
    };
    // Past the last row of tiles there are only voids. Past the last column, the first comes round again.
    const rows = tilesOver(top).filter((row) => row >= 0 && row < 1 << zoom);
    const wanted = rows.flatMap((row) => tilesOver(left).map((column) => [column, row]));

    const values = new Float32Array(side * side).fill(NaN);
    let done = 0;
    // When one tile fails, the others stop too.
    const stopping = new AbortController();
    const { signal } = stopping;
    const stop = (): void => stopping.abort();
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", stop, { signal });
    const paste = async ([column, row]: number[]): Promise<void> => {
      const tile = await this.tile(zoom, modulo(column, 1 << zoom), row, {
        signal,
        retryPolicy: this.retryPolicy,
      });
      const [east, south] = [column * TILE_CELLS - left, row * TILE_CELLS - top];
      const [from, to] = [Math.max(0, -east), Math.min(TILE_CELLS, side - east)];
      for (let line = Math.max(0, -south); line < Math.min(TILE_CELLS, side - south); line++)
        values.set(
          tile.subarray(line * TILE_CELLS + from, line * TILE_CELLS + to),
          (south + line) * side + east + from,
        );
      options.onProgress?.(++done / wanted.length);
    };
    await pMap(wanted, paste, { concurrency: TILES_AT_ONCE, signal }).finally(stop);
    const window = { left: west - left, top: north - top, columns: span, rows: span };
    return { width: side, height: side, values, window, metres, centre, surveyMetres: SURVEY_METRES };
  }

  private async tile(
    zoom: number,
    x: number,
    y: number,
    options: RequestOptions,
    levelsUp = 0,
  ): Promise<Float32Array> {
    const address = this.tiles
      .replaceAll("{z}", String(zoom))
      .replaceAll("{x}", String(x))
      .replaceAll("{y}", String(y));
    const tile =
      this.cache.get(address) ??
      (await request(address, readTile, options).catch(async (cause) => {
        if (!(cause instanceof MissingError)) throw cause;
        if (zoom === 0 || levelsUp === MOST_LEVELS_UP)
          throw new Error(
            `${hostOf(address)} has no heights here: a tile is missing, or the server refuses it.`,
            { cause },
          );
        const half = TILE_CELLS / 2;
        const parent = await this.tile(zoom - 1, x >> 1, y >> 1, options, levelsUp + 1);
        return partOf(parent, TILE_CELLS, (x & 1) * half, (y & 1) * half, half);
      }));
    this.cache.set(address, tile);
    if (this.cache.size > MOST_CACHED) this.cache.delete([...this.cache.keys()][0]);
    return tile;
  }
}

/** A square part of a tile of any size, as a tile of the usual one. */
function partOf(values: Float32Array, side: number, left: number, top: number, cells: number): Float32Array {
  return resampleWindow(
    { width: side, height: side, values },
    { left, top, columns: cells, rows: cells },
    TILE_CELLS,
    TENT,
  );
}

function readTile(bytes: Uint8Array): Float32Array {
  let picture: Picture;
  try {
    picture = readPng(bytes);
  } catch (cause) {
    throw new Error("a damaged tile", { cause });
  }
  const { width, height, channels, samples, white } = picture;
  const values = tabulate(width * height, (cell) => {
    const at = cell * channels;
    const metres = TILES.terrarium(samples[at], samples[at + 1], samples[at + 2]);
    return isOnEarth(metres) ? metres : NaN;
  });
  if (channels < 3 || white !== 255 || width !== height || values.every(Number.isNaN))
    throw new Error("a picture that is not a Terrarium tile");
  return width === TILE_CELLS ? values : partOf(values, width, 0, 0, width);
}
