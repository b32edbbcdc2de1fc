/** Colour keys: the colour map decides where trees, rocks and glowing lava are placed. */
import { channel } from "../math/colour.ts";
import type { Swatch } from "./terrain.ts";

/** How well a pixel matches a swatch: 1 at its very colour, falling to 0 at its tolerance and beyond. */
export function swatchMatch({ colour, tolerance }: Swatch, pixel: number): number {
  const red = channel(pixel, 0) - (colour >> 16);
  const green = channel(pixel, 1) - ((colour >> 8) & 255);
  const blue = channel(pixel, 2) - (colour & 255);
  return Math.max(0, 1 - Math.sqrt(red * red + green * green + blue * blue) / tolerance);
}
