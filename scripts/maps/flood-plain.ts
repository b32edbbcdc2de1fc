/** Lets the water in: lays a flood plain under the hills and sinks the beds of rivers and lakes into it. */
import type { Random } from "../../src/math/random.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";

export interface FloodPlain {
  /** The plain's height above the water, and how far it rolls up and down from that. */
  readonly riseMetres: number;
  readonly rollMetres: number;
  /** The usual width of a bank. Where the plain is low they spread into beaches and shallows. */
  readonly bankMetres: number;
  readonly depthMetres: number;
}

/** `inlandMetres` is the distance from the water's edge, negative under water. Gives heights above the water. */
export function floodValleys(hills: Field, inlandMetres: Field, plain: FloodPlain, random: Random): Field {
  const roll = noiseField(random, 240, 60);
  return createField((cell) => {
    const banks = (inlandMetres[cell] / plain.bankMetres) * Math.exp(roll[cell] / 2);
    if (banks < 0) return plain.depthMetres * Math.expm1(banks / 2);
    return (Math.max(0, hills[cell]) + plain.riseMetres + roll[cell] * plain.rollMetres) * Math.tanh(banks);
  });
}
