/**
 * The ground's lit colours, heights and plants, as the kernel draws them. Craters, scorches and paving belong to a
 * world: this is only a cache of the world last passed to `show`, so any number of scenes can share it.
 */
import type { Disc } from "../../game/state/site.ts";
import type { World } from "../../game/state/world.ts";
import { channel, hex, mixPixels } from "../../math/colour.ts";
import { smoothstep } from "../../math/scalar.ts";
import type { Work } from "../../math/work.ts";
import { forEachCellWithin } from "../../terrain/crater.ts";
import { type Exposure, expose, litColour, tintedColour } from "../../terrain/light.ts";
import { swatchMatch } from "../../terrain/swatch.ts";
import { cellIndex, GRID_CELLS, type Relief, type Terrain } from "../../terrain/terrain.ts";
import type { Kernel } from "../raster/kernel.ts";
import { bakeShadows, plantsInTheOpen } from "./footprints.ts";
import { GroundMaps } from "./ground-maps.ts";
import type { RenderAssets } from "./render-assets.ts";
import { Scatter } from "./scatter.ts";

const SOOT = hex(0x201a16);
/** Scorching reaches this much farther than the blast itself. */
const SCORCH_SPREAD = 1.35;
const MOST_SOOT = 185;
/** Soot begins at this falloff, which is 0 at the rim and 1 at the centre. */
const SOOT_FROM = 0.35;
const EARTH = hex(0x9c8664);
const MOST_EARTH = 215;
const EDGE_SHARPNESS = 2.5;
/** The maps are rebuilt in square tiles of this side, a power of two. */
const TILE_CELLS = 8;
const WITHIN_TILE = cellIndex(TILE_CELLS - 1, TILE_CELLS - 1);

type GroundChanges = Pick<World, "relief" | "earthworks" | "paving" | "scorches">;

export class Ground {
  readonly maps: GroundMaps;
  /** How much of each covers a cell, from 0 to 255. */
  private readonly soot: Uint8Array;
  private readonly earth: Uint8Array;
  private shown: GroundChanges | null = null;
  /** How many entries of each of its lists have been applied. */
  private readonly applied = { earthworks: 0, paving: 0, scorches: 0 };
  /** Tiles, by their first cell: those that differ from the terrain, and those whose maps are out of date. */
  private readonly changedTiles = new Set<number>();
  private readonly dirtyTiles = new Set<number>();

  private constructor(
    kernel: Kernel,
    private readonly terrain: Terrain,
    readonly exposure: Exposure,
    readonly scatter: Scatter,
  ) {
    this.soot = new Uint8Array(terrain.heights.length);
    this.earth = new Uint8Array(terrain.heights.length);
    this.maps = new GroundMaps(kernel, (column, row) => this.colourAt(column, row));
  }

  static *bake({ kernel, atmosphere, models, meshes }: RenderAssets, terrain: Terrain): Work<Ground> {
    const exposure = yield* expose(terrain, atmosphere);
    yield;
    const plants = yield* plantsInTheOpen(terrain, models);
    yield;
    const scatter = new Scatter(kernel, terrain, exposure, meshes, plants);
    yield;
    bakeShadows(scatter.sunLeft, terrain, models, atmosphere);
    const ground = new Ground(kernel, terrain, exposure, scatter);
    yield* ground.maps.build(terrain);
    return ground;
  }

  /** The heights of the world last shown. */
  get relief(): Relief {
    return this.shown?.relief ?? this.terrain;
  }

  /**
   * Updates the maps to a world's ground, or with null to the untouched terrain. Only new changes are applied,
   * so it is free to call every frame. Switching worlds rebuilds just the tiles that either has changed.
   */
  show(world: GroundChanges | null): void {
    if (world !== this.shown) this.reset();
    this.shown = world;
    if (world) this.applyNewChanges(world);
    if (this.dirtyTiles.size > 0) this.rebuildDirtyTiles();
  }

  private reset(): void {
    const { applied } = this;
    applied.earthworks = applied.paving = applied.scorches = 0;
    this.soot.fill(0);
    this.earth.fill(0);
    this.scatter.regrow();
    for (const tile of this.changedTiles) this.dirtyTiles.add(tile);
    this.changedTiles.clear();
  }

  private applyNewChanges({ earthworks, paving, scorches }: GroundChanges): void {
    const { applied } = this;
    while (applied.earthworks < earthworks.length) this.markDirty(earthworks[applied.earthworks++]);
    while (applied.paving < paving.length) this.pave(paving[applied.paving++]);
    while (applied.scorches < scorches.length) this.scorch(scorches[applied.scorches++]);
  }

  /** Soot in the middle, and a ring of thrown earth around it. */
  private scorch({ x, z, radiusMetres: blastMetres }: Disc): void {
    const radiusMetres = blastMetres * SCORCH_SPREAD;
    forEachCellWithin(x, z, radiusMetres, (cell, falloff) => {
      this.soot[cell] = Math.min(MOST_SOOT, this.soot[cell] + MOST_SOOT * smoothstep(SOOT_FROM, 1, falloff));
    });
    this.pave({ x, z, radiusMetres });
  }

  /** Clears a disc down to bare earth, and fells its trees. */
  private pave(disc: Disc): void {
    const { x, z, radiusMetres } = disc;
    forEachCellWithin(x, z, radiusMetres, (cell, falloff) => {
      this.earth[cell] = Math.max(this.earth[cell], MOST_EARTH * Math.min(1, EDGE_SHARPNESS * falloff));
    });
    this.scatter.fell(x, z, radiusMetres);
    this.markDirty(disc);
  }

  private markDirty({ x, z, radiusMetres }: Disc): void {
    forEachCellWithin(x, z, radiusMetres, (cell) => {
      this.dirtyTiles.add(cell & ~WITHIN_TILE);
      this.changedTiles.add(cell & ~WITHIN_TILE);
    });
  }

  private rebuildDirtyTiles(): void {
    // With a border of one cell, since a cell's light depends on its neighbours' heights.
    for (const tile of this.dirtyTiles)
      this.maps.refresh(
        this.relief,
        (tile % GRID_CELLS) - 1,
        Math.floor(tile / GRID_CELLS) - 1,
        TILE_CELLS + 2,
      );
    this.dirtyTiles.clear();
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
