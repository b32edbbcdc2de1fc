/** The two canvases, the world's and the HUD's, and the pixels behind them. They follow the window's size. */
import { Surface } from "../../hud/drawing/surface.ts";
import { Frame } from "../../render/raster/frame.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import type { Settings } from "../../storage/settings.ts";
import { exactGridFor, finePrintScale, finer, gridFor, type PixelGrid } from "./pixel-grid.ts";

const SCAN_LINE_SHARE = 0.3;

/** Sets CSS variables from lengths in device pixels. */
function setCssLengths(lengths: Readonly<Record<string, number>>): void {
  for (const [name, pixels] of Object.entries(lengths))
    document.documentElement.style.setProperty(`--${name}`, `${pixels / devicePixelRatio}px`);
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
  private readonly fitted = { width: 0, height: 0, ratio: 0, detail: 0, isFrameExact: false };

  constructor(worldCanvas: HTMLCanvasElement, hudCanvas: HTMLCanvasElement) {
    this.world = new Layer(worldCanvas, false);
    this.hud = new Layer(hudCanvas, true);
  }

  /** The frame to draw the world into, made anew if the window, the settings or the kernel have changed. */
  prepare(kernel: Kernel, { detail, isFrameExact }: Settings): Frame {
    const { fitted } = this;
    const isSameWindow =
      fitted.width === innerWidth && fitted.height === innerHeight && fitted.ratio === devicePixelRatio;
    const isSameChoice = fitted.detail === detail && fitted.isFrameExact === isFrameExact;
    if (this.frame?.kernel === kernel && isSameWindow && isSameChoice) return this.frame;
    Object.assign(fitted, {
      width: innerWidth,
      height: innerHeight,
      ratio: devicePixelRatio,
      detail,
      isFrameExact,
    });
    const across = Math.round(innerWidth * devicePixelRatio);
    const down = Math.round(innerHeight * devicePixelRatio);
    const grid = (isFrameExact ? exactGridFor : gridFor)(across, down);
    const fine = finer(grid, detail);
    this.frame?.release();
    this.frame = new Frame(kernel, fine.width, fine.height);
    this.surface = new Surface(grid.width, grid.height);
    this.world.fit(fine);
    this.hud.fit(grid);

    const spare = (room: number, pixels: number): number => Math.max(0, (room - pixels * grid.scale) >> 1);
    setCssLengths({
      pixel: grid.scale,
      fine: finePrintScale(grid),
      "device-pixel": 1,
      "scan-line": Math.round(grid.scale * SCAN_LINE_SHARE),
      "picture-left": spare(across, grid.width),
      "picture-top": across > down ? spare(down, grid.height) : 0,
      "picture-width": grid.width * grid.scale,
      "picture-height": grid.height * grid.scale,
    });
    return this.frame;
  }

  show(frame: Frame): void {
    this.world.show(frame.colours.view);
    this.hud.show(this.surface.pixels);
  }
}
