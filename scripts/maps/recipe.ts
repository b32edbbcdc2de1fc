import type { TerrainDescription } from "../../src/content/terrain-files.ts";
import type { Random } from "../../src/math/random.ts";
import type { Field } from "../../src/terrain/paint/field.ts";
import type { Landscape } from "../../src/terrain/paint/landscape.ts";

/** All that it takes to make one terrain. */
export interface Recipe {
  readonly name: string;
  readonly seed: number;
  readonly landscape: Landscape;
  readonly dressing: Pick<TerrainDescription, "scatter" | "structures" | "glow">;
  /** Heights in metres above the water, negative on its bed. */
  readonly shape: (random: Random) => Field;
}
