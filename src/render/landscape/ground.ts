/** The ground as it looks now: the terrain in this light, under its trees, with the scars of the flight in progress. */
import { channel, hex, mixPixels } from "../../math/colour.ts";
import { smoothstep } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { Model } from "../../models/model.ts";
import { forEachCellWithin } from "../../terrain/crater.ts";
import { type Exposure, expose, type Light, litColour, tintedColour } from "../../terrain/light.ts";
import { swatchMatch } from "../../terrain/swatch.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, type Relief, type Terrain } from "../../terrain/terrain.ts";
import type { Kernel } from "../raster/kernel.ts";
import type { Mesh } from "../raster/mesh.ts";
import { bakeShadows, plantsInTheOpen } from "./footprints.ts";
import { GroundMaps } from "./ground-maps.ts";
import { Scatter } from "./scatter.ts";

const SOOT = hex(0x201a16);
/** Scorching reaches this much farther than the blast itself. */
const SCORCH_SPREAD = 1.35;
const MOST_SOOT = 185;
/** Soot begins at this nearness to the centre. */
const SOOT_FROM = 0.35;
const EARTH = hex(0x9c8664);
const MOST_EARTH = 215;
const EDGE_SHARPNESS = 2.5;
/** Scars are healed by squares of this side, a power of two. */
const TILE_CELLS = 8;

export class Ground {
  readonly exposure: Exposure;
  readonly maps: GroundMaps;
  readonly scatter: Scatter;
  relief: Relief;
  /** How much of each covers a cell, from 0 to 255. */
  private readonly soot: Uint8Array;
  private readonly earth: Uint8Array;
  /** The first cell of each tile that the flight has changed. */
  private readonly scarredTiles = new Set<number>();

  constructor(
    kernel: Kernel,
    private readonly terrain: Terrain,
    light: Light,
    meshes: Readonly<Record<string, Mesh>>,
    models: Readonly<Record<string, Model>>,
  ) {
    this.relief = terrain;
    this.soot = new Uint8Array(terrain.heights.length);
    this.earth = new Uint8Array(terrain.heights.length);
    this.exposure = expose(terrain, light);
    this.scatter = new Scatter(kernel, terrain, this.exposure, meshes, plantsInTheOpen(terrain, models));
    bakeShadows(this.scatter.sunLeft, terrain, models, light);
    this.maps = new GroundMaps(kernel, terrain, (column, row) => this.colourAt(column, row));
  }

  /** Heals every scar, and follows a new flight's copy of the heights from now on. */
  reset(relief: Relief): void {
    this.relief = relief;
    this.soot.fill(0);
    this.earth.fill(0);
    this.scatter.regrow();
    for (const cell of this.scarredTiles)
      this.maps.refresh(relief, (cell % GRID_CELLS) - 1, Math.floor(cell / GRID_CELLS) - 1, TILE_CELLS + 2);
    this.scarredTiles.clear();
  }

  /** Soot in the middle, and a ring of thrown earth around it. */
  scorch([x, , z]: ReadonlyVec3, blastMetres: number): void {
    forEachCellWithin(x, z, blastMetres * SCORCH_SPREAD, (cell, nearness) => {
      this.soot[cell] = Math.min(MOST_SOOT, this.soot[cell] + MOST_SOOT * smoothstep(SOOT_FROM, 1, nearness));
    });
    this.pave(x, z, blastMetres * SCORCH_SPREAD);
  }

  /** Clears a disc down to bare earth. */
  pave(x: number, z: number, radiusMetres: number): void {
    forEachCellWithin(x, z, radiusMetres, (cell, nearness) => {
      this.earth[cell] = Math.max(this.earth[cell], MOST_EARTH * Math.min(1, EDGE_SHARPNESS * nearness));
      this.scarredTiles.add(cell & ~cellIndex(TILE_CELLS - 1, TILE_CELLS - 1));
    });
    this.scatter.fell(x, z, radiusMetres);
    this.refresh(x, z, radiusMetres);
  }

  /** The unlit colour at a place. */
  albedoAt(x: number, z: number): number {
    return this.terrain.colours[cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES))];
  }

  private refresh(x: number, z: number, radiusMetres: number): void {
    // One cell more, since a cell's light depends on its neighbours' heights.
    const reach = Math.ceil(radiusMetres / CELL_METRES) + 1;
    this.maps.refresh(
      this.relief,
      Math.round(x / CELL_METRES) - reach,
      Math.round(z / CELL_METRES) - reach,
      2 * reach + 1,
    );
  }

  private colourAt(column: number, row: number): number {
    const { glow, colours, isLit } = this.terrain;
    const cell = cellIndex(column, row);
    const isBare = this.earth[cell] > 0 && this.relief.heights[cell] > this.relief.waterLevelMetres;
    const albedo = isBare
      ? mixPixels(mixPixels(colours[cell], EARTH, this.earth[cell] / 255), SOOT, this.soot[cell] / 255)
      : colours[cell];
    if (isLit) return tintedColour(this.exposure.light, albedo);
    const lit = litColour(
      this.relief,
      this.exposure,
      column,
      row,
      albedo,
      isBare ? 1 : this.scatter.sunLeft[cell] / 255,
    );
    const shine = glow ? swatchMatch(glow, albedo) : 0;
    return shine > 0 && channel(albedo, 0) > channel(lit, 0)
      ? mixPixels(lit, albedo, Math.min(1, 2 * shine))
      : lit;
  }
}
