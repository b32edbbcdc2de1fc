/** Facing a point takes a heading and a pitch, never a roll. Everything that turns toward something turns here. */

import { headingOf, signedAngle } from "./angle.ts";
import { atan2 } from "./portable.ts";
import { clamp } from "./scalar.ts";
import { horizontalLength, type ReadonlyVec3 } from "./vector.ts";

export interface Aim {
  heading: number;
  pitch: number;
}

/** An offset shorter than this has no direction worth turning to. */
const NOWHERE_METRES = 1e-9;

/**
 * Turns `aim` toward `offset` the short way round, by at most `maxTurn` on each axis.
 * Straight above or below it keeps its heading, and at its own place its pitch as well.
 * Returns the angle that is left on the worse axis.
 */
export function lookAt(aim: Aim, offset: ReadonlyVec3, maxTurn = Infinity): number {
  const horizontal = horizontalLength(offset);
  const hasHeading = horizontal > NOWHERE_METRES;
  const hasPitch = hasHeading || Math.abs(offset[1]) > NOWHERE_METRES;
  const yaw = hasHeading ? signedAngle(headingOf(offset) - aim.heading) : 0;
  const tilt = hasPitch ? atan2(offset[1], horizontal) - aim.pitch : 0;
  aim.heading += clamp(yaw, -maxTurn, maxTurn);
  aim.pitch += clamp(tilt, -maxTurn, maxTurn);
  return Math.max(0, Math.abs(yaw) - maxTurn, Math.abs(tilt) - maxTurn);
}
