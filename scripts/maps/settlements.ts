/** Lays buildings out along a street, in metres, so that a recipe places a whole hamlet with one line. */
import { DEGREE } from "../../src/math/angle.ts";
import { hash } from "../../src/math/random.ts";
import type { Recipe } from "./recipe.ts";

/** The middle of the street, the way it runs, and its buildings from one end to the other. */
export type Settlement = readonly [x: number, z: number, headingDegrees: number, ...models: string[]];

type Structures = NonNullable<Recipe["dressing"]["structures"]>;

/** Buildings alternate sides, so neighbours on one side are two steps apart: room for a hangar. */
const STREET = { stepMetres: 26, setbackMetres: 22, untidyMetres: 8, untidyDegrees: 16 };

/** A building that is alone stands exactly where it is put. */
export function settle(settlements: readonly Settlement[]): Structures {
  return settlements.flatMap(([x, z, headingDegrees, ...models]) => {
    if (models.length === 1) return { model: models[0], x, z, headingDegrees };
    const sin = Math.sin(headingDegrees * DEGREE);
    const cos = Math.cos(headingDegrees * DEGREE);
    return models.map((model, plot) => {
      const side = plot % 2 === 0 ? 1 : -1;
      const ahead = (plot - (models.length - 1) / 2) * STREET.stepMetres;
      const right = side * (STREET.setbackMetres + hash(x + plot) * STREET.untidyMetres);
      const askewDegrees = (hash(z + plot) - 0.5) * STREET.untidyDegrees;
      return {
        model,
        x: Math.round(x + ahead * sin + right * cos),
        z: Math.round(z - ahead * cos + right * sin),
        headingDegrees: Math.round(headingDegrees - side * 90 + askewDegrees + 360) % 360,
      };
    });
  });
}
