/** What a player can tell from one look at the screen. It is plain data, and all that the novice decides from. */

export interface Sighting {
  /** Radians to the right of the middle of the window. An arrow gives it only roughly. */
  readonly bearing: number;
  /** As written beside it, or else judged from its size. */
  readonly metres: number;
  /** It is in the window. Otherwise it is an arrow at the edge. */
  readonly isInView: boolean;
}

export interface Enemy extends Sighting {
  readonly isObjective: boolean;
  /** It has the corners. */
  readonly isTarget: boolean;
  /** It has the mark for being behind the ground. */
  readonly isHidden: boolean;
  /** How far its arrow or its eye has filled, from 0 to 1. */
  readonly lock: number;
  /** The white missiles under it. */
  readonly marks: number;
}

export interface Words {
  /** Each kind has its own colour and size. */
  readonly kind: string;
  /** Keys are named in braces, such as `{popUp}`. */
  readonly text: string;
  /** Who is speaking, or the order that a hint is about. */
  readonly lead: string;
}

export interface Reading {
  readonly enemies: readonly Enemy[];
  readonly objective: Sighting | null;
  /** The pad or the crate that has its name over it. */
  readonly supplies: Sighting | null;
  readonly message: Words | null;
  /** Every text over the world, the corners' included. */
  readonly labels: readonly string[];
  /** The sight is white. */
  readonly hasClearShot: boolean;
  /** There is a missile under the target. */
  readonly hasMissileShot: boolean;
  /** There are chevrons over the sight. */
  readonly hasWallAhead: boolean;
  /** The panel has a pip for each. */
  readonly missiles: number;
  /** The gauges, from 0 to 1. */
  readonly hull: number;
  readonly heat: number;
  readonly boost: number;
}
