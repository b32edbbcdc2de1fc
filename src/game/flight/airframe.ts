/** What an aircraft can do, and the state of its flight controls. */
import type { Spring } from "../../physics/forces.ts";

export interface Airframe {
  readonly topMetresPerSecond: number;
  /** Left out, it has no boost. */
  readonly boostMetresPerSecond?: number;
  /** Sideways and backward. */
  readonly sideMetresPerSecond: number;
  readonly climbMetresPerSecond: number;
  /** The most the rotor pulls to gain speed or height. */
  readonly thrustG: number;
  /** The most it pulls to lose speed or to cancel sideslip. */
  readonly brakeG: number;
  /** How loosely it follows the stick. A loose airframe also drifts more in the wind. */
  readonly lagSeconds: number;
  readonly turnPerSecond: number;
  /** In a full turn at top speed. */
  readonly bank: number;
  readonly cruiseHeightMetres: number;
  /** The work that a full tank does. Left out, it never runs dry. */
  readonly fuelJoules?: number;
  /** Sprung legs that reach `travelMetres` below the body. Only an aircraft with them can land. */
  readonly gear?: Spring & { readonly travelMetres: number };
}

export interface Flight {
  readonly airframe: Airframe;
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

export function createFlight(airframe: Airframe): Flight {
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

/** It cannot hover or slip sideways. */
export function isFixedWing(airframe: Airframe | undefined): boolean {
  return airframe?.sideMetresPerSecond === 0;
}
