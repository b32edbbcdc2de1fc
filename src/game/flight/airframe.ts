/** What an aircraft can do, and the state of its flight controls. */
import type { Spring } from "../../physics/forces.ts";

export interface Airframe {
  readonly topMetresPerSecond: number;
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
  turnPerSecond: number;
  setHeightMetres: number;
  /** The rate of climb that the ground ahead calls for. */
  climbMetresPerSecond: number;
  /** The speed at which that climb still clears it. */
  safeMetresPerSecond: number;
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
    turnPerSecond: 0,
    setHeightMetres: airframe.cruiseHeightMetres,
    climbMetresPerSecond: 0,
    safeMetresPerSecond: Infinity,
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
