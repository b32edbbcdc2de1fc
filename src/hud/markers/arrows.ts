/**
 * Draws an edge arrow. Shape shows the kind, size the distance, fill how near an enemy is to firing, and a dot at
 * the tail tells "behind you" from "below you". Colour only repeats the shape.
 * A bold arrow shows all of that. A quiet one is small and solid, and shows only the kind and the direction.
 */
import { mixPixels } from "../../math/colour.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import type { Settings } from "../../storage/settings.ts";
import type { Layout } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Mark } from "./mark.ts";

export type Style = Settings["indicators"];
export type Kind = "air" | "ground" | "missile" | "objective" | "friend" | "player";

/** An arrow's reach is the distance from its position to its tip. */
const REACH = { nearPixels: 8, farPixels: 6, nearMetres: 150, farMetres: 900 } as const;
/** A quiet arrow that is locking needs room for its fill. */
const QUIET = { reachPixels: 4.2, lockingReachPixels: 5.6, dimming: 0.22, outlinePixels: 0.8 } as const;
const TAIL_DOT = { backPixels: 3.9, radiusPixels: 1.3 } as const;
/** The fill of an enemy that is looking for you. A lock takes it from here to 1. */
export const SEARCHING_FILL = 0.2;
const OUTLINE_PIXELS = 1.05;
/** Where the inside of an arrow begins and ends, in reaches. */
const HOLLOW = { tail: -0.5, tip: 0.6 } as const;
const RIM_PIXELS = 1.25;
/** A Halo ring's radius grows with distance, so the flatter its arc, the farther its target. */
const HALO = { leastPixels: 3, pixelsPerMetre: 0.035, halfChordPixels: 8, inwardPixels: 6 } as const;

/** The approximate signed distance to each shape. Lengths are in reaches, with the tip at `along` = 1. */
function outside(kind: Kind, along: number, aside: number): number {
  switch (kind) {
    case "air": // A dart.
      return Math.max((aside - (1 - along) * 0.46) * 0.9, (-along - 0.4 - aside * 0.5) * 0.9);
    case "ground": // A block with a point.
      return Math.max(aside - 0.55, -along - 0.6, (aside + along * 0.8 - 0.8) * 0.78);
    case "missile": // A needle with fins.
      return Math.min(
        Math.max(aside - 0.22, (aside + along * 0.5 - 0.6) * 0.9, -along - 0.7),
        Math.max((aside + along + 0.05) * 0.7, -along - 0.75),
      );
    case "objective": // A diamond, drawn out toward its target.
      return (aside + (along > -0.2 ? (along + 0.2) * 0.5 : -along - 0.2) - 0.6) * 0.8;
    case "player": {
      // Two chevrons.
      const back = (0.95 - along - aside * 0.9) * 0.74;
      return Math.max(aside - 0.62, Math.min(Math.abs(back - 0.17), Math.abs(back - 0.77)) - 0.16);
    }
    case "friend": // A drop.
      return Math.min(
        Math.sqrt((along + 0.15) ** 2 + aside ** 2) - 0.48,
        Math.max(aside - (0.85 - along) * 0.45, -along),
      );
  }
}

export function drawInStyle(
  surface: Surface,
  mark: Mark,
  kind: Kind,
  fill: number,
  style: Style,
  colour: number = colourOf(kind),
  isBold = true,
): void {
  if (style === "halos" || (style === "both" && isBold))
    drawHalo(surface, mark, kind, fill, isBold ? colour : dimmed(colour));
  if (style !== "halos") drawArrow(surface, mark, kind, fill, colour, isBold);
}

function colourOf(kind: Kind): number {
  return PALETTE[kind === "player" ? "friend" : kind];
}

function dimmed(colour: number): number {
  return mixPixels(colour, PALETTE.outline, QUIET.dimming);
}

/** Keeps text off an arrow, in any style. */
export function reserveArrow(layout: Layout, { point, way, isBehind }: Mark, isBold = true): void {
  const half = isBold ? REACH.nearPixels : HALO.inwardPixels;
  layout.reserveAround(point.x, point.y, half);
  const dotBack = REACH.nearPixels * 0.6 + TAIL_DOT.backPixels;
  if (isBold && isBehind)
    layout.reserveAround(point.x - way.x * dotBack, point.y - way.y * dotBack, TAIL_DOT.radiusPixels + 1);
}

