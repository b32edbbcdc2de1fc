/** The two canvases, the world's and the HUD's, and the pixels behind them. They follow the window's size. */
import { Surface } from "../hud/surface.ts";
import { Frame } from "../render/frame.ts";
import type { Kernel } from "../render/kernel.ts";
import { finer, gridFor, type PixelGrid, PRINT_SHARES, printScale } from "./pixel-grid.ts";

class Layer {
  private readonly context: CanvasRenderingContext2D;
  private image: ImageData | null = null;
  private source: Uint32Array | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext("2d");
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
  private readonly fitted = { width: 0, height: 0, ratio: 0, detail: 0 };

  constructor(worldCanvas: HTMLCanvasElement, hudCanvas: HTMLCanvasElement) {
    this.world = new Layer(worldCanvas);
    this.hud = new Layer(hudCanvas);
  }

  /** The frame to draw the world into, made anew if the window, the detail or the kernel has changed. */
  prepare(kernel: Kernel, detail: number): Frame {
    const { fitted } = this;
    const isSameWindow =
      fitted.width === innerWidth && fitted.height === innerHeight && fitted.ratio === devicePixelRatio;
    if (this.frame?.kernel === kernel && isSameWindow && fitted.detail === detail) return this.frame;
    Object.assign(fitted, { width: innerWidth, height: innerHeight, ratio: devicePixelRatio, detail });
    const grid = gridFor(
      Math.round(innerWidth * devicePixelRatio),
      Math.round(innerHeight * devicePixelRatio),
    );
    const fine = finer(grid, detail);
    this.frame?.release();
    this.frame = new Frame(kernel, fine.width, fine.height);
    this.surface = new Surface(grid.width, grid.height);
    this.world.fit(fine);
    this.hud.fit(grid);
    const { style } = document.documentElement;
    style.setProperty("--pixel", `${grid.scale / devicePixelRatio}px`);
    for (const [name, share] of Object.entries(PRINT_SHARES))
      style.setProperty(`--${name}`, `${printScale(grid, share) / devicePixelRatio}px`);
    return this.frame;
  }

  show(frame: Frame): void {
    this.world.show(frame.colours.view);
    this.hud.show(this.surface.pixels);
  }
}
