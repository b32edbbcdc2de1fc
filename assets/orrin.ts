/** Where the campaign's countries and missions lie on orrin.png, in its pixels. scripts/paint-orrin.ts paints the countries there. */
import type { PLACE_ICONS } from "./place-icons.ts";

export const ORRIN = { width: 480, height: 270 } as const;

/** By terrain. Each is roughly an ellipse that reaches so far `across` and `down` from its middle. */
// biome-ignore format: a table
export const COUNTRIES = {
  valley:  { x: 96,  z: 86,  across: 68, down: 56 },
  canyon:  { x: 120, z: 190, across: 72, down: 52 },
  dunes:   { x: 232, z: 180, across: 62, down: 58 },
  islands: { x: 388, z: 206, across: 64, down: 44 },
  peaks:   { x: 238, z: 74,  across: 78, down: 50 },
  volcano: { x: 382, z: 84,  across: 72, down: 54 },
} as const;

export interface Stop {
  readonly x: number;
  readonly z: number;
  readonly type: keyof typeof PLACE_ICONS;
  /** How far the way here bows to the left, as a share of its length. */
  readonly bow: number;
}

/** By mission. */
// biome-ignore format: a table
export const STOPS: Readonly<Record<string, Stop>> = {
  school:           { x: 58,  z: 68,  type: "home",         bow: 0 },
  "first-light":    { x: 122, z: 58,  type: "village",      bow: 0.2 },
  "toll-bridge":    { x: 112, z: 112, type: "camp",         bow: 0.25 },
  "red-thread":     { x: 78,  z: 174, type: "battery",      bow: -0.2 },
  "long-road":      { x: 138, z: 208, type: "village",      bow: -0.2 },
  "quiet-eyes":     { x: 206, z: 166, type: "radar",        bow: 0.15 },
  "lights-out":     { x: 262, z: 204, type: "airfield",     bow: -0.2 },
  "deep-water":     { x: 356, z: 222, type: "harbour",      bow: -0.15 },
  "last-lamp":      { x: 424, z: 200, type: "jammer",       bow: -0.25 },
  "thin-air":       { x: 226, z: 98,  type: "heliport",     bow: 0.05 },
  "white-out":      { x: 272, z: 54,  type: "village",      bow: 0.25 },
  "one-for-sorrow": { x: 348, z: 102, type: "heliport",     bow: 0.15 },
  "final-account":  { x: 428, z: 58,  type: "headquarters", bow: -0.3 },
};
