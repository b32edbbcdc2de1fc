/** Draws meshes in the landscape: sunlit or in the shade of hills, with planar shadows and outlines. */

import { hex } from "../../math/colour.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { sunShare } from "../../terrain/light.ts";
import { groundNormal, isWater, surfaceHeight } from "../../terrain/terrain.ts";
import type { DetailBudget } from "../raster/detail-budget.ts";
import type { Frame } from "../raster/frame.ts";
import { type Kernel, KernelArray } from "../raster/kernel.ts";
import type { MeshPart } from "../raster/mesh.ts";
import { shed } from "../raster/shedding.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import type { Ground } from "./ground.ts";

const SHADOW = { darkness: 0.45, fadeMetres: 160, leastPixels: 2.5, searchRounds: 3 } as const;
/** Shadows fall as if the sun were at least this high, or they would fall too far from their casters. */
const LEAST_SUN_HEIGHT = 0.6;
/** A model whose half-height covers fewer pixels than this may slip between them, so it gets a speck. */
const SPECK = { belowPixels: 1.1, colour: hex(0x24242c) } as const;

/** The colour of each kind of outline and of its rim, and the rim's opacity. */
const OUTLINES = {
  hostile: { outline: hex(0x0c0810, 0), rim: hex(0xfff0d0, 0), rimOpacity: 0.5 },
  hit: { outline: hex(0x300800, 0), rim: hex(0xffe060, 0), rimOpacity: 0.95 },
  burning: { outline: hex(0x180804, 0), rim: hex(0xffa030, 0), rimOpacity: 0.6 },
} as const;
const SEAT_OUTLINES = SEAT_COLOURS.map((colour) => ({
  outline: colour & 0xffffff,
  rim: colour & 0xffffff,
  rimOpacity: 0.3,
}));
const OUTLINE_OPACITY = 0.85;
/** An outline is a pixel thick, and one more for each of this many rows of the picture. */
const ROWS_PER_OUTLINE_PIXEL = 500;

export class MeshRenderer {
  /** Passes a mesh's model matrix to the kernel. */
  private readonly matrix: KernelArray<Float32Array>;
  private readonly flatten = mat4.create();
  private readonly flattened = mat4.create();
  private readonly sunward: Vec3;
  private readonly spot: Vec3 = [0, 0, 0];
  private readonly normal: Vec3 = [0, 0, 0];
  /** How the part that is being drawn is lit. */
  private readonly look = { sun: 1, gain: 1, flash: 0 };
  private shadowGain = 1;
  private detail: DetailBudget | null = null;

  constructor(
    private readonly kernel: Kernel,
    private readonly ground: Ground,
  ) {
    const [x, y, z] = ground.exposure.light.sunward;
    this.matrix = new KernelArray(kernel, Float32Array, 16);
    this.sunward = [x, Math.max(y, LEAST_SUN_HEIGHT), z];
  }

  /** What is drawn from now on is charged to this frame's budget. */
  bind({ detail }: Frame): void {
    this.detail = detail;
  }

  draw({ tree }: MeshPart, model: mat4, centre: ReadonlyVec3, gain: number, flash: number): void {
    const { look } = this;
    look.sun = sunShare(this.ground.exposure, centre[0], centre[1], centre[2]);
    look.gain = gain;
    look.flash = flash;
    this.matrix.view.set(model);
    if (tree) this.detail?.select(tree, model, false, this.drawMesh);
  }

  /** What is drawn from now until `drawOutline` gets one outline round it all, with less haze and more light. */
  beginOutline(): void {
    this.kernel.beginOutline();
  }

  /** A number for its `kind` is the seat whose colour it has. */
  drawOutline(frame: Frame, kind: keyof typeof OUTLINES | number, strength: number): void {
    const { outline, rim, rimOpacity } = typeof kind === "number" ? SEAT_OUTLINES[kind] : OUTLINES[kind];
    const pixels = 1 + Math.floor(frame.height / ROWS_PER_OUTLINE_PIXEL);
    this.kernel.drawOutline(pixels, outline, OUTLINE_OPACITY * strength, rim, rimOpacity * strength);
  }

  /** Makes sure that something far away still covers a pixel. */
  keepVisible(frame: Frame, centre: ReadonlyVec3, halfHeightMetres: number): void {
    const mayVanish = frame.detail.isSlight(centre, 2 * halfHeightMetres);
    if (!mayVanish && !frame.isSmallerThan(SPECK.belowPixels, centre, halfHeightMetres)) return;
    const y = centre[1] + halfHeightMetres / 2;
    this.kernel.drawStreak(centre[0], y, centre[2], centre[0], y, centre[2], 0, SPECK.colour, 1);
  }

  /** Finds where the shadow of something at `centre` falls, for `drawShadow`. False if it would not show. */
  prepareShadow(frame: Frame, centre: ReadonlyVec3, radiusMetres: number): boolean {
    const { sunward, spot, normal, flatten } = this;
    const { exposure, relief } = this.ground;
    if (frame.detail.isSlight(centre, radiusMetres)) return false;
    vec3.copy(spot, centre);
    for (let round = 0; round < SHADOW.searchRounds; round++) {
      const drop = Math.max(0, centre[1] - surfaceHeight(relief, spot[0], spot[2]));
      vec3.scaleAndAdd(spot, centre, sunward, -drop / sunward[1]);
    }
    spot[1] = surfaceHeight(relief, spot[0], spot[2]);
    const falloff = 1 - Math.abs(centre[1] - spot[1]) / SHADOW.fadeMetres;
    if (
      falloff <= 0 ||
      !frame.mayBeVisible(spot, 2 * radiusMetres) ||
      frame.isSmallerThan(SHADOW.leastPixels * shed("shadowSize", frame.shedding), spot, radiusMetres)
    )
      return false;
    // In a hill's shadow there is still the sky to block.
    this.shadowGain =
      1 - (SHADOW.darkness * falloff * (1 + sunShare(exposure, spot[0], spot[1], spot[2]))) / 2;

    if (isWater(relief, spot[0], spot[2])) vec3.set(normal, 0, 1, 0);
    else groundNormal(normal, relief, spot[0], spot[2]);
    const facing = vec3.dot(normal, sunward);
    if (facing < LEAST_SUN_HEIGHT / 3) return false;
    // p' = p - sunward × (normal · (p - spot)) / facing
    mat4.identity(flatten);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++)
        flatten[4 * column + row] -= (sunward[row] * normal[column]) / facing;
      flatten[12 + row] = (sunward[row] * vec3.dot(normal, spot)) / facing;
    }
    return true;
  }

  drawShadow({ tree }: MeshPart, model: mat4): void {
    this.matrix.view.set(mat4.multiply(this.flattened, this.flatten, model));
    if (tree) this.detail?.select(tree, model, true, this.drawMeshShadow);
  }

  private readonly drawMesh = (address: number): void => {
    const { sun, gain, flash } = this.look;
    this.kernel.drawMesh(address, this.matrix.address, sun, gain, flash);
  };

  private readonly drawMeshShadow = (address: number): void => {
    this.kernel.drawShadow(address, this.matrix.address, this.shadowGain);
  };
}