/** `fill` runs from 0, hollow, to 1, solid and edged in white; it rises from the tail to the tip. */
export function drawArrow(
  surface: Surface,
  { point, way, metres, isBehind }: Mark,
  kind: Kind,
  fill: number,
  colour: number = colourOf(kind),
  isBold = true,
): void {
  const isPlain = !isBold && fill <= SEARCHING_FILL;
  const farness = kind === "missile" ? 0 : smoothstep(REACH.nearMetres, REACH.farMetres, metres);
  const quietReach = isPlain ? QUIET.reachPixels : QUIET.lockingReachPixels;
  const reach = isBold ? lerp(REACH.nearPixels, REACH.farPixels, farness) : quietReach;
  const fillColour = isPlain ? dimmed(colour) : colour;
  const outline = fill === 1 && (kind === "air" || kind === "ground") ? PALETTE.bright : PALETTE.outline;
  const filledTo = lerp(HOLLOW.tail, HOLLOW.tip, fill);
  const dotBack = reach * 0.6 + TAIL_DOT.backPixels;
  const extent = Math.ceil(reach + TAIL_DOT.backPixels);
  for (let y = Math.floor(point.y) - extent; y <= point.y + extent; y++) {
    for (let x = Math.floor(point.x) - extent; x <= point.x + extent; x++) {
      const along = (x + 0.5 - point.x) * way.x + (y + 0.5 - point.y) * way.y;
      const aside = Math.abs((x + 0.5 - point.x) * way.y - (y + 0.5 - point.y) * way.x);
      if (aside > reach * 0.8 + OUTLINE_PIXELS || along > reach * 1.2) continue;
      let pixels = outside(kind, along / reach, aside / reach) * reach;
      const isHollow = !isPlain && pixels < -RIM_PIXELS && fill < 1 && along / reach > filledTo;
      if (isBehind && isBold)
        pixels = Math.min(pixels, Math.sqrt((along + dotBack) ** 2 + aside ** 2) - TAIL_DOT.radiusPixels);
      if (pixels <= (isPlain ? QUIET.outlinePixels : OUTLINE_PIXELS))
        surface.wash(x, y, 1, 1, pixels > 0 ? outline : isHollow ? PALETTE.outline : fillColour);
    }
  }
}

/** The near part of a ring about a target off the screen. It is dotted until the enemy starts to lock, and thick once it fires. */
export function drawHalo(
  surface: Surface,
  { point, way, metres, isBehind }: Mark,
  kind: Kind,
  fill: number,
  colour: number = colourOf(kind),
): void {
  const radius = HALO.leastPixels + metres * HALO.pixelsPerMetre;
  const half = Math.min(HALO.halfChordPixels, Math.floor(radius * 1.3));
  const size = fill < 1 ? 1 : 2;
  for (let step = -half; step <= half; step += fill > 0 ? 0.7 : 1.6) {
    const along = radius * (1 - Math.cos(step / radius)) - HALO.inwardPixels;
    const aside = radius * Math.sin(step / radius);
    const x = point.x + way.x * along - way.y * aside;
    surface.box(Math.floor(x), Math.floor(point.y + way.y * along + way.x * aside), size, size, colour);
  }
  // On the arc's crown, a block for the surface or a spike for anything else; inside it, the dot for "behind".
  const crownX = point.x - way.x * HALO.inwardPixels;
  const crownY = point.y - way.y * HALO.inwardPixels;
  if (kind === "ground")
    surface.box(Math.floor(crownX + way.x * 2) - 1, Math.floor(crownY + way.y * 2) - 1, 3, 3, colour);
  for (let along = 1; kind !== "ground" && along < HALO.inwardPixels; along++) {
    surface.box(Math.floor(crownX + way.x * along), Math.floor(crownY + way.y * along), 1, 1, colour);
  }
  if (isBehind) surface.box(Math.floor(crownX - way.x * 3), Math.floor(crownY - way.y * 3), 2, 2, colour);
}
