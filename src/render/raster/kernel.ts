/** The TypeScript side of the WebAssembly kernel in `kernel/`: its calls, and arrays in its memory. */
import type { instantiate } from "../../../build/kernel.js";

/** A byte address in the kernel's memory. */
type Address = number;

/** As kernel/puff.ts numbers them. */
export const PUFF = { matter: 0, fire: 1, glow: 2 } as const;

/** The kernel's exports. `npm run build:kernel` generates their types; the generated loader is not used. */
export type Kernel = Awaited<ReturnType<typeof instantiate>>;

/** A kernel holds the state of one renderer, so each gets an instance of its own. */
export function createKernel(module: WebAssembly.Module): Kernel {
  return new WebAssembly.Instance(module).exports as Kernel;
}

interface ArrayType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

const CACHE_LINE_BYTES = 64;

/** A typed array in the kernel's memory. It starts on a cache line, and its contents are unknown until written. */
export class KernelArray<View extends { readonly length: number }> {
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

  /** Growing the memory detaches every view of it, so do not keep this across an allocation. */
  get view(): View {
    if (this.cached.length === 0)
      this.cached = new this.type(this.kernel.memory.buffer, this.address, this.length);
    return this.cached;
  }

  release(): void {
    this.kernel.release(this.allocation);
  }
}
