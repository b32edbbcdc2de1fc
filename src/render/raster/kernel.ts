/** The TypeScript side of the WebAssembly kernel in `kernel/`: its calls, and arrays in its memory. */

/** A byte address in the kernel's memory. */
type Address = number;
/** A colour as math/colour.ts packs it. */
type Pixel = number;

/** As kernel/puff.ts numbers them. */
export const PUFF = { matter: 0, fire: 1, glow: 2 } as const;
type PuffLook = (typeof PUFF)[keyof typeof PUFF];

// biome-ignore format: one line for each call reads as a table
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): Address;
  release(address: Address): void;

  clearSteps(): void;
  addStep(metres: number, isSmooth: boolean, cells: number, cellMetres: number, heights: Address, colours: Address): void;
  setCeiling(level: number, heights: Address, cells: number, cellMetres: number): void;
  setLevel(colours: Address, nearnesses: Address, stride: number, strips: Address, columns: number, rows: number): void;
  aimLevel(x: number, y: number, z: number, heading: number, focal: number, centreColumn: number, horizonRow: number): void;
  march(sightMetres: number, waterMetres: number, sky: Pixel): void;

  setAir(skyTable: Address, sightMetres: number, haze: number, mist: number, floorMetres: number): void;
  setLight(...sunwardSunlightSkylight: number[]): void;
  setClouds(densities: Address, lights: Address, u: number, v: number, cover: number, lit: Pixel, shaded: Pixel, disc: Pixel): void;
  setGrain(texture: Address, contrast: number): void;
  setWater(horizontalMetres: number, seconds: number, foam: Pixel): void;
  shade(homography: Address): void;

  setFrame(colours: Address, nearnesses: Address, width: number, height: number): void;
  aimFrame(toPixels: Address, focal: number): void;
  drawMesh(mesh: Address, model: Address, sunShare: number, gain: number, flash: number): void;
  beginEdge(): void;
  drawEdge(pixels: number, outline: Pixel, outlineOpacity: number, rim: Pixel, rimOpacity: number): void;
  drawPlants(records: Address, count: number, shiftX: number, shiftZ: number, reachScale: number): void;
  intensify(gain: number): void;
  drawStar(x: number, y: number, z: number, brightness: number): void;
  drawShadow(mesh: Address, flattened: Address, gain: number): void;
  drawPuff(x: number, y: number, z: number, radius: number, core: Pixel, rim: Pixel, opacity: number, seed: number, age: number, look: PuffLook): void;
  drawStarburst(x: number, y: number, z: number, radius: number, core: Pixel, rim: Pixel, opacity: number, seed: number): void;
  drawHoop(x: number, y: number, z: number, radius: number, widthShare: number, core: Pixel, rim: Pixel, opacity: number): void;
  drawFlake(x: number, y: number, z: number, radius: number, core: Pixel, rim: Pixel, cosine: number, sine: number, facing: number): void;
  drawRing(x: number, y: number, z: number, radius: number, colour: Pixel, opacity: number, flow: number): void;
  drawLight(x: number, y: number, z: number, radius: number, colour: Pixel, strength: number): void;
  drawStreak(x: number, y: number, z: number, tailX: number, tailY: number, tailZ: number, width: number, colour: Pixel, opacity: number): void;
}

/** A kernel holds the state of one renderer, so each gets an instance of its own. */
export function createKernel(module: WebAssembly.Module): Kernel {
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

interface ArrayType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

const CACHE_LINE_BYTES = 64;

/** An array that both sides read. It starts on a cache line, and its contents are unknown until written. */
export class Shared<View extends { readonly length: number }> {
  readonly address: Address;
  private readonly allocation: Address;
  private cached: View;

  constructor(
    private readonly kernel: Kernel,
    private readonly type: ArrayType<View>,
    readonly length: number,
  ) {
    // One spare line to align in, and one for vector loads that run past the end.
    this.allocation = kernel.allocate(length * type.BYTES_PER_ELEMENT + 2 * CACHE_LINE_BYTES);
    this.address = Math.ceil(this.allocation / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    this.cached = new type(kernel.memory.buffer, this.address, length);
  }

  /** Growing the memory empties every view of it, so do not keep this across an allocation. */
  get view(): View {
    if (this.cached.length === 0)
      this.cached = new this.type(this.kernel.memory.buffer, this.address, this.length);
    return this.cached;
  }

  release(): void {
    this.kernel.release(this.allocation);
  }
}
