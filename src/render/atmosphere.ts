/** The look of an hour: its light, its sky and its haze. Colours are written 0xrrggbb. */
import { DEGREE, direction } from "../math/angle.ts";
import type { Light } from "../terrain/light.ts";

export interface Atmosphere extends Light {
  readonly zenith: number;
  readonly horizon: number;
  /** The horizon under the sun, and the sky close around it. */
  readonly glow: number;
  readonly disc: number;
  readonly cloudLit: number;
  readonly cloudShaded: number;
  /** From 0, a clear sky, to 1. */
  readonly cloudCover: number;
  /** Haze is complete here, which is less than half the world, so that nothing is seen twice. */
  readonly sightMetres: number;
  /** How quickly the haze sets in, and how much more quickly on low ground: 1 is evenly with distance. */
  readonly haze: number;
  readonly mist: number;
}

export const DAY: Atmosphere = {
  sunward: direction([0, 0, 0], 235 * DEGREE, 29 * DEGREE),
  sunlight: [1.4, 1.24, 0.94],
  skylight: [0.48, 0.54, 0.68],
  zenith: 0x2a66c4,
  horizon: 0xb0d0ec,
  glow: 0xfff4d8,
  disc: 0xfffff4,
  cloudLit: 0xffffff,
  cloudShaded: 0xa4b6d4,
  cloudCover: 0.42,
  sightMetres: 2450,
  haze: 0.42,
  mist: 0.15,
};
