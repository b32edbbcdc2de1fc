/** Every device's command as one, with the player's preferences in it, so that a replay needs to know of neither. */
import type { Command } from "../game/state/command.ts";
import { clamp } from "../math/scalar.ts";

export interface Preferences {
  readonly turnSensitivity: number;
  readonly isStickInverted: boolean;
  readonly hasAutomaticDecoys: boolean;
}

export function combine(
  commands: readonly Command[],
  preferences: Preferences,
  isAssisted: boolean,
): Command {
  const sum = (axis: "forward" | "strafe" | "turn" | "lift", sign = 1): number => {
    const total = commands.reduce((total, command) => total + sign * command[axis], 0);
    return clamp(total, -1, 1);
  };
  const aiming = commands.find(({ aimHeading }) => aimHeading !== null);
  return {
    forward: sum("forward", preferences.isStickInverted ? -1 : 1),
    strafe: sum("strafe"),
    turn: sum("turn") * preferences.turnSensitivity,
    lift: sum("lift"),
    popUp: commands.some(({ popUp }) => popUp),
    fire: commands.some(({ fire }) => fire),
    missile: commands.some(({ missile }) => missile),
    boost: commands.some(({ boost }) => boost),
    aimHeading: aiming?.aimHeading ?? null,
    aimPitch: aiming?.aimPitch ?? 0,
    weapon: commands.find(({ weapon }) => weapon !== null)?.weapon ?? null,
    deed: commands.find(({ deed }) => deed)?.deed ?? null,
    autoDecoys: preferences.hasAutomaticDecoys,
    isAssisted,
  };
}
