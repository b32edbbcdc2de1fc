/**
 * Compresses short text by context mixing: each bit is predicted from the bytes before it, by several models at once, and
 * is then arithmetic-coded. Deflate leaves a mission's link nearly half as long again, which is too long for a chat.
 *
 * Links are made with it, so no number here may ever change. All its arithmetic gives the same bits in every engine.
 */
import { exp, log } from "../../math/portable.ts";

/** The lengths of the runs of bytes that predict the next. Two more models look at words. */
const ORDERS = [0, 1, 2, 3, 4, 6, 10];
const MODELS = ORDERS.length + 2;
const TABLE_BITS = 22;
const HASH = { byte: 0x2f0b4c47, model: 0x9e3779b1 } as const;
/** A counter moves by 1 / (its count + `startCount`), until it has seen `mostCount` bits. */
const COUNTER = { startCount: 1.3, mostCount: 60, margin: 0.002 } as const;
/** Each model has a weight for each of its first few counts, since a context that is often seen is worth more. */
const MIXER = { rate: 0.012, firstWeight: 0.28, counts: 6 } as const;
const PROBABILITY_STEPS = 65_536;
const ODDS_STEPS = 4096;
const LOG_ODDS = new Float64Array(ODDS_STEPS + 1).map((_, step) =>
  log((step / ODDS_STEPS + COUNTER.margin) / (1 - step / ODDS_STEPS + COUNTER.margin)),
);

class Predictor {
  private readonly probabilities = new Float32Array(1 << TABLE_BITS).fill(0.5);
  private readonly counts = new Uint8Array(1 << TABLE_BITS);
  private readonly weights = new Float64Array(MODELS * MIXER.counts).fill(MIXER.firstWeight);
  private readonly contexts = new Int32Array(MODELS);
  private readonly slots = new Int32Array(MODELS);
  private readonly inputs = new Float64Array(MODELS);
  private readonly history: number[] = [];
  /** The bits of this byte so far, after a leading 1. */
  private partial = 1;
  private word = 0;
  private lastWord = 0;
  private mixed = 0.5;

  constructor(primer: Uint8Array) {
    for (const byte of primer) {
      for (let shift = 7; shift >= 0; shift--) {
        this.predict();
        this.learn((byte >> shift) & 1);
      }
    }
  }

  /** The chance that the next bit is 1, in `PROBABILITY_STEPS`. */
  predict(): number {
    let sum = 0;
    for (let model = 0; model < MODELS; model++) {
      const key = Math.imul(this.contexts[model] + model, HASH.model) ^ Math.imul(this.partial, HASH.byte);
      const slot = Math.imul(key ^ (key >>> 15), HASH.model) >>> (32 - TABLE_BITS);
      const chance = this.probabilities[slot];
      this.slots[model] = slot;
      this.inputs[model] = LOG_ODDS[Math.round(chance * ODDS_STEPS)];
      sum += this.inputs[model] * this.weights[this.weightOf(model)];
    }
    this.mixed = 1 / (1 + exp(-sum));
    return Math.min(PROBABILITY_STEPS - 1, Math.max(1, Math.floor(this.mixed * PROBABILITY_STEPS)));
  }

  learn(bit: number): void {
    const { probabilities, counts } = this;
    for (let model = 0; model < MODELS; model++) {
      const slot = this.slots[model];
      this.weights[this.weightOf(model)] += MIXER.rate * (bit - this.mixed) * this.inputs[model];
      probabilities[slot] += (bit - probabilities[slot]) / (counts[slot] + COUNTER.startCount);
      if (counts[slot] < COUNTER.mostCount) counts[slot]++;
    }
    this.partial = 2 * this.partial + bit;
    if (this.partial > 255) this.endByte(this.partial & 255);
  }

  private weightOf(model: number): number {
    return model * MIXER.counts + Math.min(this.counts[this.slots[model]], MIXER.counts - 1);
  }

  private endByte(byte: number): void {
    const { history, contexts } = this;
    history.push(byte);
    this.partial = 1;
    const lower = byte | 32;
    if (lower >= 97 && lower <= 122) this.word = Math.imul(this.word + lower, HASH.byte);
    else if (this.word !== 0) [this.lastWord, this.word] = [this.word, 0];
    for (const [model, order] of ORDERS.entries()) {
      contexts[model] = 0;
      for (let back = Math.min(order, history.length); back > 0; back--)
        contexts[model] = Math.imul(contexts[model] + history[history.length - back] + 1, HASH.byte);
    }
    contexts[ORDERS.length] = this.word || byte;
    contexts[ORDERS.length + 1] = Math.imul(this.lastWord, HASH.model) + (this.word || byte);
  }
}

/** A binary arithmetic coder's range. The encoder and the decoder narrow it alike. */
class Range {
  low = 0;
  private high = 0xffffffff;

  /** Values up to this stand for a 1. */
  split(chance: number): number {
    return this.low + Math.floor(((this.high - this.low) * chance) / PROBABILITY_STEPS);
  }

  /** `onByte` is given each leading byte as it is settled. */
  narrow(bit: number, split: number, onByte: (byte: number) => void): void {
    if (bit) this.high = split;
    else this.low = split + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      onByte(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
  }
}

/** The models first learn from `primer`, which should be like the text. */
export function compress(bytes: Uint8Array, primer: Uint8Array): Uint8Array {
  const [predictor, range] = [new Predictor(primer), new Range()];
  const packed: number[] = [];
  const write = (byte: number): void => void packed.push(byte);
  for (const byte of bytes) {
    for (let shift = 7; shift >= 0; shift--) {
      const bit = (byte >> shift) & 1;
      range.narrow(bit, range.split(predictor.predict()), write);
      predictor.learn(bit);
    }
  }
  // With the zeros that the decoder reads past the end, this lies within the range.
  write((range.low >>> 24) + 1);
  return Uint8Array.from(packed);
}

export function decompress(packed: Uint8Array, length: number, primer: Uint8Array): Uint8Array {
  const [predictor, range] = [new Predictor(primer), new Range()];
  let [value, next] = [0, 0];
  const read = (): void => {
    value = ((value << 8) | (packed[next++] ?? 0)) >>> 0;
  };
  while (next < 4) read();
  return new Uint8Array(length).map(() => {
    let byte = 0;
    for (let count = 0; count < 8; count++) {
      const split = range.split(predictor.predict());
      const bit = Number(value <= split);
      range.narrow(bit, split, read);
      predictor.learn(bit);
      byte = 2 * byte + bit;
    }
    return byte;
  });
}
