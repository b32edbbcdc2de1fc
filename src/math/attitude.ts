/** How a thing is turned: first its heading, then its pitch, then its bank (positive with the right side down). */
import { lerpAngle } from "./angle.ts";
import type { Aim } from "./look-at.ts";
import { mat4, type ReadonlyVec3 } from "./vector.ts";

export interface Attitude extends Aim {
  bank: number;
}

export function lerpAttitude(out: Attitude, from: Attitude, to: Attitude, share: number): Attitude {
  out.heading = lerpAngle(from.heading, to.heading, share);
  out.pitch = lerpAngle(from.pitch, to.pitch, share);
  out.bank = lerpAngle(from.bank, to.bank, share);
  return out;
}

/** The matrix that takes a frame with its nose toward -z to this place and attitude in the world. */
export function placement(out: mat4, position: ReadonlyVec3, attitude: Attitude): mat4 {
  mat4.fromTranslation(out, position);
  mat4.rotateY(out, out, -attitude.heading);
  mat4.rotateX(out, out, attitude.pitch);
  return mat4.rotateZ(out, out, -attitude.bank);
}
