/** Lays buildings out along a street, in metres, so that one line places a whole hamlet. */
import { DEGREE } from "../math/angle.ts";
import { cos, sin } from "../math/portable.ts";
import { hash } from "../math/random.ts";

/** The middle of the street, the way it runs, and its buildings from one end to the other. */
export type Settlement = readonly [x: number, z: number, headingDegrees: number, ...models: string[]];

/** As `terrain.json` lists them. */
export type Structures = { model: string; x: number; z: number; headingDegrees: number }[];

/** Buildings alternate sides, so neighbours on one side are two steps apart. */
const STREET = { stepMetres: 26, setbackMetres: 22, untidyMetres: 8, untidyDegrees: 16 };
const AIRSTRIP = { stepMetres: 34, setbackMetres: 46, untidyMetres: 0, untidyDegrees: 0 };

/** A building that is alone stands exactly where it is put. */
export function settle(settlements: readonly Settlement[]): Structures {
  return settlements.flatMap(([x, z, headingDegrees, ...models]) => {
    if (models.length === 1) return { model: models[0], x, z, headingDegrees };
    const street = models.includes("hangar") ? AIRSTRIP : STREET;
    const east = sin(headingDegrees * DEGREE);
    const north = cos(headingDegrees * DEGREE);
    return models.map((model, plot) => {
      const side = plot % 2 === 0 ? 1 : -1;
      const ahead = (plot - (models.length - 1) / 2) * street.stepMetres;
      const right = side * (street.setbackMetres + hash(x + plot) * street.untidyMetres);
      const askewDegrees = (hash(z + plot) - 0.5) * street.untidyDegrees;
      return {
        model,
        x: Math.round(x + ahead * east + right * north),
        z: Math.round(z - ahead * north + right * east),
        headingDegrees: Math.round(headingDegrees - side * 90 + askewDegrees + 360) % 360,
      };
    });
  });
}
