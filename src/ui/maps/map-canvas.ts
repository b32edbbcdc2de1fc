/**
 * A canvas that fills its box with whole pixels. While it waits no script runs: its few frames lie one below another,
 * and the style sheet steps through them.
 */
import { h, putPixels, withAttributes } from "../dom.ts";
import { FRAMES } from "./counters.ts";
import "./map-canvas.css";

/** A map is about `best` pixels across, and never under `least`. One of its pixels is at least `cssPixels` wide if that allows. */
const PIXELS = { best: 330, least: 220, cssPixels: 2 } as const;
const REACH_CSS_PIXELS = { mouse: 6, finger: 20 } as const;

/** In the map's pixels, each of which is `zoom` of the device's. */
export interface MapSize {
  readonly width: number;
  readonly height: number;
  readonly zoom: number;
}

export class MapCanvas {
  readonly canvas = withAttributes(document.createElement("canvas"), { role: "img" });
  readonly root = h("div.map-canvas", this.canvas);

  constructor(onResize: () => void) {
    new ResizeObserver(onResize).observe(this.root);
  }

  /** Reduced motion: nothing runs, flashes or marches. The body carries the player's setting. */
  get isCalm(): boolean {
    const { motion } = document.body.dataset;
    return motion === "system"
      ? matchMedia("(prefers-reduced-motion: reduce)").matches
      : motion === "reduced";
  }

  /** Null while there is no box to fill. */
  measure(leastPixels: number = PIXELS.least): MapSize | null {
    const { root } = this;
    const [across, down] = [root.clientWidth * devicePixelRatio, root.clientHeight * devicePixelRatio];
    const side = Math.min(across, down);
    if (side === 0) return null;
    const wanted = Math.round(Math.max(side / PIXELS.best, PIXELS.cssPixels * devicePixelRatio));
    const zoom = Math.max(1, Math.min(wanted, Math.floor(side / leastPixels)));
    return { width: Math.ceil(across / zoom), height: Math.ceil(down / zoom), zoom };
  }

  animate(size: MapSize, paint: (frame: number) => Uint32Array): void {
    this.show(
      size,
      Array.from({ length: this.isCalm ? 1 : FRAMES }, (_, frame) => paint(frame)),
    );
  }

  show({ width, height, zoom }: MapSize, frames: readonly Uint32Array[]): void {
    const { canvas } = this;
    Object.assign(canvas, { width, height: height * frames.length });
    canvas.style.width = `${(width * zoom) / devicePixelRatio}px`;
    canvas.style.setProperty("--frames", String(frames.length));
    canvas.classList.toggle("running", frames.length > 1);
    for (const [frame, pixels] of frames.entries()) putPixels(canvas, pixels, width, frame * height);
  }

  /** Where a pointer is, and how far from there it may mean, in the map's pixels. */
  pointedAt({ clientX, clientY, pointerType }: PointerEvent): [x: number, y: number, reach: number] {
    const { left, top } = this.root.getBoundingClientRect();
    const scale = this.canvas.width / this.canvas.getBoundingClientRect().width;
    const reach = pointerType === "mouse" ? REACH_CSS_PIXELS.mouse : REACH_CSS_PIXELS.finger;
    return [(clientX - left) * scale, (clientY - top) * scale, reach * scale];
  }
}
