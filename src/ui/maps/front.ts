/**
 * The front. Each place pulls on the ground round it, and the line runs where the two sides' pulls are equal. The enemy
 * does better on high ground, so the line bends with the ridges and valleys.
 */
import { PALETTE } from "../../hud/drawing/palette.ts";
import { channel, mixPixels, pixel } from "../../math/colour.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { Place } from "../../operation/state/operation.ts";
import { surfaceHeight, type Terrain } from "../../terrain/terrain.ts";
import { type Crop, siteOfPixel } from "./crop.ts";

/** For each pixel, how firmly the enemy holds it: above zero on the enemy's side, and below zero on the player's. */
export type Control = Float32Array;

/** Control is worked out at points this far apart, and blended between them. */
const GRID_PIXELS = 6;
/** Ground is high if it stands `riseMetres` above the mean of the ground `reachMetres` away. */
const HIGH_GROUND = { reachMetres: 260, riseMetres: 50, worth: 0.55 } as const;
/** Occupied land loses this share of its colour to a dusk whose red, green and blue are these shares of its brightness. */
const OCCUPIED = { share: 0.56, dusk: [0.88, 0.72, 0.98] } as const;
/** In pixels from the line. Each side glows in steps that fade away from it. */
const LINE = { halfWidth: 1, edge: 2, glow: 11, glowSteps: 3, glowShare: 0.36, edgeShare: 0.8 } as const;
const TEETH = { everyPixels: 13, lengthPixels: 5.5, halfBasePixels: 3.6 } as const;

/** `advantageAt` is how much the ground there favours the enemy, from -1 to 1. */
export function controlOf(
  crop: Crop,
  places: readonly Pick<Place, "x" | "z" | "holder">[],
  advantageAt: (x: number, z: number) => number,
): Control {
  const { width, height } = crop;
  const columns = Math.ceil(width / GRID_PIXELS) + 1;
  const grid = new Float32Array(columns * (Math.ceil(height / GRID_PIXELS) + 1)).map((_, index) => {
    const { x, z } = siteOfPixel(
      crop,
      (index % columns) * GRID_PIXELS,
      Math.floor(index / columns) * GRID_PIXELS,
    );
    // Neither is ever zero, so that a side with no places left still has a logarithm.
    const pull = { foe: Number.MIN_VALUE, ours: Number.MIN_VALUE };
    for (const place of places)
      pull[place.holder === "foe" ? "foe" : "ours"] += 1 / (1 + (x - place.x) ** 2 + (z - place.z) ** 2) ** 2;
    return Math.log(pull.foe) - Math.log(pull.ours) + HIGH_GROUND.worth * advantageAt(x, z);
  });
  const control = new Float32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const at = Math.floor(row / GRID_PIXELS) * columns + Math.floor(column / GRID_PIXELS);
      const east = (column % GRID_PIXELS) / GRID_PIXELS;
      control[row * width + column] = lerp(
        lerp(grid[at], grid[at + 1], east),
        lerp(grid[at + columns], grid[at + columns + 1], east),
        (row % GRID_PIXELS) / GRID_PIXELS,
      );
    }
  }
  return control;
}

/** From -1 in a hollow to 1 on a summit. */
export function prominence(terrain: Terrain, x: number, z: number): number {
  const meanAt = (metres: number): number =>
    (surfaceHeight(terrain, x - metres, z) +
      surfaceHeight(terrain, x + metres, z) +
      surfaceHeight(terrain, x, z - metres) +
      surfaceHeight(terrain, x, z + metres)) /
    4;
  const { reachMetres, riseMetres } = HIGH_GROUND;
  return Math.tanh((meanAt(reachMetres / 4) - meanAt(reachMetres)) / riseMetres);
}

export function shadeOccupied(ground: Uint32Array, control: Control): void {
  const { share, dusk } = OCCUPIED;
  for (let index = 0; index < ground.length; index++) {
    if (control[index] <= 0) continue;
    const red = channel(ground[index], 0);
    const green = channel(ground[index], 1);
    const blue = channel(ground[index], 2);
    const grey = (red + green + blue) / 3;
    ground[index] = pixel(
      lerp(red, grey * dusk[0], share),
      lerp(green, grey * dusk[1], share),
      lerp(blue, grey * dusk[2], share),
    );
  }
}

/** A line in both sides' colours, with teeth that point at the player's side. */
export function drawFront(ground: Uint32Array, width: number, control: Control): void {
  const height = ground.length / width;
  const teeth: Tooth[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const east = (control[x < width - 1 ? index + 1 : index] - control[x > 0 ? index - 1 : index]) / 2;
      const south =
        (control[y < height - 1 ? index + width : index] - control[y > 0 ? index - width : index]) / 2;
      const slope = Math.sqrt(east * east + south * south);
      const pixels = Math.abs(control[index] / slope);
      if (!(pixels < LINE.glow) || !crosses(control, width, x, y, east / slope, south / slope, pixels))
        continue;
      const side = control[index] > 0 ? PALETTE.danger : PALETTE.friend;
      const glow = Math.ceil((1 - pixels / LINE.glow) * LINE.glowSteps) / LINE.glowSteps;
      if (pixels < LINE.halfWidth) ground[index] = PALETTE.danger;
      else if (pixels < LINE.edge) ground[index] = mixPixels(ground[index], PALETTE.outline, LINE.edgeShare);
      else ground[index] = mixPixels(ground[index], side, glow * LINE.glowShare);
      const isClear = (tooth: Tooth): boolean => Math.hypot(tooth.x - x, tooth.y - y) >= TEETH.everyPixels;
      if (pixels < LINE.halfWidth / 2 && teeth.every(isClear))
        teeth.push({ x, y, east: -east / slope, south: -south / slope });
    }
  }
  for (const tooth of teeth) {
    drawTooth(ground, width, tooth, 1, PALETTE.outline);
    drawTooth(ground, width, tooth, 0, PALETTE.danger);
  }
}

/** Control is steep beside a place too, so the slope alone would find a line there. This looks for the other side. */
function crosses(
  control: Control,
  width: number,
  x: number,
  y: number,
  east: number,
  south: number,
  pixels: number,
): boolean {
  const here = control[y * width + x];
  const reach = -Math.sign(here) * (1.5 * pixels + 1);
  const column = clamp(Math.round(x + east * reach), 0, width - 1);
  const row = clamp(Math.round(y + south * reach), 0, control.length / width - 1);
  return pixels < LINE.edge || here * control[row * width + column] <= 0;
}

interface Tooth {
  readonly x: number;
  readonly y: number;
  /** The way that it points, as a unit vector. */
  readonly east: number;
  readonly south: number;
}

function drawTooth(ground: Uint32Array, width: number, tooth: Tooth, swell: number, colour: number): void {
  const { x, y, east, south } = tooth;
  const reach = Math.ceil(TEETH.lengthPixels + swell);
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
      const ahead = (column - x) * east + (row - y) * south;
      const aside = Math.abs((column - x) * south - (row - y) * east);
      if (ahead >= swell && aside < TEETH.halfBasePixels * (1 - ahead / TEETH.lengthPixels) + swell)
        ground[row * width + column] = colour;
    }
  }
}
