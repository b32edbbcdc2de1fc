/** The camera, and the one view-projection matrix that terrain, models and HUD all use. */
import { DEGREE } from "../../math/angle.ts";
import { type Attitude, placement } from "../../math/attitude.ts";
import { clamp } from "../../math/scalar.ts";
import { mat4, type Vec3 } from "../../math/vector.ts";

export interface Camera {
  readonly position: Vec3;
  readonly attitude: Attitude;
  /** From the world to the camera's frame: x right, y up, z behind. */
  readonly view: mat4;
  readonly projection: mat4;
  readonly viewProjection: mat4;
}

/** The upright image grows quickly with pitch, so the view goes no further than this. */
export const MAX_PITCH = 30 * DEGREE;
export const FIELD_OF_VIEW = 60 * DEGREE;
/** Like `MAX_PITCH`, this bounds the size of the upright image. */
const TALLEST_VIEW = 75 * DEGREE;
/** A very wide window gives up some height rather than stretch its corners further. */
const WIDEST_VIEW = 104 * DEGREE;
/** A still narrower frame sees no higher, or a corner could look straight down, which no upright image holds. */
const NARROWEST_ASPECT = 0.9;
/** The target camera's picture, in pixels, and its field of view. */
export const TARGET_VIEW = { width: 60, height: 34, fieldOfView: 0.62 } as const;
const NEAR_METRES = 1;

export function createCamera(): Camera {
  return {
    position: [0, 0, 0],
    attitude: { heading: 0, pitch: 0, bank: 0 },
    view: mat4.create(),
    projection: mat4.create(),
    viewProjection: mat4.create(),
  };
}

/** Brings the matrices up to date with the position and attitude, for a frame `aspect` times as wide as high. */
export function updateMatrices(camera: Camera, aspect: number, fieldOfView = FIELD_OF_VIEW): void {
  const { attitude, view, projection } = camera;
  attitude.pitch = clamp(attitude.pitch, -MAX_PITCH, MAX_PITCH);
  mat4.invert(view, placement(view, camera.position, attitude));
  // In a portrait window, the field of view is measured across.
  const wanted =
    2 * Math.atan(Math.tan(Math.min(fieldOfView, TALLEST_VIEW) / 2) / clamp(aspect, NARROWEST_ASPECT, 1));
  const vertical = Math.min(wanted, 2 * Math.atan(Math.tan(WIDEST_VIEW / 2) / aspect));
  mat4.perspective(projection, vertical, aspect, NEAR_METRES, Infinity);
  mat4.multiply(camera.viewProjection, projection, view);
}
