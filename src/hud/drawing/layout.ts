/**
 * Allocates screen space for one frame, so that texts do not overlap. Reserve whatever must stay visible, then write
 * the texts, the most important first. A text whose place is taken is moved or left out.
 */
import { clamp } from "../../math/scalar.ts";
import { Surface } from "./surface.ts";
import { LEFT, LONGEST_LINE, TEXT_ROWS, type TextBuffer } from "./text.ts";

/** In HUD pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Label extends Box {
  text: string;
}

/** A label's text is kept as character codes, to avoid allocating. Only `labels` makes strings. */
interface Written extends Box {
  readonly codes: Uint16Array;
  length: number;
  text: string;
}

/** The clear space between any two things. */
const GAP_PIXELS = 1;

export function createBox(): Box {
  return { x: 0, y: 0, width: 0, height: 0 };
}

export function setBox(box: Box, x: number, y: number, width: number, height: number): Box {
  box.x = x;
  box.y = y;
  box.width = width;
  box.height = height;
  return box;
}

/** Cuts a box to a window. One that lies outside it is left with no width. */
export function clipBox(box: Box, right: number, bottom: number): void {
  const x = Math.max(0, box.x);
  const y = Math.max(0, box.y);
  const height = Math.min(bottom, box.y + box.height) - y;
  setBox(box, x, y, height > 0 ? Math.max(0, Math.min(right, box.x + box.width) - x) : 0, height);
}

export class Layout {
  /** Labels beyond this count are left out of the frame. */
  mostLabels = Infinity;
  private surface = new Surface(1, 1);
  private bottom = 0;
  private readonly taken: Box[] = [];
  private takenCount = 0;
  private readonly written: Written[] = [];
  private writtenCount = 0;

  /** Starts a frame. The window ends at the row `bottom`. */
  reset(surface: Surface, bottom: number): void {
    this.surface = surface;
    this.bottom = bottom;
    this.mostLabels = Infinity;
    this.takenCount = 0;
    this.writtenCount = 0;
  }

  /** Each text of this frame that stands over the world. */
  labels(): Label[] {
    return this.written.slice(0, this.writtenCount).map(({ codes, length, text, x, y, width, height }) => ({
      text: text || String.fromCharCode(...codes.subarray(0, length)),
      x,
      y,
      width,
      height,
    }));
  }

  reserve(x: number, y: number, width: number, height: number): void {
    this.taken[this.takenCount] ??= createBox();
    setBox(this.taken[this.takenCount++], x, y, width, height);
  }

  reserveBox({ x, y, width, height }: Box, marginPixels = 0): void {
    this.reserve(x - marginPixels, y - marginPixels, width + 2 * marginPixels, height + 2 * marginPixels);
  }

  reserveAround(x: number, y: number, halfPixels: number): void {
    this.reserve(x - halfPixels, y - halfPixels, 2 * halfPixels, 2 * halfPixels);
  }

  isFree(x: number, y: number, width: number, height: number): boolean {
    if (x < 0 || y < 0 || x + width > this.surface.width || y + height > this.bottom) return false;
    for (let index = 0; index < this.takenCount; index++) {
      const other = this.taken[index];
      const isApart =
        x >= other.x + other.width + GAP_PIXELS ||
        other.x >= x + width + GAP_PIXELS ||
        y >= other.y + other.height + GAP_PIXELS ||
        other.y >= y + height + GAP_PIXELS;
      if (!isApart) return false;
    }
    return true;
  }

  /** Moves a box by up to `steps` steps of (`stepX`, `stepY`) until it is free. Returns whether it is. */
  slide(box: Box, stepX: number, stepY: number, steps: number): boolean {
    for (let step = 0; step <= steps; step++) {
      const x = box.x + Math.round(step * stepX);
      const y = box.y + Math.round(step * stepY);
      if (!this.isFree(x, y, box.width, box.height)) continue;
      box.x = x;
      box.y = y;
      return true;
    }
    return false;
  }

  /** Reserves a box for a text that the caller will draw. Returns false if the box is taken or `mostLabels` is reached. */
  claim(box: Box, text: string): boolean {
    const { x, y, width, height } = box;
    if (this.writtenCount >= this.mostLabels || !this.isFree(x, y, width, height)) return false;
    this.reserve(x, y, width, height);
    this.written[this.writtenCount] ??= { ...box, codes: new Uint16Array(LONGEST_LINE), length: 0, text };
    const written = this.written[this.writtenCount++];
    setBox(written, x, y, width, height);
    written.text = text;
    return true;
  }

  /** Writes the buffered text if this place is free. On the panel, whose layout is fixed, it always does. */
  write(textBuffer: TextBuffer, x: number, y: number, colour: number, align = LEFT, scale = 1): boolean {
    if (y < this.bottom) return this.writeNear(textBuffer, x, y, colour, align, 0, 0, 0, scale);
    textBuffer.write(this.surface, x, y, colour, align, scale);
    return true;
  }

  /** Writes the buffered text at the first free place up to `steps` steps of (`stepX`, `stepY`) away. Returns whether there was one. */
  writeNear(
    textBuffer: TextBuffer,
    x: number,
    y: number,
    colour: number,
    align: number,
    stepX: number,
    stepY: number,
    steps: number,
    scale = 1,
  ): boolean {
    const width = textBuffer.width * scale;
    const left = clamp(Math.round(x - width * align), 0, this.surface.width - width);
    setBox(line, left, Math.round(y), width, TEXT_ROWS * scale);
    if (textBuffer.length === 0 || !this.slide(line, stepX, stepY, steps) || !this.claim(line, "")) {
      textBuffer.discard();
      return false;
    }
    const written = this.written[this.writtenCount - 1];
    written.codes.set(textBuffer.line);
    written.length = textBuffer.length;
    textBuffer.write(this.surface, line.x, line.y, colour, LEFT, scale);
    return true;
  }
}

const line = createBox();
