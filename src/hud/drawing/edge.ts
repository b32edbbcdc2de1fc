/** The mathematics of edge arrows: which way a target lies, and where that ray leaves a rectangle. */
import { smoothstep } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";

/** On the screen: x to the right, y down. */
export interface Point {
  x: number;
  y: number;
}

/** A target's height above the eye stops counting once this share of its distance is behind. */
const FADE_BEHIND_SHARE = 0.5;
/** A direction shorter than this share of the distance is noise. */
const VANISHING_SHARE = 1e-6;

/**
 * Sets `way` to the unit direction from the screen's centre to a target, given in the camera's frame
 * (right, up, behind). It is taken before the perspective divide, which would mirror a target behind.
 * A helicopter turns and does not loop, so what is behind slides down its own side to the bottom.
 * Where there is no direction, `way` stays as it was.
 */
export function wayTo(way: Point, target: ReadonlyVec3): Point {
  const right = target[0];
  const up = target[1];
  const behind = Math.max(0, target[2]);
  const metres = Math.sqrt(right * right + up * up + target[2] * target[2]);
  const counted = up > 0 && behind > 0 ? up * smoothstep(FADE_BEHIND_SHARE, 0, behind / metres) : up;
  const down = behind - counted;
  const length = Math.sqrt(right * right + down * down);
  if (length > metres * VANISHING_SHARE) {
    way.x = right / length;
    way.y = down / length;
  }
  return way;
}

/**
 * Where the ray from the frame's centre along `way` meets the rectangle `inset` from the frame's edge.
 * A cockpit raises the rectangle's lower side to `inset` above `bottom`.
 */
export function edgePoint(
  out: Point,
  way: Readonly<Point>,
  width: number,
  height: number,
  inset: number,
  bottom = height,
): Point {
  const upOrDown = (way.y > 0 ? bottom - height / 2 : height / 2) - inset;
  // One scale for both axes keeps the point on its ray; clamping each axis by itself would not.
  const scale = Math.min((width / 2 - inset) / Math.abs(way.x), upOrDown / Math.abs(way.y));
  out.x = width / 2 + way.x * scale;
  out.y = height / 2 + way.y * scale;
  return out;
}
