/** The grey, wrapping textures that the kernel samples: the ground's grain, and the clouds. */

import { hash } from "../../math/random.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { Work } from "../../math/work.ts";
import { type Kernel, KernelArray } from "../raster/kernel.ts";

/** The kernel knows these two sizes. */
const GRAIN_TEXELS = 256;
export const CLOUD_TEXELS = 512;

/** For each octave, the texels from one random value to the next, and its weight. */
type Octaves = readonly (readonly [spacing: number, weight: number])[];

// biome-ignore format: a table
const GRAIN: Octaves = [[1, 0.6], [2, 0.5], [4, 0.4], [8, 0.3], [16, 0.2]];
// biome-ignore format: a table
const CLOUD: Octaves = [[64, 0.5], [32, 0.62], [16, 0.4], [8, 0.22], [4, 0.12], [2, 0.07]];
/** A cloud is bright where it is thinner this far toward the sun. */
const CLOUD_LIGHT = { texels: 3, contrast: 3.6, base: 0.72, dimmedByThickness: 1.1 } as const;

/** Value noise about 0.5. */
function* noise(size: number, octaves: Octaves): Work<Float32Array> {
  const values = new Float32Array(size * size).fill(0.5);
  for (const [spacing, weight] of octaves) {
    addOctave(values, size, spacing, weight);
    yield;
  }
  return values;
}

function addOctave(values: Float32Array, size: number, spacing: number, weight: number): void {
  const last = size / spacing - 1;
  const knot = (i: number, j: number): number =>
    hash(((spacing * size + (j & last)) * size + (i & last)) | 0) - 0.5;
  const knots = new Float32Array(last + 1);
  for (let y = 0; y < size; y++) {
    // Each octave is shifted, so that their knots do not line up into a visible grid.
    const v = y / spacing + weight;
    const j = Math.floor(v);
    for (let i = 0; i <= last; i++) knots[i] = lerp(knot(i, j), knot(i, j + 1), smoothstep(0, 1, v - j));
    for (let x = 0; x < size; x++) {
      const u = x / spacing + weight;
      const i = Math.floor(u);
      values[y * size + x] += lerp(knots[i & last], knots[(i + 1) & last], smoothstep(0, 1, u - i)) * weight;
    }
  }
}

/** Packs each texel with its neighbours to the east and south, as kernel/texture.ts wants them. */
function upload(kernel: Kernel, size: number, values: Float32Array): KernelArray<Uint32Array> {
  const texture = new KernelArray(kernel, Uint32Array, size * size);
  const words = texture.view;
  const byte = (x: number, y: number): number => clamp(values[(y % size) * size + (x % size)], 0, 1) * 255;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      words[y * size + x] =
        byte(x, y) | (byte(x + 1, y) << 8) | (byte(x, y + 1) << 16) | (byte(x + 1, y + 1) << 24);
    }
  }
  return texture;
}

export function* createGrain(kernel: Kernel): Work<KernelArray<Uint32Array>> {
  return upload(kernel, GRAIN_TEXELS, yield* noise(GRAIN_TEXELS, GRAIN));
}

export interface Clouds {
  readonly densities: KernelArray<Uint32Array>;
  readonly lights: KernelArray<Uint32Array>;
}

export function* createClouds(kernel: Kernel, sunward: ReadonlyVec3): Work<Clouds> {
  const size = CLOUD_TEXELS;
  const densities = yield* noise(size, CLOUD);
  const reach = CLOUD_LIGHT.texels / Math.hypot(sunward[0], sunward[2]);
  const east = Math.round(sunward[0] * reach);
  const south = Math.round(sunward[2] * reach);
  const lights = densities.map((density, texel) => {
    const toSun =
      densities[((Math.floor(texel / size) + south) & (size - 1)) * size + ((texel + east) & (size - 1))];
    return (
      CLOUD_LIGHT.base +
      (density - toSun) * CLOUD_LIGHT.contrast -
      (density - 0.6) * CLOUD_LIGHT.dimmedByThickness
    );
  });
  yield;
  return { densities: upload(kernel, size, densities), lights: upload(kernel, size, lights) };
}
