/** Draws the ghost of a recorded flight: a tinted, see-through helicopter with a trail. */
import { signedAngle } from "../math/angle.ts";
import { placement } from "../math/attitude.ts";
import { mixPixels } from "../math/colour.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import type { Camera } from "./raster/camera.ts";
import type { Frame } from "./raster/frame.ts";

export type GhostPath = (seconds: number) => { readonly position: ReadonlyVec3; readonly heading: number };

/** It fades away as it nears the camera, so that it never hides the way. */
const OPACITY = { near: 0, far: 0.95, nearMetres: 18, farMetres: 85 } as const;
const TINT_SHARE = 0.8;
/** Its bank follows its rate of turn, and its nose is down as in fast flight. */
const LEAN = { seconds: 0.25, bankPerTurn: 1.4, mostBank: 0.5, pitch: -0.15 } as const;
const TRAIL = { segments: 8, secondsEach: 0.1, widthMetres: 0.7, opacity: 0.7 } as const;
/** From this far off it is drawn larger than life, so that it can still be chased. */
const MAGNIFIED = { fromMetres: 70, most: 3 } as const;

const centre: Vec3 = [0, 0, 0];
const head: Vec3 = [0, 0, 0];
const tail: Vec3 = [0, 0, 0];
const matrix = mat4.create();
let behind = new Uint32Array(0);

export function drawGhost(
  { meshRenderer, meshes, kernel }: TerrainRenderer,
  frame: Frame,
  camera: Camera,
  path: GhostPath,
  seconds: number,
  tint: number,
): void {
  const { position, heading } = path(seconds);
  const { parts, radiusMetres, heightMetres } = meshes.player;
  const metres = vec3.distance(nearestCopy(centre, camera.position, position), camera.position);
  const nearness = smoothstep(OPACITY.farMetres, OPACITY.nearMetres, metres);
  vec3.copy(tail, centre);
  for (let segment = 1; segment <= TRAIL.segments; segment++) {
    vec3.copy(head, tail);
    nearestCopy(tail, centre, path(seconds - segment * TRAIL.secondsEach).position);
    const opacity = TRAIL.opacity * (1 - nearness) * (1 - (segment - 1) / TRAIL.segments);
    kernel.drawStreak(...head, ...tail, TRAIL.widthMetres, tint, opacity);
  }
  const scale = clamp(metres / MAGNIFIED.fromMetres, 1, MAGNIFIED.most);
  if (metres < radiusMetres || !frame.mayBeVisible(centre, scale * radiusMetres)) return;

  const turn = signedAngle(path(seconds + LEAN.seconds).heading - heading);
  const bank = clamp(turn * LEAN.bankPerTurn, -LEAN.mostBank, LEAN.mostBank);
  placement(matrix, centre, { heading, pitch: LEAN.pitch, bank });
  mat4.translate(matrix, mat4.scale(matrix, matrix, [scale, scale, scale]), [0, -heightMetres / 2, 0]);
  // The kernel draws only solid faces, so the ghost is mixed with what it has covered.
  const pixels = frame.colours.view;
  if (behind.length !== pixels.length) behind = new Uint32Array(pixels.length);
  behind.set(pixels);
  meshRenderer.beginOutline();
  for (const part of parts) if (!part.isBlur) meshRenderer.draw(part, matrix, centre, 1, 0);
  meshRenderer.drawOutline(frame, "hostile", 1 - nearness);
  const opacity = lerp(OPACITY.far, OPACITY.near, nearness);
  for (let at = 0; at < pixels.length; at++)
    if (pixels[at] !== behind[at])
      pixels[at] = mixPixels(behind[at], mixPixels(pixels[at], tint, TINT_SHARE), opacity);
}
