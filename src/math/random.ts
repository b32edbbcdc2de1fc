/** Seeded random numbers. The state is plain data, so a world that holds one can be copied and compared. */

export interface Random {
  state: number;
}

/** `seed` is a whole number from 0 to 2³² - 1. */
export function createRandom(seed: number): Random {
  return { state: seed | 0 };
}

/** Scrambles 32 bits into an even value in [0, 1); neighbouring inputs give unrelated results. */
export function hash(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** The next value in [0, 1): a hash of a counter that strides by the golden ratio. */
export function next(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return hash(random.state);
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * next(random);
}

export function chance(random: Random, probability: number): boolean {
  return next(random) < probability;
}

/** `items` must not be empty. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(next(random) * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(next(random) * left.length), 1)[0]);
}
