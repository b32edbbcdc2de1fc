/** The campaign's map on a page. Its ground is one small picture, and the page works without it until that arrives. */

import landUrl from "../../../assets/orrin.png?url";
import { ORRIN } from "../../../assets/orrin.ts";
import { readPng } from "../../content/rasters/png.ts";
import { hex, pixel } from "../../math/colour.ts";
import { MapCanvas } from "../maps/map-canvas.ts";
import type { TerrainNames } from "../scenario-controls.ts";
import { CampaignDrawing, type MissionStatus } from "./campaign-drawing.ts";

/** With fewer rows than this, some of the names would find no room. */
const LEAST_ROWS = 170;
const NO_LAND = new Uint32Array(ORRIN.width * ORRIN.height).fill(hex(0x14467c));

let land = NO_LAND;

async function fetchLand(): Promise<void> {
  const response = await fetch(landUrl);
  const { samples, channels } = readPng(new Uint8Array(await response.arrayBuffer()));
  land = NO_LAND.map((_, at) =>
    pixel(samples[at * channels], samples[at * channels + 1], samples[at * channels + 2]),
  );
}

export class CampaignMap {
  private readonly view = new MapCanvas(() => this.draw());
  readonly root = this.view.root;
  private statuses: readonly MissionStatus[] = [];
  private drawing: CampaignDrawing | null = null;
  private chosen: number | null = null;

  constructor(private readonly terrainNames: TerrainNames) {
    // If the ground does not arrive the places stand on plain sea, and the next map asks again.
    if (land === NO_LAND) fetchLand().then(() => this.redraw(), console.warn);
  }

  /** Each is given the index of a mission. A finger points with one tap, and picks with the next. */
  listen(onPoint: (index: number) => void, onPick: (index: number) => void): void {
    const { view } = this;
    const find = (event: PointerEvent): number | null => this.drawing?.find(...view.pointedAt(event)) ?? null;
    view.canvas.addEventListener("pointermove", (event) => {
      const index = event.pointerType === "mouse" ? find(event) : null;
      view.canvas.classList.toggle("offered", index !== null);
      if (index !== null) onPoint(index);
    });
    view.canvas.addEventListener("click", (event) => {
      const index = find(event);
      if (index !== null) (index === this.chosen ? onPick : onPoint)(index);
    });
  }

  show(statuses: readonly MissionStatus[]): void {
    if (JSON.stringify(statuses) === JSON.stringify(this.statuses)) return;
    this.statuses = statuses;
    const held = statuses.filter(({ isFree }) => !isFree).length;
    const news = held > 0 ? `The Tithe holds ${held} of its places.` : "All of it is free.";
    this.view.canvas.setAttribute("aria-label", `Map of Orrin. ${news}`);
    this.redraw();
  }

  select(index: number | null): void {
    if (index === this.chosen) return;
    this.chosen = index;
    this.draw();
  }

  private redraw(): void {
    this.drawing = null;
    this.draw();
  }

  private draw(): void {
    const size = this.view.measure(LEAST_ROWS);
    if (!size) return;
    const drawing =
      this.drawing?.crop.width === size.width && this.drawing.crop.height === size.height
        ? this.drawing
        : new CampaignDrawing(this.statuses, this.terrainNames, land, size.width, size.height);
    this.drawing = drawing;
    this.view.animate(size, (frame) => drawing.paint(this.chosen, frame));
  }
}
