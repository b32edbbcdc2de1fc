/** What the game asks of a browser. */

/** The smallest module with a vector instruction: `(func (result v128) (i8x16.splat (i32.const 0)))`. */
// biome-ignore format: a line for the header and each section
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0,
  10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const NEEDS: readonly [name: string, isMet: () => boolean][] = [
  ["JavaScript modules", () => "noModule" in HTMLScriptElement.prototype],
  ["the JavaScript of 2023", () => "toSorted" in Array.prototype],
  ["WebAssembly", () => typeof WebAssembly === "object"],
  ["WebAssembly SIMD", () => WebAssembly.validate(new Uint8Array(SIMD_MODULE))],
  ["streams", () => typeof TransformStream === "function"],
  ["a canvas to draw on", () => document.createElement("canvas").getContext("2d") !== null],
];

/** The name of the first need that is not met. */
export function firstLack(): string | undefined {
  return NEEDS.find(([, isMet]) => !isMet())?.[0];
}
