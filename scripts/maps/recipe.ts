/** All that it takes to make one terrain. Each file in recipes/ exports one of these as `RECIPE`. */
import type { Random } from "../../src/math/random.ts";
import type { Field } from "../../src/terrain/paint/field.ts";
import type { Landscape } from "../../src/terrain/paint/landscape.ts";
import type { Structures } from "../../src/terrain/settlements.ts";

export interface Recipe {
  readonly name: string;
  readonly seed: number;
  readonly landscape: Landscape;
  readonly structures: Structures;
  /** Heights in metres above the water, negative on its bed. */
  readonly shape: (random: Random) => Field;
}
