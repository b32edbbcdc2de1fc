/** What a standard gamepad's buttons do, in the order in which the browser numbers them. */
import type { Action } from "./bindings.ts";

export interface PadButton {
  readonly name: string;
  readonly flight?: Action;
  /** Pressed along with `flight`. */
  readonly also?: Action;
  /** What the button does when it is held. It then does `flight` only for a short tap, on release. */
  readonly held?: Action;
  readonly menu?: Action;
}

export const PAD_BUTTONS: readonly PadButton[] = [
  { name: "A", flight: "nextTarget", held: "boost", menu: "confirm" },
  { name: "B", flight: "sendWingman", menu: "pause" },
  { name: "X", flight: "hook", menu: "view" },
  { name: "Y", flight: "faceThreat", menu: "higher" },
  { name: "LB", flight: "missile", also: "decoy", menu: "strafeLeft" },
  { name: "RB", flight: "nextWeapon", menu: "strafeRight" },
  { name: "LT", flight: "popUp" },
  { name: "RT", flight: "fire", menu: "fire" },
  { name: "Select", flight: "map" },
  { name: "Start", flight: "pause", menu: "pause" },
  // The sticks get clicked by accident in a fight, so they do nothing that lasts.
  { name: "L3", flight: "boost" },
  { name: "R3" },
  { name: "D-pad up", flight: "view", menu: "forward" },
  { name: "D-pad down", flight: "detail", menu: "back" },
  { name: "D-pad left", flight: "nightVision", menu: "turnLeft" },
  { name: "D-pad right", flight: "indicators", menu: "turnRight" },
];
