/** A frame buffer of one size: colours, a depth buffer, and the upright image that the terrain is marched into. */

import { mat4, type ReadonlyVec3 } from "../../math/vector.ts";
import type { Camera } from "./camera.ts";
import { DetailBudget } from "./detail-budget.ts";
import { type Kernel, KernelArray } from "./kernel.ts";
import { shed } from "./shedding.ts";
import { UprightImage } from "./upright-image.ts";

/** The upright image holds this many frames: enough for the steepest pitch with 30° of bank. */
const UPRIGHT_FRAMES = 5;
const UPRIGHT_SPARE_PIXELS = 4096;

export class Frame {
  readonly colours: KernelArray<Uint32Array>;
  /** Inverse depth: 1 / distance along the view direction, and 0 for the sky. */
  readonly depthBuffer: KernelArray<Float32Array>;
  readonly upright: UprightImage;
  readonly detail: DetailBudget = new DetailBudget(this);
  focalPixels = 1;
  /** See shedding.ts. */
  shedding = 0;
  /** Rows below this are hidden by something else, and are left as they were. */
  drawnRows: number;
  /** From clip space to (column, row, -, 1) × depth, with pixel centres at whole numbers. */
  private readonly viewport: mat4;
  private readonly toPixels = mat4.create();
  private readonly sharedToPixels: KernelArray<Float32Array>;

  constructor(
    readonly kernel: Kernel,
    readonly width: number,
    readonly height: number,
  ) {
    this.drawnRows = height;
    this.colours = new KernelArray(kernel, Uint32Array, width * height);
    this.depthBuffer = new KernelArray(kernel, Float32Array, width * height);
    this.upright = new UprightImage(kernel, width * height * UPRIGHT_FRAMES + UPRIGHT_SPARE_PIXELS);
    this.sharedToPixels = new KernelArray(kernel, Float32Array, 16);
    this.viewport = mat4.fromTranslation(mat4.create(), [(width - 1) / 2, (height - 1) / 2, 0]);
    mat4.scale(this.viewport, this.viewport, [width / 2, -height / 2, 1]);
  }

  release(): void {
    for (const part of [this.colours, this.depthBuffer, this.upright, this.sharedToPixels]) part.release();
  }

  /** Makes this frame the kernel's render target, as `camera` sees it. */
  bind(camera: Camera): void {
    const { kernel, width, height, toPixels } = this;
    this.detail.beginFrame(camera.position);
    this.focalPixels = (camera.projection[5] * height) / 2;
    this.sharedToPixels.view.set(mat4.multiply(toPixels, this.viewport, camera.viewProjection));
    kernel.setFrame(this.colours.address, this.depthBuffer.address, width, this.drawnRows);
    kernel.setViewProjection(this.sharedToPixels.address, this.focalPixels);
    kernel.setEffectRows(shed("effectRows", this.shedding));
    this.upright.fit(
      camera,
      toPixels,
      width,
      height,
      this.drawnRows,
      this.focalPixels * shed("groundScale", this.shedding),
    );
  }

  /** Frustum culling: false only if no part of the sphere can be in the frame. */
  mayBeVisible(centre: ReadonlyVec3, radiusMetres: number): boolean {
    const { toPixels: m, width, height, focalPixels } = this;
    const depth = m[3] * centre[0] + m[7] * centre[1] + m[11] * centre[2] + m[15];
    if (depth < -radiusMetres) return false;
    const across = m[0] * centre[0] + m[4] * centre[1] + m[8] * centre[2] + m[12] - (depth * width) / 2;
    if (Math.abs(across) > (depth * width) / 2 + radiusMetres * (focalPixels + width / 2)) return false;
    const down = m[1] * centre[0] + m[5] * centre[1] + m[9] * centre[2] + m[13] - (depth * height) / 2;
    return Math.abs(down) <= (depth * height) / 2 + radiusMetres * (focalPixels + height / 2);
  }

  /** Whether a length at `place` would cover fewer than `pixels`. */
  isSmallerThan(pixels: number, place: ReadonlyVec3, metres: number): boolean {
    const { toPixels: m } = this;
    return (
      metres * this.focalPixels < pixels * (m[3] * place[0] + m[7] * place[1] + m[11] * place[2] + m[15])
    );
  }
}
