/** Types for what the readers' libraries leave untyped. */

declare module "*.wasm?url&inline" {
  const dataUrl: string;
  export default dataUrl;
}

declare module "lerc" {
  const Lerc: {
    decode(
      blob: ArrayBufferLike,
      options: { returnPixelInterleavedDims: boolean },
    ): { pixels: (Float32Array | Float64Array | Int16Array)[]; mask?: Uint8Array };
  };
  export default Lerc;
}
