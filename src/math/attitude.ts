/** How a thing is turned: first its heading, then its pitch, then its bank (positive with the right side down). */
import { lerpAngle } from "./angle.ts";
import type { Aim } from "./look-at.ts";
import { cos, sin } from "./portable.ts";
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
  const sinHeading = sin(attitude.heading);
  const cosHeading = cos(attitude.heading);
  const sinPitch = sin(attitude.pitch);
  const cosPitch = cos(attitude.pitch);
  const sinBank = sin(attitude.bank);
  const cosBank = cos(attitude.bank);
  mat4.fromTranslation(out, position);
  // The first three columns are the frame's right, up and back.
  out[0] = cosBank * cosHeading + sinBank * sinPitch * sinHeading;
  out[1] = -sinBank * cosPitch;
  out[2] = cosBank * sinHeading - sinBank * sinPitch * cosHeading;
  out[4] = sinBank * cosHeading - cosBank * sinPitch * sinHeading;
  out[5] = cosBank * cosPitch;
  out[6] = sinBank * sinHeading + cosBank * sinPitch * cosHeading;
  out[8] = -cosPitch * sinHeading;
  out[9] = -sinPitch;
  out[10] = cosPitch * cosHeading;
  return out;
}
