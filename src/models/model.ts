/**
 * A model as the game uses it: metres, y up, the nose toward -z, standing on y = 0.
 * Every point is in the model's own frame, with all parts at rest.
 */
import type { Rgb } from "../math/colour.ts";
import type { Vec3 } from "../math/vector.ts";

/** What a texture name stands for. */
export interface Material {
  readonly colour: Rgb;
  /** The sun shades `matte`; `glow` ignores light; `blur` is see-through, for rotor discs. */
  readonly finish: "matte" | "glow" | "blur";
}

export interface Face {
  /** Convex, and clockwise seen from outside. */
  readonly vertices: readonly Vec3[];
  /** Unit length, pointing outward. */
  readonly normal: Vec3;
  readonly texture: string;
}

/** A convex volume. */
export interface Brush {
  readonly faces: readonly Face[];
  /** False for a brush with no collision, such as water. */
  readonly isSolid: boolean;
}

/** Brushes that move as one, about `pivot`. Those that never move are the part named "body". */
export interface Part {
  readonly name: string;
  readonly pivot: Vec3;
  readonly brushes: readonly Brush[];
}

export interface Model {
  readonly parts: readonly Part[];
  /** The distance from the origin to the farthest vertex. */
  readonly radiusMetres: number;
}
