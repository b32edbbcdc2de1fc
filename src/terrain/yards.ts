/** Levelled ground for a base or a runway. A yard is cut into a slope or built up out of the sea, so one fits anywhere. */
import { channel, hex, mixPixels, pixel } from "../math/colour.ts";
import { cos, hypot, sin } from "../math/portable.ts";
import { hash } from "../math/random.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import { shortest } from "../math/wrap.ts";
import { visitDisc } from "./disc.ts";
import type { Terrain } from "./terrain.ts";

/** `ground` keeps the terrain's own colours. */
export const SURFACES = ["ground", "concrete", "tarmac"] as const;

/** A disc, or with a length, a capsule that lies along its heading. */
export interface Yard {
  readonly x: number;
  readonly z: number;
  readonly radiusMetres: number;
  readonly lengthMetres: number;
  readonly heading: number;
  readonly surface: (typeof SURFACES)[number];
}

/** The bank between a yard and the ground around it is this wide. */
export const VERGE_METRES = 35;
const DRY_METRES = 2.5;
/** No plant of any landscape grows on the first two. */
const COLOURS = {
  concrete: hex(0x8a8c94),
  tarmac: hex(0x4a4c56),
  sand: hex(0xc4b488),
  paint: hex(0xe0dcc8),
} as const;
/** Each slab is up to this share lighter or darker than the next. */
const SLAB = { metres: 15, contrast: 0.07 } as const;
const CENTRE_LINE = { halfWidthMetres: 2.6, dashMetres: 18 } as const;

/** The terrain itself is not changed. Later yards lie on top of earlier ones. */
export function withYards(terrain: Terrain, yards: readonly Yard[]): Terrain {
  if (yards.length === 0) return terrain;
  const levelled = { ...terrain, heights: terrain.heights.slice(), colours: terrain.colours.slice() };
  for (const yard of yards) build(levelled, yard);
  return levelled;
}

export function isInYard(yard: Omit<Yard, "surface">, x: number, z: number): boolean {
  return metresOutside(yard, ...inYardFrame(yard, shortest(x - yard.x), shortest(z - yard.z))) <= 0;
}

function inYardFrame(
  { heading }: Pick<Yard, "heading">,
  east: number,
  south: number,
): [along: number, across: number] {
  return [east * sin(heading) - south * cos(heading), east * cos(heading) + south * sin(heading)];
}

function metresOutside(
  { radiusMetres, lengthMetres }: Omit<Yard, "surface">,
  along: number,
  across: number,
): number {
  return hypot(along - clamp(along, -lengthMetres / 2, lengthMetres / 2), across) - radiusMetres;
}

function build({ heights, colours, waterLevelMetres }: Terrain, yard: Yard): void {
  const cells: { cell: number; along: number; across: number; outside: number }[] = [];
  visitDisc(yard.x, yard.z, yard.radiusMetres + yard.lengthMetres / 2 + VERGE_METRES, (cell, east, south) => {
    const [along, across] = inYardFrame(yard, east, south);
    const outside = metresOutside(yard, along, across);
    if (outside < VERGE_METRES) cells.push({ cell, along, across, outside });
  });
  const inside = cells.filter(({ outside }) => outside <= 0);
  const mean = inside.reduce((sum, { cell }) => sum + heights[cell], 0) / inside.length;
  const floor = Math.max(mean, waterLevelMetres + DRY_METRES);

  for (const { cell, along, across, outside } of cells) {
    const wasWet = heights[cell] < waterLevelMetres;
    heights[cell] = lerp(floor, heights[cell], smoothstep(0, VERGE_METRES, outside));
    if (outside <= 0 && yard.surface !== "ground")
      colours[cell] = pavedColour(yard, yard.surface, along, across);
    else if (wasWet && heights[cell] > waterLevelMetres)
      colours[cell] = mixPixels(COLOURS.sand, COLOURS.concrete, hash(cell) / 2);
  }
}

function pavedColour(
  { lengthMetres }: Yard,
  surface: "concrete" | "tarmac",
  along: number,
  across: number,
): number {
  const isOnLine = Math.abs(across) < CENTRE_LINE.halfWidthMetres && Math.abs(along) < lengthMetres / 2;
  if (surface === "tarmac" && isOnLine && Math.floor(along / CENTRE_LINE.dashMetres) % 2 === 0)
    return COLOURS.paint;
  const slab = hash((Math.floor(along / SLAB.metres) << 8) + Math.floor(across / SLAB.metres));
  const [red, green, blue] = [0, 1, 2].map(
    (index) => channel(COLOURS[surface], index) * (1 + SLAB.contrast * (2 * slab - 1)),
  );
  return pixel(red, green, blue);
}
