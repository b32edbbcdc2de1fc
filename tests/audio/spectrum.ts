/** Measures of a sound, for tests and for pictures of it. */

export const WINDOW = 1024;

export function peakOf(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function rmsOf(samples) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

/** The power in each of WINDOW / 2 bins, around a sample. */
export function powerAt(samples, centre) {
  const real = Float64Array.from(
    { length: WINDOW },
    (_, at) => (samples[centre + at - WINDOW / 2] ?? 0) * Math.sin((Math.PI * at) / WINDOW) ** 2,
  );
  const imaginary = new Float64Array(WINDOW);
  transform(real, imaginary);
  return real
    .slice(0, WINDOW / 2)
    .map((value, bin) => (value ** 2 + imaginary[bin] ** 2) / (WINDOW / 4) ** 2);
}
