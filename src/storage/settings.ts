/** Every setting, with the values that it may take. */
import * as v from "valibot";
import { type Conditions, HOURS, WEATHERS } from "../game/spec/conditions.ts";
import { DIFFICULTY_NAMES } from "../game/tables/difficulty.ts";

const TENTHS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1] as const;
const SWITCH = [false, true] as const;

export const CHOICES = {
  effectsVolume: TENTHS,
  musicVolume: TENTHS,
  isMuted: SWITCH,
  difficulty: DIFFICULTY_NAMES,
  gameSpeed: [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25],
  turnSensitivity: [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5],
  isStickInverted: SWITCH,
  hasAutomaticDecoys: SWITCH,
  flightAssist: ["auto", "on", "off"],
  view: ["cockpit", "chase"],
  detail: [1, 2, 4],
  fieldOfViewDegrees: [45, 50, 55, 60, 65, 70, 75],
  isFrameExact: SWITCH,
  hasScanLines: SWITCH,
  wantsFullScreen: SWITCH,
  hudColours: ["green", "amber", "white", "colourBlind"],
  indicators: ["arrows", "halos", "both"],
  instruments: ["calm", "full"],
  motion: ["system", "full", "reduced"],
} as const;

export type Choices = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** A terrain, by its id, under a sky. */
export interface Place extends Conditions {
  readonly terrain: string;
}

export interface Settings extends Choices {
  /** What was last chosen for Hunt and for Free flight, if anything. */
  readonly hunt: Place | null;
  readonly freeFlight: Place | null;
  /** What friends know the player by. Empty is a callsign. */
  readonly pilotName: string;
  /** The physical keys of each action that has been rebound. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** Likewise a gamepad's buttons, by their Xbox names. */
  readonly padButtons: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_SETTINGS: Settings = {
  effectsVolume: 0.8,
  musicVolume: 0.5,
  isMuted: false,
  difficulty: "normal",
  gameSpeed: 1,
  turnSensitivity: 1,
  isStickInverted: false,
  hasAutomaticDecoys: true,
  flightAssist: "auto",
  // Enemies look larger from the cockpit, and the player's own helicopter never covers one.
  view: "cockpit",
  detail: 1,
  fieldOfViewDegrees: 60,
  isFrameExact: false,
  hasScanLines: false,
  wantsFullScreen: false,
  hudColours: "green",
  indicators: "arrows",
  instruments: "calm",
  motion: "system",
  hunt: null,
  freeFlight: null,
  pilotName: "",
  keys: {},
  padButtons: {},
};

const Keys = v.record(v.string(), v.array(v.string()));
const SavedPlace = v.strictObject({
  terrain: v.string(),
  hour: v.picklist(HOURS),
  weather: v.picklist(WEATHERS),
});

/** Whether this release has such a setting, and can take that value for it. */
export function isUsable(name: string, value: unknown): boolean {
  if (name === "keys" || name === "padButtons") return v.is(Keys, value);
  if (name === "pilotName") return typeof value === "string";
  if (name === "hunt" || name === "freeFlight") return v.is(SavedPlace, value);
  return Object.entries(CHOICES).some(
    ([known, values]) => known === name && values.some((each) => each === value),
  );
}
