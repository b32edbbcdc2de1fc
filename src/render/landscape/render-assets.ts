/** All that a renderer needs besides its terrain, so it can be made while that is still arriving. */
import type { Work } from "../../math/work.ts";
import type { Model } from "../../models/model.ts";
import type { Kernel, KernelArray } from "../raster/kernel.ts";
import { createMesh, type Mesh } from "../raster/mesh.ts";
import type { Atmosphere } from "./atmosphere.ts";
import { Sky } from "./sky.ts";
import { createClouds, createGrain } from "./textures.ts";

export interface RenderAssets {
  readonly kernel: Kernel;
  readonly atmosphere: Atmosphere;
  readonly models: Readonly<Record<string, Model>>;
  readonly meshes: Readonly<Record<string, Mesh>>;
  readonly sky: Sky;
  readonly grain: KernelArray<Uint32Array>;
}

export function* buildRenderAssets(
  kernel: Kernel,
  atmosphere: Atmosphere,
  models: RenderAssets["models"],
): Work<RenderAssets> {
  const meshes: Record<string, Mesh> = {};
  for (const [name, model] of Object.entries(models)) {
    meshes[name] = createMesh(kernel, model);
    yield;
  }
  const grain = yield* createGrain(kernel);
  const clouds = yield* createClouds(kernel, atmosphere.sunward);
  yield;
  return { kernel, atmosphere, models, meshes, grain, sky: new Sky(kernel, atmosphere, clouds) };
}
