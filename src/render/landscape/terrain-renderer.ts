/** Draws one terrain under one atmosphere, and holds the meshes of its models. Slow to build, so scenes share one. */

import { channel, pixel } from "../../math/colour.ts";
import { lerp } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { Work } from "../../math/work.ts";
import type { Model } from "../../models/model.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { type Camera, TARGET_VIEW } from "../raster/camera.ts";
import { Frame } from "../raster/frame.ts";
import type { Kernel } from "../raster/kernel.ts";
import type { Mesh } from "../raster/mesh.ts";
import { shed } from "../raster/shedding.ts";
import type { Atmosphere } from "./atmosphere.ts";
import { Ground } from "./ground.ts";
import { loadSteps, planSteps } from "./march-steps.ts";
import { MeshRenderer } from "./mesh-renderer.ts";
import { drawPlume, ventOf } from "./plume.ts";
import type { RenderAssets } from "./render-assets.ts";
import type { Sky } from "./sky.ts";
import { drawStars } from "./stars.ts";
import { drawStructures } from "./structures.ts";

/** Bright ground needs less, or snow and sand would look soiled. */
const GRAIN_CONTRAST = { onBlack: 0.62, onWhite: 0.06 } as const;
const DAYLIGHT_DIMS_FIRE = 0.8;
/** Its view is narrow, and all but its subject is background. */
const INSET_FACE_BUDGET = 20_000;
/** The march only has to tell the sky from water here; shading gives it its colour. */
const UNSHADED_SKY = pixel(0, 0, 0);

function brightnessOf({ colours }: Terrain): number {
  let sum = 0;
  for (let cell = 0; cell < colours.length; cell++) sum += channel(colours[cell], 1);
  return sum / colours.length / 255;
}

export class TerrainRenderer {
  readonly kernel: Kernel;
  readonly atmosphere: Atmosphere;
  readonly models: Readonly<Record<string, Model>>;
  readonly meshRenderer: MeshRenderer;
  /** The target camera's picture. It reuses the march steps of the frame drawn before it. */
  readonly inset: Frame;
  /** White in this light: the gain for smoke, spray and dust, as a pixel. */
  readonly white: number;
  /** How well firelight shows: near 0 at noon, and near 1 at night. */
  readonly darkness: number;
  readonly meshes: Readonly<Record<string, Mesh>>;
  private readonly sky: Sky;
  private readonly vent: ReadonlyVec3 | null;
  /** What the kernel's steps were planned for. */
  private readonly planned = { focalPixels: 0, stepLength: 0 };

  private constructor(
    assets: RenderAssets,
    readonly terrain: Terrain,
    readonly ground: Ground,
  ) {
    const { kernel, atmosphere } = assets;
    this.kernel = kernel;
    this.atmosphere = atmosphere;
    this.models = assets.models;
    this.meshes = assets.meshes;
    this.inset = new Frame(kernel, TARGET_VIEW.width, TARGET_VIEW.height);
    this.inset.detail.mostFaces = INSET_FACE_BUDGET;
    this.meshRenderer = new MeshRenderer(kernel, this.ground);
    this.sky = assets.sky;
    this.sky.upload(terrain.waterLevelMetres);
    this.vent = ventOf(terrain);
    const [red, green, blue] = atmosphere.skylight.map(
      (sky, index) => 255 * (sky + atmosphere.sunlight[index] / 2),
    );
    this.white = pixel(red, green, blue);
    this.darkness = 1 - (DAYLIGHT_DIMS_FIRE * channel(this.white, 1)) / 255;
    kernel.setGrain(
      assets.grain.address,
      lerp(GRAIN_CONTRAST.onBlack, GRAIN_CONTRAST.onWhite, brightnessOf(terrain)),
    );
  }

  /** Baking the ground's light takes a few tenths of a second. */
  static *build(assets: RenderAssets, terrain: Terrain): Work<TerrainRenderer> {
    return new TerrainRenderer(assets, terrain, yield* Ground.bake(assets, terrain));
  }

  /** Draws the landscape into `frame`, and leaves it bound, for units and effects. */
  draw(frame: Frame, camera: Camera, wind: ReadonlyVec3, seconds: number): void {
    const { kernel } = this;
    const { sightMetres } = this.atmosphere;
    const { waterLevelMetres } = this.terrain;
    frame.bind(camera);
    this.meshRenderer.bind(frame);
    if (frame !== this.inset) this.fitSteps(frame);
    this.sky.drift(wind, seconds);
    kernel.setWater(waterLevelMetres, seconds, this.white);
    kernel.march(sightMetres, waterLevelMetres, UNSHADED_SKY);
    kernel.shade(frame.upright.homography.address);
    if (this.atmosphere.hasStars) drawStars(kernel);
    drawStructures(this.meshRenderer, this.terrain, this.meshes, sightMetres, frame, camera);
    this.ground.scatter.draw(frame, camera);
    if (this.vent) drawPlume(kernel, this.white, this.darkness, this.vent, camera, seconds);
  }

  private fitSteps({ focalPixels, shedding }: Frame): void {
    const { planned } = this;
    const stepLength = shed("stepLength", shedding);
    if (focalPixels === planned.focalPixels && stepLength === planned.stepLength) return;
    Object.assign(planned, { focalPixels, stepLength });
    loadSteps(
      this.kernel,
      planSteps(this.ground.maps.mipmaps, focalPixels, this.atmosphere.sightMetres, stepLength),
    );
  }
}
