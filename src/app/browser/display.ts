/** The two canvases, the world's and the HUD's, and the pixels behind them. They follow the window's size. */
import { Surface } from "../../hud/drawing/surface.ts";
import { Frame } from "../../render/raster/frame.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import type { Settings } from "../../storage/settings.ts";
import { pageLengths } from "./page-lengths.ts";
import { exactGridFor, finer, gridFor, type PixelGrid } from "./pixel-grid.ts";

function devicePixels(length: number): number {
  return Math.round(length * devicePixelRatio);
}

function hudGrid(isFrameExact: boolean): PixelGrid {
  return (isFrameExact ? exactGridFor : gridFor)(devicePixels(innerWidth), devicePixels(innerHeight));
}

/** The rows of the world's picture in this window. */
export function rowsAt(detail: number, isFrameExact: boolean): number {
  return finer(hudGrid(isFrameExact), detail).height;
}

class Layer {
  private readonly context: CanvasRenderingContext2D;
  private image: ImageData | null = null;
  private source: Uint32Array | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    alpha: boolean,
  ) {
    const context = canvas.getContext("2d", { alpha });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.context = context;
  }

  fit({ width, height, scale }: PixelGrid): void {
    Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
    this.canvas.style.height = `${(height * scale) / devicePixelRatio}px`;
  }

  show(pixels: Uint32Array): void {
    if (!this.image || pixels !== this.source) {
      const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
      this.image = new ImageData(bytes, this.canvas.width);
      this.source = pixels;
    }
    this.context.putImageData(this.image, 0, 0);
  }
}

export class Display {
  surface = new Surface(1, 1);
  private frame: Frame | null = null;
  private readonly world: Layer;
  private readonly hud: Layer;
  private worldGrid = gridFor(0, 0);
  /** All that the grids were made from. */
  private fitted: readonly unknown[] = [];

  constructor(worldCanvas: HTMLCanvasElement, hudCanvas: HTMLCanvasElement) {
    this.world = new Layer(worldCanvas, false);
    this.hud = new Layer(hudCanvas, true);
  }

  /** Call it for each frame. If the window or the settings have changed, it sizes the canvases and the menus anew. */
  fit({ detail, isFrameExact }: Settings): void {
    const ratio = devicePixelRatio;
    const across = devicePixels(innerWidth);
    const down = devicePixels(innerHeight);
    const wanted = [across, down, ratio, detail, isFrameExact];
    if (wanted.every((value, at) => value === this.fitted[at])) return;
    this.fitted = wanted;
    const grid = hudGrid(isFrameExact);
    this.worldGrid = finer(grid, detail);
    this.surface = new Surface(grid.width, grid.height);
    this.world.fit(this.worldGrid);
    this.hud.fit(grid);
    for (const [name, pixels] of Object.entries(pageLengths({ across, down, ratio }, grid)))
      document.documentElement.style.setProperty(`--${name}`, `${pixels / ratio}px`);
  }

  /** The frame to draw the world into, made anew if its size or the kernel has changed. */
  frameFor(kernel: Kernel): Frame {
    const { frame } = this;
    const { width, height } = this.worldGrid;
    if (frame?.kernel === kernel && frame.width === width && frame.height === height) return frame;
    frame?.release();
    this.frame = new Frame(kernel, width, height);
    return this.frame;
  }

  show(frame: Frame): void {
    this.world.show(frame.colours.view);
    this.hud.show(this.surface.pixels);
  }
}
