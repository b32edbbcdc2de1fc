/** What a helicopter can do, and the state of its flight controls. */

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
  readonly cruiseHeightMetres: number;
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
}

export function createFlight(airframe: Airframe): Flight {
  return {
    airframe,
    turnPerSecond: 0,
    setHeightMetres: airframe.cruiseHeightMetres,
    climbMetresPerSecond: 0,
    safeMetresPerSecond: Infinity,
    load: 0,
  };
}
