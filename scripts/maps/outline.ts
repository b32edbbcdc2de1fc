/** Gives a drawn shape the ragged edge of a natural one: a shore, a salt pan or a lava flow. All in metres. */
import type { Random } from "../../src/math/random.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";
import { type Course, distanceFrom, trace } from "./courses.ts";

const REACH_METRES = 400;
/** The longest and shortest lobes, as multiples of how far the edge wanders. */
const LOBES = { longest: 5, shortest: 0.8 };

/** The distance from the courses' edge, negative within it. */
export function outline(courses: readonly Course[], wanderMetres: number, random: Random): Field {
  const metres = distanceFrom(courses.map(trace), REACH_METRES);
  const wander = noiseField(random, wanderMetres * LOBES.longest, wanderMetres * LOBES.shortest);
  return createField((cell) => metres[cell] + wander[cell] * wanderMetres);
}
