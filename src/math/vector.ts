/** Metres, right-handed: x east, y up, z south. gl-matrix does the arithmetic, on plain arrays of doubles. */
import { glMatrix } from "gl-matrix";

glMatrix.setMatrixArrayType(Array);

export { mat3, mat4, vec3 } from "gl-matrix";

export type Vec3 = [x: number, y: number, z: number];
export type ReadonlyVec3 = Readonly<Vec3>;

export const UP: ReadonlyVec3 = [0, 1, 0];

/** The length of a vector seen from above. */
export function horizontalLength(vector: ReadonlyVec3): number {
  return Math.sqrt(vector[0] * vector[0] + vector[2] * vector[2]);
}
