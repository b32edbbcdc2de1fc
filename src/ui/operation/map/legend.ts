/** The strip at the foot of an operation's map, which says what its stripes and signs mean. */
import { PALETTE } from "../../../hud/drawing/palette.ts";
import type { Surface } from "../../../hud/drawing/surface.ts";
import { TEXT_ROWS, textBuffer, widthOf } from "../../../hud/drawing/text.ts";
import { hex } from "../../../math/colour.ts";

export const LEGEND_ROWS = 11;
const SCALE_METRES = 500;
const BACKING = hex(0x08120e, 225);
const WORDS = hex(0xc8d8cc);
const SPACING = { inset: 3, afterSign: 3, afterWords: 8 } as const;

export type Entry = readonly [sign: readonly string[], colour: number, words: string];

/** The first matter most. */
export function warLegend(): Entry[] {
  return [
    [["#...#..", ".#...#.", "..#...#", "...#...", "#...#.."], PALETTE.air, "Launchers see"],
    [["..#...#", ".#...#.", "#...#..", "...#...", "..#...#"], PALETTE.ground, "Radar sees"],
    [["", "#######", "#######", ".#####.", "...#..."], PALETTE.danger, "Front"],
    [["", "##.##", "##.##", "", ""], PALETTE.reward, "Strength"],
  ];
}

/** As many entries as fit, and then the scale if that does. */
export function drawLegend(surface: Surface, entries: readonly Entry[], metresPerPixel: number): void {
  const top = surface.height - LEGEND_ROWS;
  const y = top + ((LEGEND_ROWS - TEXT_ROWS) >> 1);
  const pixels = Math.round(SCALE_METRES / metresPerPixel);
  const bar = [...Array(2).fill(`#${".".repeat(Math.max(0, pixels - 2))}#`), "#".repeat(pixels)];
  surface.wash(0, top, surface.width, LEGEND_ROWS, BACKING);
  let x = SPACING.inset;
  for (const [sign, colour, words] of [...entries, [bar, WORDS, `${SCALE_METRES} m`] as const]) {
    const signPixels = Math.max(...sign.map(({ length }) => length));
    const left = x + signPixels + SPACING.afterSign;
    if (left + widthOf(words) > surface.width - SPACING.inset) return;
    surface.pattern(x + (signPixels >> 1), y + (TEXT_ROWS >> 1), sign, colour);
    textBuffer.word(words).write(surface, left, y, WORDS);
    x = left + widthOf(words) + SPACING.afterWords;
  }
}
