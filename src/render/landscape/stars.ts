/** The night sky's stars, at fixed random directions. */
import { DEGREE, direction, TAU } from "../../math/angle.ts";
import { hash } from "../../math/random.ts";
import type { Kernel } from "../raster/kernel.ts";

const STARS = { count: 420, lowest: 7 * DEGREE, highest: 60 * DEGREE } as const;

const DIRECTIONS = Array.from({ length: STARS.count }, (_, star) =>
  direction(
    [0, 0, 0],
    hash(3 * star) * TAU,
    STARS.lowest + hash(3 * star + 1) ** 1.3 * (STARS.highest - STARS.lowest),
  ),
);

export function drawStars(kernel: Kernel): void {
  for (let star = 0; star < STARS.count; star++) {
    const way = DIRECTIONS[star];
    kernel.drawStar(way[0], way[1], way[2], 0.2 + 0.8 * hash(3 * star + 2) ** 3);
  }
}
