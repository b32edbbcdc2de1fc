/** All that a menu needs from a device. Whatever can make these six moves can work every page. */
import type { Action } from "./bindings.ts";

export type Move = "up" | "down" | "left" | "right" | "confirm" | "back";

export const MOVES: Readonly<Partial<Record<Action, Move>>> = {
  forward: "up",
  back: "down",
  turnLeft: "left",
  turnRight: "right",
  confirm: "confirm",
  fire: "confirm",
  pause: "back",
  quit: "back",
};
