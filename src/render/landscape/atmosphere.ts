/** The look of each hour and each weather: light, sky and haze. Colours are written 0xrrggbb. */
import type { Conditions } from "../../game/spec/conditions.ts";
import { DEGREE, direction } from "../../math/angle.ts";
import { channel, mixPixels, type Rgb } from "../../math/colour.ts";
import { lerp } from "../../math/scalar.ts";
import type { Light } from "../../terrain/light.ts";

interface Hour extends Light {
  readonly zenith: number;
  readonly horizon: number;
  /** The horizon under the sun, and the sky close around it. */
  readonly glow: number;
  readonly disc: number;
  readonly cloudLit: number;
  readonly cloudShaded: number;
  /** From 0, a clear sky, to 1. */
  readonly cloudCover: number;
  /** How quickly the haze sets in, and how much more quickly on low ground: 1 is evenly with distance. */
  readonly haze: number;
  readonly mist: number;
  readonly hasStars: boolean;
}

export interface Atmosphere extends Hour {
  readonly weather: Conditions["weather"];
  /** Haze is complete here, which is less than half the world, so that nothing is seen twice. */
  readonly sightMetres: number;
}

// biome-ignore format: a table
const HOURS: Readonly<Record<Conditions["hour"], Hour>> = {
  day: {
    sunward: direction([0, 0, 0], 235 * DEGREE, 29 * DEGREE), sunlight: [1.4, 1.24, 0.94], skylight: [0.48, 0.54, 0.68],
    zenith: 0x2a66c4, horizon: 0xb0d0ec, glow: 0xfff4d8, disc: 0xfffff4, cloudLit: 0xffffff, cloudShaded: 0xa4b6d4,
    cloudCover: 0.42, haze: 0.42, mist: 0.15, hasStars: false,
  },
  dawn: {
    sunward: direction([0, 0, 0], 80 * DEGREE, 12 * DEGREE), sunlight: [1.75, 1.25, 0.8], skylight: [0.52, 0.54, 0.72],
    zenith: 0x4468b0, horizon: 0xecc4c0, glow: 0xffe4a4, disc: 0xfffce8, cloudLit: 0xffe4cc, cloudShaded: 0xa090b8,
    cloudCover: 0.36, haze: 0.4, mist: 0.85, hasStars: false,
  },
  dusk: {
    sunward: direction([0, 0, 0], 280 * DEGREE, 10 * DEGREE), sunlight: [2, 1.05, 0.42], skylight: [0.48, 0.42, 0.6],
    zenith: 0x28306c, horizon: 0xc87880, glow: 0xffb448, disc: 0xfff0b8, cloudLit: 0xffa068, cloudShaded: 0x5c4070,
    cloudCover: 0.45, haze: 0.45, mist: 0.2, hasStars: false,
  },
  night: {
    sunward: direction([0, 0, 0], 150 * DEGREE, 22 * DEGREE), sunlight: [0.42, 0.55, 0.85], skylight: [0.19, 0.25, 0.46],
    zenith: 0x040818, horizon: 0x1c2c54, glow: 0x405890, disc: 0xe8f0ff, cloudLit: 0x4c5c88, cloudShaded: 0x141c38,
    cloudCover: 0.3, haze: 0.45, mist: 0.3, hasStars: true,
  },
};

const CLEAR_SIGHT_METRES = 2450;

/** What falling weather does to an hour. `greyness` drains the sky's colour, and `brightness` scales what is left. */
const OVERCAST = {
  rain: {
    sun: 0.3,
    sky: 1.15,
    greyness: 0.78,
    brightness: 0.66,
    cloudCover: 0.72,
    haze: 1.05,
    sightMetres: 1700,
  },
  snow: {
    sun: 0.32,
    sky: 1.35,
    greyness: 0.82,
    brightness: 0.92,
    cloudCover: 0.7,
    haze: 1.2,
    sightMetres: 1500,
  },
} as const;

export function atmosphereOf({ hour, weather }: Conditions): Atmosphere {
  const clear = HOURS[hour];
  if (weather === "clear") return { ...clear, weather, sightMetres: CLEAR_SIGHT_METRES };

  const { sun, sky, greyness, brightness, cloudCover, haze, sightMetres } = OVERCAST[weather];
  const dull = (rgb: number): number => {
    const grey = Math.round((channel(rgb, 0) + channel(rgb, 1) + channel(rgb, 2)) / 3) * 0x010101;
    return mixPixels(0, mixPixels(rgb, grey, greyness), brightness);
  };
  const diffuse = ([red, green, blue]: Rgb, gain: number): Rgb => {
    const even = (value: number): number => lerp(value, green, greyness / 2) * gain;
    return [even(red), even(green), even(blue)];
  };
  const horizon = dull(clear.horizon);
  const glow = mixPixels(horizon, dull(clear.glow), 0.5);
  return {
    ...clear,
    weather,
    sightMetres,
    cloudCover,
    haze,
    horizon,
    glow,
    disc: glow,
    zenith: mixPixels(horizon, dull(clear.zenith), 0.4),
    cloudLit: mixPixels(horizon, dull(clear.cloudShaded), 0.5),
    cloudShaded: mixPixels(0, dull(clear.cloudShaded), 0.62),
    sunlight: diffuse(clear.sunlight, sun),
    skylight: diffuse(clear.skylight, sky),
    hasStars: false,
  };
}
