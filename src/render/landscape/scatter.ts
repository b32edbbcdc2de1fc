/** Trees and rocks, sorted into square blocks so that a frame visits only those in view. kernel/scatter.ts draws a block. */

import { lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { shortest, WORLD_METRES } from "../../math/wrap.ts";
import { forEachCellWithin } from "../../terrain/crater.ts";
import { type Exposure, sunShare } from "../../terrain/light.ts";
import type { Plant } from "../../terrain/plants.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import { type Kernel, KernelArray } from "../raster/kernel.ts";
import type { Mesh } from "../raster/mesh.ts";
import { shed } from "../raster/shedding.ts";
import { detailScale } from "./march-steps.ts";

const BLOCKS = 64;
const BLOCK_METRES = WORLD_METRES / BLOCKS;
/** The words of one plant's record, as kernel/scatter.ts reads them. */
const WORDS = 13;
const REACH_WORD = 6;
const FIRST_MESH_WORD = 10;
/** Each plant has a reach of its own, so that woods thin out with distance and no edge is seen. */
const REACH_METRES = { least: 330, most: 820 } as const;
/** Its brightness comes from the same random number as its reach, scrambled so that the two seem unrelated. */
const GAIN = { least: 0.82, most: 1.15, scramble: 97 } as const;
/** A plant's shadow, baked into the ground: its radius and how far it falls, in heights, and the sun that it takes. */
const SHADOW = { radius: 0.62, longest: 0.9, darkness: 0.85, leastMetres: 5 } as const;

interface Block {
  readonly first: number;
  readonly plants: readonly Plant[];
  readonly middleMetres: number;
  readonly radiusMetres: number;
}

export class Scatter {
  /** For each cell, how much of the sun the plants leave it, from 0 to 255. */
  readonly sunLeft: Uint8Array;
  private readonly blocks: readonly Block[];
  private readonly records: KernelArray<Float32Array>;
  /** Felled plants, by the word of `records` that holds their draw distance. */
  private readonly felled = new Map<number, Plant>();
  private readonly centre: Vec3 = [0, 0, 0];

  constructor(
    private readonly kernel: Kernel,
    terrain: Terrain,
    exposure: Exposure,
    meshes: Readonly<Record<string, Mesh>>,
    plants: readonly Plant[],
  ) {
    const sorted = Array.from({ length: BLOCKS * BLOCKS }, (): Plant[] => []);
    for (const plant of plants)
      sorted[blockIndex(Math.floor(plant.x / BLOCK_METRES), Math.floor(plant.z / BLOCK_METRES))].push(plant);
    this.records = new KernelArray(kernel, Float32Array, plants.length * WORDS + 1);
    this.sunLeft = new Uint8Array(terrain.heights.length).fill(255);
    const floats = this.records.view;
    const words = new Uint32Array(floats.buffer, floats.byteOffset, floats.length);

    let count = 0;
    this.blocks = sorted.map((inBlock) => {
      const first = count;
      let low = Infinity;
      let high = -Infinity;
      for (const plant of inBlock) {
        const { x, y, z, heading, scale, luck } = plant;
        const mesh = meshes[plant.model];
        const height = mesh.heightMetres * scale;
        const sun = sunShare(exposure, x, y + height / 2, z);
        const gain = lerp(GAIN.least, GAIN.most, (luck * GAIN.scramble) % 1);
        floats.set(
          [
            x,
            y,
            z,
            height,
            Math.cos(heading) * scale,
            Math.sin(heading) * scale,
            reachOf(plant),
            scale,
            sun,
            gain,
          ],
          count * WORDS,
        );
        words.set([mesh.nearAddress, mesh.middleAddress, mesh.farAddress], count++ * WORDS + FIRST_MESH_WORD);
        this.castShadow(plant, height, exposure);
        low = Math.min(low, y);
        high = Math.max(high, y + height);
      }
      return {
        first,
        plants: inBlock,
        middleMetres: (low + high) / 2,
        radiusMetres: Math.hypot(BLOCK_METRES * 0.8, (high - low) / 2),
      };
    });
  }

  draw(frame: Frame, { position }: Camera): void {
    const { centre } = this;
    const sizeScale = detailScale(frame.focalPixels);
    const reachScale = sizeScale * shed("plantReach", frame.shedding);
    const span = Math.ceil((REACH_METRES.most * reachScale) / BLOCK_METRES);
    const cameraColumn = Math.floor(position[0] / BLOCK_METRES);
    const cameraRow = Math.floor(position[2] / BLOCK_METRES);
    for (let row = cameraRow - span; row <= cameraRow + span; row++) {
      for (let column = cameraColumn - span; column <= cameraColumn + span; column++) {
        const { first, plants, middleMetres, radiusMetres } = this.blocks[blockIndex(column, row)];
        if (plants.length === 0) continue;
        vec3.set(centre, (column + 0.5) * BLOCK_METRES, middleMetres, (row + 0.5) * BLOCK_METRES);
        if (!frame.mayBeVisible(centre, radiusMetres)) continue;
        const shiftX = (column - (column & (BLOCKS - 1))) * BLOCK_METRES;
        const shiftZ = (row - (row & (BLOCKS - 1))) * BLOCK_METRES;
        this.kernel.drawPlants(
          this.records.address + first * WORDS * 4,
          plants.length,
          shiftX,
          shiftZ,
          reachScale,
          sizeScale,
        );
      }
    }
  }

  fell(x: number, z: number, radiusMetres: number): void {
    for (
      let row = Math.floor((z - radiusMetres) / BLOCK_METRES);
      row * BLOCK_METRES < z + radiusMetres;
      row++
    ) {
      for (
        let column = Math.floor((x - radiusMetres) / BLOCK_METRES);
        column * BLOCK_METRES < x + radiusMetres;
        column++
      ) {
        const { first, plants } = this.blocks[blockIndex(column, row)];
        plants.forEach((plant, index) => {
          const isCaught = Math.hypot(shortest(plant.x - x), shortest(plant.z - z)) < radiusMetres;
          if (!isCaught) return;
          const word = (first + index) * WORDS + REACH_WORD;
          this.records.view[word] = 0;
          this.felled.set(word, plant);
        });
      }
    }
  }

  regrow(): void {
    for (const [word, plant] of this.felled) this.records.view[word] = reachOf(plant);
    this.felled.clear();
  }

  private castShadow({ x, z }: Plant, heightMetres: number, { light: { sunward } }: Exposure): void {
    if (heightMetres < SHADOW.leastMetres) return;
    const throwMetres = heightMetres * Math.min(SHADOW.longest, 0.3 / sunward[1]);
    forEachCellWithin(
      x - sunward[0] * throwMetres,
      z - sunward[2] * throwMetres,
      heightMetres * SHADOW.radius,
      (cell, falloff) => {
        this.sunLeft[cell] *= 1 - SHADOW.darkness * falloff;
      },
    );
  }
}

function blockIndex(column: number, row: number): number {
  return (row & (BLOCKS - 1)) * BLOCKS + (column & (BLOCKS - 1));
}

function reachOf({ luck }: Plant): number {
  return lerp(REACH_METRES.least, REACH_METRES.most, luck);
}
