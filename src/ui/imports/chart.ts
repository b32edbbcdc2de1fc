/** A whole terrain from above. It tells the place under the pointer, or that was tapped, as a mission file would write it. */
import { colourRamp, hex, mixPixels } from "../../math/colour.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import type { Footprint } from "../../terrain/fitting/fit.ts";
import { GRID_CELLS, groundHeight, type Relief, type Terrain } from "../../terrain/terrain.ts";
import { fill, h, picture } from "../dom.ts";
import { paintRelief } from "../maps/relief.ts";

/** The stylesheet shows each as one dot of fine print. */
const PIXELS = 128;
const TINTS = { sea: hex(0x2a6c90), land: colourRamp([0x5c9048, 0xf0e0c0], 256) } as const;
/** What lies outside the file's own ground is made up, and is shown fainter. */
const MADE_UP = { colour: hex(0x08120e), share: 0.5 } as const;

export class Chart {
  private readonly paper = h("div");
  private readonly caption = h("figcaption.aside", "North is up");
  readonly root = h("figure.chart.fine", this.paper, this.caption);
  private shown: Terrain | null = null;

  /** Heights alone, before there is paint on them. */
  sketch(relief: Relief, footprint: Footprint): void {
    const { heights, waterLevelMetres } = relief;
    const top = heights.reduce((most, metres) => Math.max(most, metres), waterLevelMetres + 1);
    const colours = new Uint32Array(heights.length).map((_, cell) => {
      const share = (heights[cell] - waterLevelMetres) / (top - waterLevelMetres);
      return share < 0 ? TINTS.sea : TINTS.land[Math.floor(share * (TINTS.land.length - 1))];
    });
    this.show({ ...relief, colours, name: "", scatter: [], structures: [] }, footprint);
  }

  show(terrain: Terrain, { columns, rows }: Footprint = { columns: GRID_CELLS, rows: GRID_CELLS }): void {
    if (terrain === this.shown) return;
    this.shown = terrain;
    const middle = WORLD_METRES / 2;
    const crop = {
      centre: { x: middle, z: middle },
      metresPerPixel: WORLD_METRES / PIXELS,
      width: PIXELS,
      height: PIXELS,
    };
    const isWithin = (place: number, cells: number): boolean =>
      Math.abs((place + 0.5) / PIXELS - 0.5) < cells / GRID_CELLS / 2;
    const pixels = paintRelief(crop, terrain).map((colour, at) =>
      isWithin(at % PIXELS, columns) && isWithin(Math.floor(at / PIXELS), rows)
        ? colour
        : mixPixels(colour, MADE_UP.colour, MADE_UP.share),
    );
    const canvas = picture(pixels, PIXELS, "The terrain from above");
    const tellPlace = ({ offsetX, offsetY }: PointerEvent): void => {
      const [x, z] = [offsetX, offsetY].map((offset) =>
        Math.round((offset / canvas.clientWidth) * WORLD_METRES),
      );
      const metres = Math.round(groundHeight(terrain, x, z) - terrain.waterLevelMetres);
      fill(this.caption, `x ${x}, z ${z}: ${metres < 0 ? "water" : `${metres} m`}`);
    };
    canvas.addEventListener("pointerdown", tellPlace);
    canvas.addEventListener("pointermove", tellPlace);
    fill(this.paper, canvas);
  }
}
