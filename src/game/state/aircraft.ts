/** The flight model's state for one aircraft, which `movement/` updates in each step. */
import type { Airframe } from "../tables/unit-spec.ts";

export interface Aircraft {
  airframe: Airframe;
  /** As its pilot's command last had it. */
  isAssisted: boolean;
  turnPerSecond: number;
  setHeightMetres: number;
  /** The rate of climb that the ground ahead calls for. */
  climbMetresPerSecond: number;
  /** The speed at which that climb still clears it. */
  safeMetresPerSecond: number;
  /** Until it strikes a wall on this course; Infinity if it will not. */
  wallSeconds: number;
  /** When it was last about to strike one. */
  wallTick: number;
  /** A tree or a wall has slowed it until then. */
  slowedUntilTick: number;
  /** The charge, from 0 to 1. */
  boost: number;
  isBoosting: boolean;
  /** It ran out with the key still down, so it waits for the key to come up. */
  isBoostSpent: boolean;
  /** How well the ground below is charging the boost, from 0 to 1. */
  skim: number;
  /** The same for a wall, and negative if that is on the left. */
  wallHug: number;
  /** When it was last under a bridge. */
  underpassTick: number;
  /** When it last struck anything. */
  strikeTick: number;
  /** The rotor's pull as a share of its most: 0 to 1. */
  load: number;
  /** The share of the tank that is left. */
  fuel: number;
  /** Sinking to the ground, or standing on it. */
  isLanding: boolean;
  /** Its weight is on its legs. */
  isDown: boolean;
  /** What hangs from the rope. */
  slungId: number | null;
  ropeMetres: number;
}

export function createAircraft(airframe: Airframe): Aircraft {
  return {
    airframe,
    isAssisted: true,
    turnPerSecond: 0,
    setHeightMetres: airframe.cruiseHeightMetres,
    climbMetresPerSecond: 0,
    safeMetresPerSecond: Infinity,
    wallSeconds: Infinity,
    wallTick: -Infinity,
    slowedUntilTick: 0,
    boost: airframe.boostMetresPerSecond ? 1 : 0,
    isBoosting: false,
    isBoostSpent: false,
    skim: 0,
    wallHug: 0,
    underpassTick: -Infinity,
    strikeTick: -Infinity,
    load: 0,
    fuel: 1,
    isLanding: false,
    isDown: false,
    slungId: null,
    ropeMetres: 0,
  };
}
