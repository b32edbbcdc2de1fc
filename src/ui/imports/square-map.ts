/** A shaded map with the chosen square in its middle, north up. Dragging moves the square, and the wheel sizes it. */
import type { Square } from "../../content/places/atlas.ts";
import { channel, colourRamp, hex, mixPixels, pixel } from "../../math/colour.ts";
import { clamp, smoothstep } from "../../math/scalar.ts";
import { resampleWindow, TENT } from "../../terrain/fitting/fit.ts";
import { extentOf } from "../../terrain/fitting/voids.ts";
import { type Country, climateOf } from "../../terrain/places/climate.ts";
import { findLakes } from "../../terrain/places/lakes.ts";
import { cellMetresOf, type Patch } from "../../terrain/places/patch.ts";
import { h, picture, putPixels } from "../dom.ts";

/** The map is this many times as wide as the square. */
export const MAP_SHARE = 1.6;

/** The stylesheet shows each as one dot of fine print. */
const PIXELS = 128;
const LAND: Readonly<Record<Country, readonly number[]>> = {
  temperate: [0x4c8844, 0x7c9c50, 0xb0a070],
  tropical: [0x58a048, 0x2c7838, 0x7c9c50],
  "red-rock": [0x984830, 0xc07848, 0xd8b888],
  "sand-sea": [0xd8bc80, 0xc89458, 0x98704c],
  volcanic: [0x607c40, 0x686058, 0x805044],
};
const COLOURS = {
  sea: hex(0x2a6c90),
  snow: hex(0xe0e8f0),
  dark: hex(0x08120e),
  frame: hex(0xffd84a),
} as const;
/** It is lit from the north-west, as maps are. Gentle land is shaded as if it rose by `leastRise` of its width. */
const LIGHT = { onFlat: 1, bySlope: 0.5, steepness: 1.4, leastRise: 0.07, mostGain: 8 } as const;
const SNOW_FADE_METRES = 250;
const OUTSIDE_DIMMING = 0.45;
/** A wheel sends many small turns. */
const WHEEL_PIXELS_PER_SIZE = 80;

/** Heights that were read about the middle of a square. */
export interface ReadMap {
  readonly patch: Patch;
  readonly square: Square;
}

export interface MapActions {
  move(eastMetres: number, southMetres: number): void;
  resize(by: number): void;
}

export class SquareMap {
  private readonly canvas = picture(
    new Uint32Array(PIXELS * PIXELS),
    PIXELS,
    "A map of the square, north up",
  );
  readonly root = h("div.square-map", this.canvas);
  private metres = 0;
  private shaded: { patch: Patch; colours: Uint32Array } | null = null;

  constructor(actions: MapActions) {
    const { canvas } = this;
    let last = { x: 0, y: 0 };
    let turned = 0;
    canvas.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      canvas.setPointerCapture(pointerId);
      last = { x: clientX, y: clientY };
    });
    canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      const metresPerPixel = this.metres / canvas.clientWidth;
      actions.move((last.x - clientX) * metresPerPixel, (last.y - clientY) * metresPerPixel);
      last = { x: clientX, y: clientY };
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < WHEEL_PIXELS_PER_SIZE) return;
      actions.resize(Math.sign(turned));
      turned = 0;
    });
  }

  /** `offset` is from the middle of the map that was read to that of the square, in metres east and south. */
  draw(patch: Patch | undefined, kilometres: number, [east, south]: readonly number[]): void {
    this.metres = 1000 * kilometres * MAP_SHARE;
    if (patch && patch !== this.shaded?.patch) this.shaded = { patch, colours: shade(patch) };
    const pixels = patch && this.shaded ? this.crop(patch, this.shaded.colours, east, south) : null;
    const half = PIXELS / MAP_SHARE / 2;
    const framed = new Uint32Array(PIXELS * PIXELS).map((_, at) => {
      const [x, y] = [at % PIXELS, Math.floor(at / PIXELS)].map((place) =>
        Math.abs(place + 0.5 - PIXELS / 2),
      );
      const out = Math.max(x, y) - half;
      const colour = pixels?.[at] ?? COLOURS.dark;
      if (out < 0) return colour;
      return out < 1 ? COLOURS.frame : mixPixels(colour, COLOURS.dark, OUTSIDE_DIMMING);
    });
    putPixels(this.canvas, framed, PIXELS);
  }

  private crop(
    { width, height, window, metres }: Patch,
    colours: Uint32Array,
    east: number,
    south: number,
  ): Uint32Array {
    const [columns, rows] = [window.columns, window.rows].map((cells) => (cells * this.metres) / metres);
    const left = window.left + window.columns * (0.5 + east / metres) - columns / 2;
    const top = window.top + window.rows * (0.5 + south / metres) - rows / 2;
    const values = new Uint8Array(colours.buffer);
    const [red, green, blue] = [0, 1, 2].map((offset) =>
      resampleWindow(
        { width, height, values, offset, stride: 4 },
        { left, top, columns, rows },
        PIXELS,
        TENT,
      ),
    );
    return new Uint32Array(PIXELS * PIXELS).map((_, at) => {
      const column = left + (((at % PIXELS) + 0.5) * columns) / PIXELS;
      const row = top + ((Math.floor(at / PIXELS) + 0.5) * rows) / PIXELS;
      const isRead = column >= 0 && column < width && row >= 0 && row < height;
      return isRead ? pixel(red[at], green[at], blue[at]) : COLOURS.dark;
    });
  }
}

/** A colour for each of the patch's cells. */
function shade(patch: Patch): Uint32Array {
  const { width, values } = patch;
  const { min, max } = extentOf(values);
  const { country, snowLineMetres, seaLevelMetres } = climateOf(patch.centre, min);
  const isWet = new Uint8Array(values.length).map((_, cell) => Number(values[cell] <= seaLevelMetres));
  for (const { cells } of findLakes(patch, isWet)) for (const cell of cells) isWet[cell] = 1;
  const floor = Math.max(min, seaLevelMetres);
  const tints = colourRamp(LAND[country], 256);
  const gain = clamp((LIGHT.leastRise * patch.metres) / (max - floor), 1, LIGHT.mostGain);
  const steepness = (gain * LIGHT.steepness) / (2 * Math.SQRT2 * cellMetresOf(patch));
  return new Uint32Array(values.length).map((_, cell) => {
    const metres = values[cell];
    if (Number.isNaN(metres)) return COLOURS.dark;
    if (isWet[cell]) return COLOURS.sea;
    const tint = tints[Math.floor(((metres - floor) / (max - floor || 1)) * (tints.length - 1))];
    const snow = smoothstep(-SNOW_FADE_METRES, SNOW_FADE_METRES, metres - snowLineMetres);
    const colour = mixPixels(tint, COLOURS.snow, snow);
    const rise = Math.max(floor, values[cell + width + 1]) - Math.max(floor, values[cell - width - 1]) || 0;
    const light = LIGHT.onFlat + LIGHT.bySlope * Math.tanh(rise * steepness);
    return pixel(channel(colour, 0) * light, channel(colour, 1) * light, channel(colour, 2) * light);
  });
}
