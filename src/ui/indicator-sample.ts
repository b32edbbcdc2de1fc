/** A row of edge indicators, drawn by the HUD's own code, to show what a choice of colours and style looks like. */

import { PALETTE } from "../hud/drawing/palette.ts";
import { Surface } from "../hud/drawing/surface.ts";
import { textBuffer } from "../hud/drawing/text.ts";
import { drawInStyle, type Kind, type Style } from "../hud/markers/arrows.ts";
import { createMark } from "../hud/markers/mark.ts";
import { picture } from "./dom.ts";

const KINDS: readonly Kind[] = ["air", "ground", "objective", "friend"];
const SIZE = { width: 120, height: 18, firstPixels: 46, apartPixels: 21 } as const;
const SAMPLE = { metres: 300, fill: 0.6 } as const;

export function indicatorSample(style: Style): HTMLElement {
  const surface = new Surface(SIZE.width, SIZE.height);
  textBuffer.word("Alt 20").write(surface, 2, SIZE.height / 2 - 2, PALETTE.instrument);
  KINDS.forEach((kind, index) => {
    const point = { x: SIZE.firstPixels + index * SIZE.apartPixels, y: SIZE.height / 2 };
    drawInStyle(
      surface,
      { ...createMark(), point, way: { x: 0, y: -1 }, metres: SAMPLE.metres },
      kind,
      SAMPLE.fill,
      style,
    );
  });
  return picture(surface.pixels, SIZE.width, "How the indicators look");
}
