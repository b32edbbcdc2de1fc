/** The ring of dust, snow or spray that streams out from under a low helicopter. */
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { direction, TAU } from "../../math/angle.ts";
import { mixPixels, tintPixel } from "../../math/colour.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { dustColour, looseness } from "../particles/dust.ts";
import { drawnPosition } from "../placement/drawn-position.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";

/** It is at its strongest below the first height, and gone at the second. */
const HEIGHT_METRES = { full: 10, none: 32 } as const;
/** It lags behind a helicopter that moves, so at speed it leaves the view ahead clear. */
const RING = {
  radiusMetres: 21,
  radiiPerSecond: 1.7,
  opacity: 0.6,
  leastOpacity: 0.04,
  lagSeconds: 0.14,
} as const;
/** The ground is judged at several places round the ring, so that the wash does not flicker over mottled ground. */
const SAMPLES = { count: 8, outMetres: 11 } as const;

const at: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

/** Call it before the units are drawn, or it would paint them too. */
export function drawRotorWash(
  { kernel, white }: TerrainRenderer,
  world: World,
  frame: Frame,
  camera: Camera,
  blend: number,
): void {
  const flow = (world.tick + blend) * STEP_SECONDS * RING.radiiPerSecond;
  for (const { aircraft, wreck, body } of world.units) {
    if (!aircraft || wreck) continue;
    drawnPosition(at, body, camera, blend);
    vec3.scaleAndAdd(at, at, vec3.set(way, body.velocity[0], 0, body.velocity[2]), -RING.lagSeconds);
    const surface = surfaceHeight(world.relief, at[0], at[2]);
    const strength = smoothstep(HEIGHT_METRES.none, HEIGHT_METRES.full, at[1] - surface);
    at[1] = surface;
    if (
      strength === 0 ||
      !frame.mayBeVisible(at, 2 * RING.radiusMetres) ||
      frame.detail.isSlight(at, RING.radiusMetres)
    )
      continue;

    let loose = 0;
    let dust = 0;
    for (let sample = 1; sample <= SAMPLES.count; sample++) {
      direction(way, (TAU * sample) / SAMPLES.count, 0);
      const x = at[0] + way[0] * SAMPLES.outMetres;
      const z = at[2] + way[2] * SAMPLES.outMetres;
      loose = lerp(loose, looseness(world, x, z), 1 / sample);
      dust = mixPixels(dust, dustColour(world, x, z), 1 / sample);
    }
    const opacity = RING.opacity * strength * loose * loose;
    if (opacity < RING.leastOpacity) continue;
    const colour = tintPixel(dust, white);
    kernel.drawRing(at[0], surface, at[2], RING.radiusMetres, colour, opacity, flow);
  }
}
