/** The last stage before the device. It holds the worst fight under full scale. */
export const LIMITER: DynamicsCompressorOptions = {
  threshold: -8,
  knee: 0,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};
