/** Bitmap text for the HUD. `TextBuffer` measures and draws words and numbers without allocating strings. */
import { FONT_BANDS } from "../../../assets/font.ts";
import { clamp } from "../../math/scalar.ts";
import type { Surface } from "./surface.ts";

interface Glyph {
  readonly width: number;
  /** The lit pixels: x, y, x, y... */
  readonly dots: readonly number[];
}

const GLYPHS: Glyph[] = [];
for (const [characters, rows] of Object.entries(FONT_BANDS)) {
  [...characters].forEach((character, index) => {
    const art = rows.map((row) => row.split(" ")[index]);
    const dots = art.flatMap((row, y) => [...row].flatMap((dot, x) => (dot === "#" ? [x, y] : [])));
    GLYPHS[character.charCodeAt(0)] = GLYPHS[character.toLowerCase().charCodeAt(0)] = {
      width: art[0].length,
      dots,
    };
  });
}

/** The font has no accents, so the Latin letters that have one go without. */
const ACCENTED = { first: 0xc0, last: 0x24f } as const;
for (let code = ACCENTED.first; code <= ACCENTED.last; code++)
  GLYPHS[code] ??= GLYPHS[String.fromCharCode(code).normalize("NFD").charCodeAt(0)];

const ZERO = "0".charCodeAt(0);
const SPACE = " ".charCodeAt(0);
export const LONGEST_LINE = 128;
export const TEXT_ROWS = 5;
export const LINE_ROWS = 7;

const WRAP_STEP_PIXELS = 8;

export const LEFT = 0;
export const CENTRE = 0.5;
export const RIGHT = 1;

/** Gather a line with `word` and `number`, then `write` it. Over the world, hand it to the `Layout` instead. */
export class TextBuffer {
  /** The first `length` are the character codes gathered so far. */
  readonly line = new Uint16Array(LONGEST_LINE);
  length = 0;

  /** Of the line so far, in pixels. */
  get width(): number {
    let width = -1;
    for (let index = 0; index < this.length; index++) width += GLYPHS[this.line[index]].width + 1;
    return width;
  }

  discard(): void {
    this.length = 0;
  }

  word(text: string): this {
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index));
    return this;
  }

  /** Rounds to a whole number, no less than zero, and pads it with zeros to `digits`. */
  number(value: number, digits = 1): this {
    const whole = Math.max(0, Math.round(value));
    let place = 1;
    for (let count = 1; count < digits || place * 10 <= whole; count++) place *= 10;
    for (; place >= 1; place /= 10) this.add(ZERO + (Math.floor(whole / place) % 10));
    return this;
  }

  /** `align` is the share of the line's width that lies to the left of `x`. A line that would run off the surface is moved onto it. */
  write(surface: Surface, x: number, y: number, colour: number, align = LEFT, scale = 1): void {
    const { width } = this;
    let left = clamp(Math.round(x - width * scale * align), 0, surface.width - width * scale);
    const top = Math.max(0, y);
    for (let index = 0; index < this.length; index++) {
      const { dots, width: advance } = GLYPHS[this.line[index]];
      for (let dot = 0; dot < dots.length; dot += 2) {
        surface.box(left + dots[dot] * scale, top + dots[dot + 1] * scale, scale, scale, colour);
      }
      left += (advance + 1) * scale;
    }
    this.length = 0;
  }

  private add(code: number): void {
    if (this.length < LONGEST_LINE) this.line[this.length++] = GLYPHS[code] ? code : SPACE;
  }
}

export const textBuffer = new TextBuffer();

/** Whether the font has every character of it. */
export function isInFont(text: string): boolean {
  return [...text].every((character) => GLYPHS[character.charCodeAt(0)]);
}

export function widthOf(text: string): number {
  const { width } = textBuffer.word(text);
  textBuffer.discard();
  return width;
}

/** Breaks a text between words into as few lines as fit `mostPixels`, of about equal length. */
export function wrapped(text: string, mostPixels: number): string[] {
  const fill = (pixels: number): string[] => {
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && widthOf(longer) <= pixels) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  };
  const count = fill(mostPixels).length;
  let pixels = mostPixels;
  while (count > 1 && pixels > WRAP_STEP_PIXELS && fill(pixels - WRAP_STEP_PIXELS).length === count)
    pixels -= WRAP_STEP_PIXELS;
  return fill(pixels);
}
