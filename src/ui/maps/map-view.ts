/** A map on a page. It fills its box with whole pixels of fine print, and is drawn again when the box changes. */
import type { Site } from "../../game/state/site.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { coloured, fill, h, picture } from "../dom.ts";
import { cropAround } from "./crop.ts";
import { Plotter } from "./plotter.ts";
import { paintRelief } from "./relief.ts";

export interface Drawing {
  readonly label: string;
  /** All that must be in view. */
  readonly sites: readonly Site[];
  /** The colour of each thing shown, by its name. */
  readonly legend: Readonly<Record<string, number | false>>;
  draw(plotter: Plotter): void;
}

const FONT_PIXELS = 8;

export class MapView {
  readonly root: HTMLElement;
  private readonly box = h("div.paper", h("p", "Loading the map"));
  private terrain: Terrain | null = null;

  constructor(private readonly drawing: Drawing) {
    const legend = Object.entries(drawing.legend).map(
      ([name, colour]) => colour !== false && coloured(name, colour),
    );
    this.root = h("figure.map.fine", this.box, h("figcaption", ...legend));
    new ResizeObserver(() => this.draw()).observe(this.box);
  }

  show(terrain: Terrain | null): void {
    if (!terrain || terrain === this.terrain) return;
    this.terrain = terrain;
    this.draw();
  }

  private draw(): void {
    const { box, terrain, drawing } = this;
    if (!terrain || !box.clientWidth || !box.clientHeight) return;
    const size = Number.parseFloat(getComputedStyle(box).fontSize) / FONT_PIXELS;
    const crop = cropAround(
      drawing.sites,
      Math.ceil(box.clientWidth / size),
      Math.ceil(box.clientHeight / size),
    );
    const plotter = new Plotter(crop, paintRelief(crop, terrain));
    drawing.draw(plotter);
    plotter.margins();
    const canvas = picture(plotter.flatten(), crop.width, drawing.label);
    canvas.style.width = `${crop.width * size}px`;
    fill(box, canvas);
  }
}
