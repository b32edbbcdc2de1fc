/** The orbit camera: it circles a point and always looks at it. Placing it keeps no state, so it works while paused. */
import { DEGREE, direction } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { type Relief, surfaceHeight } from "../../terrain/terrain.ts";
import { type Camera, MAX_PITCH } from "../raster/camera.ts";

/** A caller may change any field at any time. Pitch and distance are clamped in place when the camera is next placed. */
export interface Orbit {
  /** The direction in which the camera looks. */
  heading: number;
  /** Negative looks down on the helicopter. */
  pitch: number;
  distanceMetres: number;
  /** How fast the heading changes by itself, in radians a second of the world's time. */
  turnPerSecond: number;
}

const DISTANCE_METRES = { least: 14, usual: 34, most: 200 } as const;
const USUAL = { pitch: -12 * DEGREE, turnPerSecond: 10 * DEGREE } as const;
const CLEARANCE_METRES = 3;
/** The line from the helicopter to the camera is tested against the ground at this many points. */
const SAMPLES = 16;

const forward: Vec3 = [0, 0, 0];

export function createOrbit(heading: number): Orbit {
  return { heading, distanceMetres: DISTANCE_METRES.usual, ...USUAL };
}

/**
 * Moves a camera from the orbit's centre to its place, `seconds` after the orbit's heading was reached.
 * Ground in the way first raises the camera, up to its steepest pitch, and then pulls it in.
 */
export function placeOnOrbit(
  { position, attitude }: Camera,
  orbit: Orbit,
  relief: Relief,
  seconds: number,
): void {
  orbit.pitch = clamp(orbit.pitch, -MAX_PITCH, MAX_PITCH);
  orbit.distanceMetres = clamp(orbit.distanceMetres, DISTANCE_METRES.least, DISTANCE_METRES.most);
  attitude.heading = orbit.heading + orbit.turnPerSecond * seconds;
  attitude.bank = 0;
  direction(forward, attitude.heading, 0);

  const centreHeight = position[1];
  const steepest = Math.tan(MAX_PITCH);
  const spacingMetres = (orbit.distanceMetres * Math.cos(orbit.pitch)) / SAMPLES;
  let slope = Math.tan(-orbit.pitch);
  let behindMetres = 0;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const metres = sample * spacingMetres;
    const ground = surfaceHeight(
      relief,
      position[0] - forward[0] * metres,
      position[2] - forward[2] * metres,
    );
    const needed = (ground + (CLEARANCE_METRES * sample) / SAMPLES - centreHeight) / metres;
    // The obstacle is placed between two samples, so that the camera slides in and does not jump.
    behindMetres += spacingMetres * (needed > steepest ? (steepest - slope) / (needed - slope) : 1);
    slope = clamp(needed, slope, steepest);
    if (needed > steepest) break;
  }
  behindMetres = Math.max(behindMetres, DISTANCE_METRES.least * Math.cos(MAX_PITCH));

  vec3.scaleAndAdd(position, position, forward, -behindMetres);
  position[1] = Math.max(
    centreHeight + slope * behindMetres,
    surfaceHeight(relief, position[0], position[2]) + CLEARANCE_METRES,
  );
  attitude.pitch = Math.atan2(centreHeight - position[1], behindMetres);
}
