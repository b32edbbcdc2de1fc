/** The compressor on the master output, which keeps the loudest fight from clipping. */
export const LIMITER: DynamicsCompressorOptions = {
  threshold: -9,
  knee: 0,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};
