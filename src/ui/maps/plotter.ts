/** Draws on a map in the world's own metres: lines, rings and symbols, and the scale. */
import type { Site } from "../../game/state/site.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { Surface } from "../../hud/drawing/surface.ts";
import { CENTRE, textBuffer } from "../../hud/drawing/text.ts";
import { channel, mixPixels, pixel } from "../../math/colour.ts";
import { along, type Crop, pixelOf } from "./crop.ts";

/** Each is drawn centred on its site, so the flag is padded to stand on it. */
const SYMBOLS = {
  start: [".###.", "#####", "#####", "#####", ".###."],
  end: ["...####", "...####", "...####", "...#...", "...#...", "", "", "", ""],
  ground: ["###", "###", "###"],
  air: ["..#..", ".###.", "##.##"],
  kill: ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
  north: ["..#..", ".###.", "#####"],
} as const;

/** Along a line, in pixels: how many are drawn out of every so many. */
const STROKES = { solid: [1, 1], dashed: [4, 7], dotted: [1, 3] } as const;

const OPAQUE = pixel(0, 0, 0);
const ZONE_SHADE = 0.3;
const BADGE = { height: 7, padding: 2, figureWidth: 4 } as const;
const SCALE = { metres: [5000, 2000, 1000, 500, 200, 100], widestShare: 0.3, insetPixels: 4 } as const;

export class Plotter {
  /** The marks have a layer of their own, in which each gets a dark edge. */
  readonly surface: Surface;

  constructor(
    readonly crop: Crop,
    private readonly ground: Uint32Array,
  ) {
    this.surface = new Surface(crop.width, crop.height);
  }

  /** The marks over the ground, as one picture. */
  flatten(): Uint32Array {
    return this.surface.pixels.map(
      (mark, index) =>
        (mark ? mixPixels(this.ground[index], mark, channel(mark, 3) / 255) : this.ground[index]) | OPAQUE,
    );
  }

  line(path: readonly Site[], colour: number, stroke: keyof typeof STROKES): void {
    const [drawn, period] = STROKES[stroke];
    let count = 0;
    for (const site of along(path, this.crop.metresPerPixel))
      if (count++ % period < drawn) this.surface.box(...pixelOf(this.crop, site), 1, 1, colour);
  }

  symbol(site: Site, name: keyof typeof SYMBOLS, colour: number): void {
    this.surface.pattern(...pixelOf(this.crop, site), SYMBOLS[name], colour);
  }

  /** Shades what the circles cover, which shows on ground of any colour, and rings it. Where they overlap only the outer rim is drawn, or they would tangle. */
  zone(circles: readonly (Site & { readonly rangeMetres: number })[], colour: number): void {
    const { ground } = this;
    const { width, height } = this.crop;
    const covered = new Uint8Array(ground.length);
    for (const circle of circles) {
      const [x, y] = pixelOf(this.crop, circle);
      const radius = circle.rangeMetres / this.crop.metresPerPixel;
      for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++) {
        const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2)));
        covered
          .subarray(row * width, (row + 1) * width)
          .fill(1, Math.max(0, x - half), Math.max(0, x + half + 1));
      }
    }
    covered.forEach((isCovered, index) => {
      if (!isCovered) return;
      const column = index % width;
      const neighbours = [-width, width, column > 0 ? -1 : 0, column < width - 1 ? 1 : 0];
      ground[index] = mixPixels(ground[index], PALETTE.outline, ZONE_SHADE);
      if (neighbours.some((by) => covered[index + by] === 0))
        this.surface.box(column, Math.floor(index / width), 1, 1, colour);
    });
  }

  /** Numbers on flags above their sites. One that would cover another moves along to the right of it. */
  badges(marks: readonly (Site & { readonly number: number })[], colour: number): void {
    const { surface } = this;
    const taken: { left: number; right: number; top: number }[] = [];
    for (const mark of marks) {
      const [x, y] = pixelOf(this.crop, mark);
      const width = String(mark.number).length * BADGE.figureWidth + 2 * BADGE.padding - 1;
      const top = y - BADGE.height - BADGE.padding - 1;
      let left = x - (width >> 1);
      for (const other of taken.toSorted((a, b) => a.left - b.left))
        if (Math.abs(other.top - top) <= BADGE.height && left <= other.right && left + width >= other.left)
          left = other.right + 1;
      taken.push({ left, right: left + width, top });
      surface.box(x, top + BADGE.height, 1, BADGE.padding + 1, colour);
      surface.box(left, top, width, BADGE.height, colour);
      textBuffer.number(mark.number).write(surface, left + BADGE.padding, top + 1, PALETTE.outline);
    }
  }

  /** The scale at the bottom left, and north at the top right. */
  margins(): void {
    const { surface } = this;
    const { metresPerPixel, width, height } = this.crop;
    const inset = SCALE.insetPixels;
    const metres = SCALE.metres.find((each) => each / metresPerPixel < width * SCALE.widestShare) ?? 0;
    const length = Math.round(metres / metresPerPixel);
    surface.box(inset, height - inset - 1, length, 1, PALETTE.bright);
    for (const x of [inset, inset + length]) surface.box(x, height - inset - 3, 1, 3, PALETTE.bright);
    textBuffer.word(`${metres} m`).write(surface, inset + length + 3, height - inset - 5, PALETTE.bright);
    surface.pattern(width - inset - 3, inset + 1, SYMBOLS.north, PALETTE.bright);
    textBuffer.word("N").write(surface, width - inset - 3, inset + 4, PALETTE.bright, CENTRE);
  }
}
