/**
 * Rain and snow. Neither has any state: a drop's place follows from its number and the time,
 * in a box of air that repeats for ever, so flying through it gives true parallax and shows the wind.
 */
import { hex, tintPixel } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Camera } from "../raster/camera.ts";

const FALLS = {
  rain: {
    count: 2200,
    metresPerSecond: 26,
    swayMetres: 0,
    widthMetres: 0.02,
    trailSeconds: 0.06,
    colour: hex(0xe0ecff, 0),
    opacity: 0.5,
  },
  snow: {
    count: 3000,
    metresPerSecond: 5,
    swayMetres: 0.7,
    widthMetres: 0.2,
    trailSeconds: 0.012,
    colour: hex(0xffffff, 0),
    opacity: 1,
  },
} as const;
/** The box divides the world's width, so that nothing jumps at the seam. */
const BOX_METRES = 64;
/** A trail shows the drop's own motion in full, but only this share of the camera's, or speed would hide the wind. */
const CAMERA_MOTION_SHARE = 0.4;
const SWAY_PER_SECOND = 2;

const drift: Vec3 = [0, 0, 0];
const trail: Vec3 = [0, 0, 0];
const at: Vec3 = [0, 0, 0];

export function drawPrecipitation(
  renderer: TerrainRenderer,
  camera: Camera,
  wind: ReadonlyVec3,
  cameraVelocity: ReadonlyVec3,
  seconds: number,
): void {
  const { weather } = renderer.atmosphere;
  if (weather === "clear") return;
  const { count, metresPerSecond, swayMetres, widthMetres, trailSeconds, colour, opacity } = FALLS[weather];
  const lit = tintPixel(colour, renderer.white);
  const cameraPosition = camera.position;
  vec3.set(drift, wind[0], -metresPerSecond, wind[2]);
  vec3.scale(trail, vec3.scaleAndAdd(trail, drift, cameraVelocity, -CAMERA_MOTION_SHARE), trailSeconds);
  const { view } = camera;

  for (let drop = 0; drop < count; drop++) {
    for (let axis = 0; axis < 3; axis++) {
      const boxes = hash(3 * drop + axis) + (drift[axis] * seconds - cameraPosition[axis]) / BOX_METRES;
      at[axis] = (boxes - Math.round(boxes)) * BOX_METRES;
    }
    const falloff = 1 - vec3.squaredLength(at) / (BOX_METRES / 2) ** 2;
    const isBehind = view[2] * at[0] + view[6] * at[1] + view[10] * at[2] > 0;
    if (falloff <= 0 || isBehind) continue;
    vec3.add(at, at, cameraPosition);
    at[0] += swayMetres * Math.sin(seconds * SWAY_PER_SECOND + drop);
    const strength = opacity * Math.min(1, 2 * falloff);
    renderer.kernel.drawStreak(
      at[0],
      at[1],
      at[2],
      at[0] - trail[0],
      at[1] - trail[1],
      at[2] - trail[2],
      widthMetres,
      lit,
      strength,
    );
  }
}
