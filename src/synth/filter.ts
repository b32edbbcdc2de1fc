/** A two-pole state-variable filter, in the trapezoidal form that stays stable while its pitch is swept. */

/** The Q that gives a flat pass band with no resonance (Butterworth). */
const FLAT = Math.SQRT1_2;

export class Filter {
  /** The low-pass and band-pass outputs for the last sample fed. */
  low = 0;
  band = 0;
  private hertz = 0;
  private gain = 0;
  private lowState = 0;
  private bandState = 0;

  constructor(
    private readonly sampleRate: number,
    private readonly q = FLAT,
  ) {}

  feed(sample: number, hertz: number): this {
    if (hertz !== this.hertz) this.gain = Math.tan((Math.PI * hertz) / this.sampleRate);
    this.hertz = hertz;
    const { gain } = this;
    const band = (this.bandState + gain * (sample - this.lowState)) / (1 + gain * (gain + 1 / this.q));
    this.low = this.lowState + gain * band;
    this.band = band / this.q;
    this.bandState = 2 * band - this.bandState;
    this.lowState = 2 * this.low - this.lowState;
    return this;
  }
}
