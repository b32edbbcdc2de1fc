/** The editor's map. Its relief is painted a tile at a time, and until then the terrain's plain colours stand in. */

import type { Editor } from "../../editor/editor.ts";
import { Shade, type Shading } from "../../editor/shading.ts";
import type { Site } from "../../game/state/site.ts";
import type { Point } from "../../hud/drawing/edge.ts";
import { horizontalDistance, shortest } from "../../math/wrap.ts";
import { least } from "../../operation/ground/geometry.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, type Terrain } from "../../terrain/terrain.ts";
import { paintRelief } from "../maps/relief.ts";
import { gridOf, PIXEL, type Size, tinted, type View } from "./view.ts";

const TILE_CELLS = 32;
const TILES = GRID_CELLS / TILE_CELLS;

interface Sheet {
  readonly pixels: Uint32Array;
  terrain: Terrain | null;
  /** The middles of the tiles that are out of date. */
  unpainted: Site[];
}

/** By the bare terrain, so that a sheet outlasts a test flight. */
const sheets = new WeakMap<Terrain, Sheet>();

export class MapView implements View {
  readonly isMap = true;
  size: Size = { width: 1, height: 1 };
  private pixels = new Uint32Array(0);

  constructor(private readonly editor: Editor) {}

  metresPerPixel(): number {
    return this.editor.outlook.metres / Math.min(this.size.width, this.size.height);
  }

  project({ x, z }: Site): Point {
    const [scale, centre] = [this.metresPerPixel(), this.centre];
    return {
      x: this.size.width / 2 + shortest(x - centre.x) / scale,
      y: this.size.height / 2 + shortest(z - centre.z) / scale,
    };
  }

  pick({ x, y }: Point): Site {
    const [scale, centre] = [this.metresPerPixel(), this.centre];
    return {
      x: centre.x + (x - this.size.width / 2) * scale,
      z: centre.z + (y - this.size.height / 2) * scale,
    };
  }

  /** Paints tiles, the nearest first, for as long as `hasTime`. Returns whether there were any. */
  refine(hasTime: () => boolean): boolean {
    const { sheet } = this;
    const { outlook, terrain } = this.editor;
    const hadWork = sheet.unpainted.length > 0;
    do {
      const centre = least(sheet.unpainted, ({ x, z }) => horizontalDistance(x, z, outlook.x, outlook.z));
      if (!centre) break;
      sheet.unpainted.splice(sheet.unpainted.indexOf(centre), 1);
      const tile = paintRelief(
        { centre, metresPerPixel: CELL_METRES, width: TILE_CELLS, height: TILE_CELLS },
        terrain,
      );
      const [left, top] = [centre.x, centre.z].map(
        (metres) => Math.ceil(metres / CELL_METRES) - TILE_CELLS / 2,
      );
      for (let row = 0; row < TILE_CELLS; row++)
        sheet.pixels.set(tile.subarray(row * TILE_CELLS, (row + 1) * TILE_CELLS), cellIndex(left, top + row));
    } while (hasTime());
    return hadWork;
  }

  paint(shading: Shading | null): Uint32Array {
    const { width, height } = gridOf(this.size);
    if (this.pixels.length !== width * height) this.pixels = new Uint32Array(width * height);
    const { pixels } = this;
    const relief = this.sheet.pixels;
    const corner = this.pick({ x: PIXEL / 2, y: PIXEL / 2 });
    const metres = PIXEL * this.metresPerPixel();
    const cells = new Int32Array(width).map((_, column) =>
      cellIndex(Math.round((corner.x + column * metres) / CELL_METRES), 0),
    );
    for (let row = 0, at = 0; row < height; row++) {
      const z = corner.z + row * metres;
      const first = cellIndex(0, Math.round(z / CELL_METRES));
      let shade: number = Shade.none;
      for (let column = 0; column < width; column++) {
        if (shading && column % 2 === 0) shade = shading.shadeAt(corner.x + column * metres, z);
        pixels[at++] = tinted(relief[first + cells[column]], shade, column, row);
      }
    }
    return pixels;
  }

  /** On a whole pixel, or the ground would shimmer as it moves. */
  private get centre(): Site {
    const { x, z } = this.editor.outlook;
    const metres = PIXEL * this.metresPerPixel();
    return { x: Math.round(x / metres) * metres, z: Math.round(z / metres) * metres };
  }

  private get sheet(): Sheet {
    const { assets, terrain } = this.editor;
    const sheet = sheets.get(assets.terrain) ?? {
      pixels: terrain.colours.slice(),
      terrain: null,
      unpainted: [],
    };
    sheets.set(assets.terrain, sheet);
    if (sheet.terrain !== terrain) {
      const middleOf = (tile: number): number => ((tile + 0.5) * TILE_CELLS - 0.5) * CELL_METRES;
      sheet.terrain = terrain;
      sheet.unpainted = Array.from({ length: TILES * TILES }, (_, at) => ({
        x: middleOf(at % TILES),
        z: middleOf(Math.floor(at / TILES)),
      }));
    }
    return sheet;
  }
}
