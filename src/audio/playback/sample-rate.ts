/** Everything is made and mixed at this rate, and the browser converts the mix. A device's 48 kHz would take half as much memory again. */
export const SAMPLE_RATE = 32_000;
