/** A standard gamepad's buttons, and what each does. The player may rebind them for flight, but not for the menus. */
import {
  type Action,
  actionsOn,
  type Bindings,
  type BoundAction,
  type Changes,
  conflictOn,
  MISSILE_OR_DECOY,
  withChanges,
} from "./bindings.ts";

export interface PadButton {
  readonly name: string;
  readonly menu?: Action;
  /** Firefox on Linux gives a trigger as this axis, and never presses its button. */
  readonly triggerAxis?: number;
}

/** In the order in which the browser numbers them. */
export const PAD_BUTTONS: readonly PadButton[] = [
  { name: "A", menu: "confirm" },
  { name: "B", menu: "pause" },
  { name: "X", menu: "view" },
  { name: "Y", menu: "higher" },
  { name: "LB", menu: "strafeLeft" },
  { name: "RB", menu: "strafeRight" },
  { name: "LT", triggerAxis: 4 },
  { name: "RT", menu: "fire", triggerAxis: 5 },
  { name: "Select" },
  { name: "Start", menu: "pause" },
  { name: "L3" },
  { name: "R3" },
  { name: "D-pad up", menu: "forward" },
  { name: "D-pad down", menu: "back" },
  { name: "D-pad left", menu: "turnLeft" },
  { name: "D-pad right", menu: "turnRight" },
];

/** It cannot be rebound, so that no binding can lock the player out. */
export const PAUSE_BUTTON = "Start";

/** The sticks get clicked by accident in a fight, so they do nothing that lasts. */
const DEFAULTS = {
  fire: ["RT"],
  missile: ["LB"],
  decoy: ["LB"],
  popUp: ["LT"],
  boost: ["A", "L3"],
  nextTarget: ["A"],
  nextWeapon: ["RB"],
  faceThreat: ["Y"],
  sendWingman: ["B"],
  hook: ["X"],
  map: ["Select"],
  nightVision: ["D-pad left"],
  indicators: ["D-pad right"],
  view: ["D-pad up"],
  detail: ["D-pad down"],
} as const;

type PadAction = keyof typeof DEFAULTS;
export type PadBindings = Readonly<Record<PadAction, readonly string[]>>;

export const DEFAULT_PAD_BINDINGS: PadBindings = DEFAULTS;

/** On a button that has both, a short tap does the first, on release, and holding it does the second. */
export const TAP_OR_HOLD: readonly Action[] = ["nextTarget", "boost"];

export function isBindableButton(name: string): boolean {
  return name !== PAUSE_BUTTON && PAD_BUTTONS.some((button) => button.name === name);
}

export function padBindingsWith(changes: Changes): PadBindings {
  return withChanges(DEFAULT_PAD_BINDINGS, changes, isBindableButton);
}

export function padConflictOn(bindings: Partial<Bindings>, name: string): BoundAction[] {
  return conflictOn(bindings, name, [MISSILE_OR_DECOY, TAP_OR_HOLD]);
}

/** What a button does in flight. */
export function padMeaningsOf(bindings: PadBindings, name: string): Action[] {
  return name === PAUSE_BUTTON ? ["pause"] : actionsOn(bindings, name);
}
