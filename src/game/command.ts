/** All that a pilot can ask for in one step. Keyboard, AI and autopilot produce it alike. Axes run from -1 to 1. */
export interface Command {
  forward: number;
  /** Positive to the right, as is `turn`. */
  strafe: number;
  turn: number;
  /** Raises or lowers the set height above ground. */
  lift: number;
  popUp: boolean;
  fire: boolean;
}

export function idleCommand(): Command {
  return { forward: 0, strafe: 0, turn: 0, lift: 0, popUp: false, fire: false };
}
