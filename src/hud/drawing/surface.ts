/** The HUD's pixel buffer, transparent until drawn on. Shapes get a dark outline, so they are legible over any ground. */
import { hex } from "../../math/colour.ts";

const EDGE = hex(0x06100c, 190);
/** Above and to the left. Alpha is a pixel's top byte, so fainter pixels are smaller numbers. */
const FAINT_EDGE = hex(0x06100c, 70);

const TRACK = hex(0x1c2c24);

export class Surface {
  readonly pixels: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint32Array(width * height);
  }

  clear(): void {
    this.pixels.fill(0);
  }

  /** Fills a box with no outline. Positions and sizes are whole pixels. */
  wash(x: number, y: number, width: number, height: number, colour: number): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      for (let column = left; column < right; column++) this.pixels[row * this.width + column] = colour;
    }
  }

  /** Fills a box, with an outline that goes under anything already drawn. */
  box(x: number, y: number, width: number, height: number, colour: number): void {
    const { pixels } = this;
    const right = Math.min(this.width - 1, x + width);
    for (let row = Math.max(0, y - 1); row <= Math.min(this.height - 1, y + height); row++) {
      for (let column = Math.max(0, x - 1); column <= right; column++) {
        const index = row * this.width + column;
        const isAfter = row >= y && column >= x;
        if (isAfter && row < y + height && column < x + width) pixels[index] = colour;
        else if (pixels[index] < EDGE) pixels[index] = isAfter ? EDGE : FAINT_EDGE;
      }
    }
  }

  /** Fills each "#" of the rows, which are centred on (`x`, `y`). */
  pattern(x: number, y: number, rows: readonly string[], colour: number): void {
    for (let down = 0; down < rows.length; down++) {
      const row = rows[down];
      for (let across = 0; across < row.length; across++)
        if (row[across] === "#")
          this.box(x + across - (row.length >> 1), y + down - (rows.length >> 1), 1, 1, colour);
    }
  }

  /** Copies a picture, all but its transparent pixels. It must lie wholly on the surface. */
  stamp(picture: Uint32Array, width: number, x: number, y: number): void {
    for (let from = 0, to = y * this.width + x; from < picture.length; from += width, to += this.width) {
      for (let column = 0; column < width; column++) {
        if (picture[from + column] !== 0) this.pixels[to + column] = picture[from + column];
      }
    }
  }

  /** An empty box whose inside is filled from the left by `share`. */
  gauge(x: number, y: number, width: number, height: number, share: number, colour: number): void {
    this.box(x, y, width, height, TRACK);
    this.wash(x, y, Math.ceil(width * share), height, colour);
  }
}
