/** The small shapes that marks and gauges are made of. */
import { ICONS as SIGNS } from "../../../assets/font.ts";
import { UPGRADE_ICONS } from "../../../assets/upgrade-icons.ts";
import { TAU } from "../../math/angle.ts";
import type { Box } from "./layout.ts";
import type { Surface } from "./surface.ts";

const ICONS = { ...SIGNS, ...UPGRADE_ICONS };

export type Icon = keyof typeof ICONS;

/** `x` is its middle column, and `y` its top row. Only `share` of it is drawn, from the left. */
export function drawIcon(
  surface: Surface,
  icon: Icon,
  x: number,
  y: number,
  colour: number,
  share = 1,
): void {
  const rows = ICONS[icon];
  const left = x - (rows[0].length >> 1);
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < Math.floor(rows[row].length * share); column++)
      if (rows[row][column] === "#") surface.box(left + column, y + row, 1, 1, colour);
  }
}

/** Draws an icon that ends one row above `y`, and returns its top row. */
export function stackIcon(surface: Surface, icon: Icon, x: number, y: number, colour: number): number {
  const top = y - ICONS[icon].length - 1;
  drawIcon(surface, icon, x, top, colour);
  return top;
}

/** `from` and `to` are shares of a turn, clockwise from the top. A `stepPixels` of 2 or more makes it dotted. */
export function drawArc(
  surface: Surface,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  colour: number,
  stepPixels = 1,
): void {
  const steps = Math.ceil((Math.abs(to - from) * TAU * radius) / stepPixels);
  for (let step = 0; step <= steps && steps > 0; step++) {
    const angle = TAU * (from + ((to - from) * step) / steps);
    surface.box(
      x + Math.round(radius * Math.sin(angle)),
      y - Math.round(radius * Math.cos(angle)),
      1,
      1,
      colour,
    );
  }
}

/** The four corners of a frame that stands `gap` pixels outside a box. */
export function drawCorners(surface: Surface, box: Box, gap: number, arm: number, colour: number): void {
  const left = Math.floor(box.x) - gap - 1;
  const top = Math.floor(box.y) - gap - 1;
  const right = Math.ceil(box.x + box.width) + gap;
  const bottom = Math.ceil(box.y + box.height) + gap;
  const across = Math.min(arm, (right - left + 2) >> 1);
  const down = Math.min(arm, (bottom - top + 2) >> 1);
  for (let corner = 0; corner < 4; corner++) {
    const isRight = (corner & 1) > 0;
    const isLow = corner > 1;
    surface.box(isRight ? right - across + 1 : left, isLow ? bottom : top, across, 1, colour);
    surface.box(isRight ? right : left, isLow ? bottom - down + 1 : top, 1, down, colour);
  }
}

/** A line from a point, at an angle clockwise from the top. */
export function drawNeedle(
  surface: Surface,
  x: number,
  y: number,
  angle: number,
  pixels: number,
  colour: number,
): void {
  for (let along = 0; along < pixels; along += 0.5)
    surface.box(
      x + Math.round(along * Math.sin(angle)),
      y - Math.round(along * Math.cos(angle)),
      1,
      1,
      colour,
    );
}
