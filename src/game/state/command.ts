/** All that a pilot can ask for in one step. Devices, AI and autopilot produce it alike. Axes run from -1 to 1; `turn` goes farther at a high sensitivity. */
export interface Command {
  forward: number;
  /** Positive to the right, as is `turn`. */
  strafe: number;
  turn: number;
  /** Raises or lowers the set height above ground. Lowering it past the least, in a hover, lands. */
  lift: number;
  popUp: boolean;
  /** Fires the chosen weapon, which is the cannon unless another has been chosen. */
  fire: boolean;
  /** Fires whichever missile suits the target. */
  missile: boolean;
  boost: boolean;
  /** Where a mouse points the sight, in radians to the right of the nose; null when the nose does the aiming. */
  aimHeading: number | null;
  /** Radians above the horizon. It counts only with an `aimHeading`. */
  aimPitch: number;
  /** Chooses a weapon by its place in the loadout. */
  weapon: number | null;
  /** Something done once, at the press of a key. */
  deed: Deed | null;
  /** A decoy goes by itself as a missile closes. */
  autoDecoys: boolean;
  /** The helicopter slows and climbs for any wall, and the cannon aims itself over its whole arc. */
  isAssisted: boolean;
}

/** What one step is given: a command for each seat, or null where the autopilot flies. */
export type Commands = readonly (Readonly<Command> | null)[];

export const DEEDS = ["decoy", "nextTarget", "nextWeapon", "sendWingman", "hook", "faceThreat"] as const;
export type Deed = (typeof DEEDS)[number];

const FIELDS = Object.keys(idleCommand()) as (keyof Command)[];

export function isSameCommand(a: Command | null, b: Command | null): boolean {
  return FIELDS.every((field) => a?.[field] === b?.[field]);
}

export function idleCommand(): Command {
  return {
    forward: 0,
    strafe: 0,
    turn: 0,
    lift: 0,
    popUp: false,
    fire: false,
    missile: false,
    boost: false,
    aimHeading: null,
    aimPitch: 0,
    weapon: null,
    deed: null,
    autoDecoys: true,
    isAssisted: true,
  };
}
