/** What the map and the 3D picture have in common, so that one overlay and one set of tools serve both. */
import { Shade, type Shading } from "../../editor/shading.ts";
import type { Site } from "../../game/state/site.ts";
import type { Point } from "../../hud/drawing/edge.ts";
import { hex } from "../../math/colour.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface View {
  readonly isMap: boolean;
  /** In CSS pixels. */
  size: Size;
  /** Returns its pixels, of which there are `PIXEL` times fewer each way, or null if it has nothing to show yet. */
  paint(shading: Shading | null): Uint32Array | null;
  /** Null if the site is behind the camera. */
  project(site: Site, heightMetres?: number): Point | null;
  /** Null over the sky. */
  pick(point: Point): Site | null;
  metresPerPixel(site: Site): number;
}

/** The side of one of a view's pixels, in CSS pixels. */
export const PIXEL = 2;

/** By `Shade`. */
const TINTS = [0, hex(0xffd84a), hex(0xff3020), hex(0x08120e)];
/** Stripes tell being shot at from being seen, without the colours too. */
const STRIPE_PIXELS = 5;
const OPAQUE = 0xff000000;

export function gridOf({ width, height }: Size): Size {
  // The kernel works on four columns at a time.
  return { width: 4 * Math.ceil(width / PIXEL / 4), height: Math.ceil(height / PIXEL) };
}

/** The mean of two pixels, all channels at once. */
function halfway(from: number, to: number): number {
  return (((from & 0xfefefe) >> 1) + ((to & 0xfefefe) >> 1)) | OPAQUE;
}

export function tinted(colour: number, shade: number, column: number, row: number): number {
  if (shade === Shade.none) return colour;
  const half = halfway(colour, TINTS[shade]);
  const isStrong = shade === Shade.closed || (shade === Shade.shot && (column + row) % STRIPE_PIXELS === 0);
  return isStrong ? half : halfway(colour, half);
}
