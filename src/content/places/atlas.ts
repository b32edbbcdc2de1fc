/** Ground that is too wide to fly whole, from which the player chooses a square: the Earth, or a large survey. */
import type { Patch } from "../../terrain/places/patch.ts";
import { SURVEYED_SHARE } from "../../terrain/places/seam.ts";
import type { Terrain } from "../../terrain/terrain.ts";

/** Its middle is in the atlas's own units. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly kilometres: number;
}

export interface ReadOptions {
  readonly signal?: AbortSignal;
  /** Coarse heights will do, as they are only to be drawn. */
  readonly isForMap?: boolean;
  onProgress?(share: number): void;
}

/** What a terrain's description says of where it came from. */
export type Origin = Pick<Terrain, "place" | "credit">;

export interface Atlas {
  /** The sizes that a square may have, in kilometres. */
  readonly sizes: readonly number[];
  /** It stops at the atlas's edge. */
  moved(square: Square, eastMetres: number, southMetres: number): Square;
  /** From the middle of one square to that of another, in metres east and south. */
  offset(from: Square, to: Square): [east: number, south: number];
  /** The ground about a square's middle, `metres` across. */
  read(square: Square, metres: number, options: ReadOptions): Promise<Patch>;
  describe(square: Square): string;
  originOf(square: Square): Origin;
}

export const KILOMETRES = { least: 5, most: 40, usual: 12 } as const;
export const SIZES: readonly number[] = [
  KILOMETRES.least,
  6,
  8,
  10,
  KILOMETRES.usual,
  16,
  20,
  25,
  32,
  KILOMETRES.most,
];

/** All that a terrain of this square is made from. */
export function readGround(atlas: Atlas, square: Square, options: ReadOptions = {}): Promise<Patch> {
  return atlas.read(square, 1000 * square.kilometres * SURVEYED_SHARE, options);
}
