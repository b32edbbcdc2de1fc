/** What the novice means to do until its next look. */

/** The arrows and the four keys. */
export const KEYS = [
  "forward",
  "back",
  "turnLeft",
  "turnRight",
  "fire",
  "missile",
  "popUp",
  "boost",
] as const;
export type Key = (typeof KEYS)[number];

export interface Intent {
  /** Where to turn, in radians to the right of where it was facing as it looked; null to keep straight. */
  bearing: number | null;
  readonly keys: Set<Key>;
}
