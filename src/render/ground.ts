/** The ground as it looks now: the terrain in this light, under its trees, with the scars of the flight in progress. */
import { channel, hex, mixPixels } from "../math/colour.ts";
import type { ReadonlyVec3 } from "../math/vector.ts";
import { forEachCellWithin } from "../terrain/crater.ts";
import { type Exposure, expose, type Light, litColour } from "../terrain/light.ts";
import { swatchMatch } from "../terrain/swatch.ts";
import { CELL_METRES, cellIndex, type Relief, type Terrain } from "../terrain/terrain.ts";
import { GroundMaps } from "./ground-maps.ts";
import type { Kernel } from "./kernel.ts";
import type { Mesh } from "./mesh.ts";
import { Scatter } from "./scatter.ts";

const SOOT = hex(0x201a16);
/** Scorching reaches this much farther than the blast itself. */
const SCORCH_SPREAD = 1.35;
const MOST_SOOT = 225;

export class Ground {
  readonly exposure: Exposure;
  readonly maps: GroundMaps;
  readonly scatter: Scatter;
  relief: Relief;
  private readonly soot: Uint8Array;
  private scars: { x: number; z: number; radiusMetres: number }[] = [];

  constructor(
    kernel: Kernel,
    private readonly terrain: Terrain,
    light: Light,
    meshes: Readonly<Record<string, Mesh>>,
  ) {
    this.relief = terrain;
    this.soot = new Uint8Array(terrain.heights.length);
    this.exposure = expose(terrain, light);
    this.scatter = new Scatter(kernel, terrain, this.exposure, meshes);
    this.maps = new GroundMaps(kernel, terrain, (column, row) => this.colourAt(column, row));
  }

  /** Heals every scar, and follows a new flight's copy of the heights from now on. */
  reset(relief: Relief): void {
    this.relief = relief;
    this.soot.fill(0);
    this.scatter.regrow();
    for (const { x, z, radiusMetres } of this.scars) this.refresh(x, z, radiusMetres);
    this.scars = [];
  }

  scorch([x, , z]: ReadonlyVec3, blastMetres: number): void {
    const radiusMetres = blastMetres * SCORCH_SPREAD;
    forEachCellWithin(x, z, radiusMetres, (cell, nearness) => {
      this.soot[cell] = Math.min(MOST_SOOT, this.soot[cell] + MOST_SOOT * nearness * SCORCH_SPREAD);
    });
    this.scatter.fell(x, z, radiusMetres);
    this.scars.push({ x, z, radiusMetres });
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
    const { glow, colours } = this.terrain;
    const cell = cellIndex(column, row);
    const albedo =
      this.soot[cell] > 0 ? mixPixels(colours[cell], SOOT, this.soot[cell] / 255) : colours[cell];
    const lit = litColour(this.relief, this.exposure, column, row, albedo, this.scatter.sunLeft[cell] / 255);
    const shine = glow ? swatchMatch(glow, albedo) : 0;
    return shine > 0 && channel(albedo, 0) > channel(lit, 0)
      ? mixPixels(lit, albedo, Math.min(1, 2 * shine))
      : lit;
  }
}
