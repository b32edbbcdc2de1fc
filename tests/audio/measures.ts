/** Measures of a sound, for tests and for pictures of it. */

/** Every semitone from 41 Hz to 12 kHz. */
export const PITCHES = Array.from({ length: 100 }, (_, index) => 41.2 * 2 ** (index / 12));

export function peakOf(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function rmsOf(samples) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

const probesByRate = new Map();

/** For each pitch, a windowed cosine and sine, sixteen cycles long but at most 60 ms. */
function probesAt(sampleRate) {
  return PITCHES.map((hertz) => {
    const length = Math.round(Math.min(0.06, 16 / hertz) * sampleRate);
    const windowed = (wave) =>
      Float32Array.from(
        { length },
        (_, at) => wave((2 * Math.PI * hertz * at) / sampleRate) * Math.sin((Math.PI * at) / length) ** 2,
      );
    return [windowed(Math.cos), windowed(Math.sin)];
  });
}

/** The power at each of PITCHES around a moment. */
export function spectrumAt(samples, sampleRate, seconds) {
  if (!probesByRate.has(sampleRate)) probesByRate.set(sampleRate, probesAt(sampleRate));
  return probesByRate.get(sampleRate).map(([cosine, sine]) => {
    const first = Math.round(seconds * sampleRate - cosine.length / 2);
    const end = Math.min(cosine.length, samples.length - first);
    let real = 0;
    let imaginary = 0;
    for (let at = Math.max(0, -first); at < end; at++) {
      real += samples[first + at] * cosine[at];
      imaginary += samples[first + at] * sine[at];
    }
    return (real ** 2 + imaginary ** 2) / (cosine.length / 4) ** 2;
  });
}

/** A spectrum for each fiftieth of the first second. */
export function spectrogramOf(samples, sampleRate) {
  return Array.from({ length: 50 }, (_, frame) => spectrumAt(samples, sampleRate, frame / 50));
}

/** The amplitude at each of PITCHES over the first second. */
export function timbreOf(spectrogram) {
  return PITCHES.map((_, bin) => Math.sqrt(spectrogram.reduce((sum, frame) => sum + frame[bin], 0)));
}

/** The cosine between two lists: 1 if one is the other made louder, and 0 if they share nothing. */
export function likeness(a, b) {
  return a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
}
