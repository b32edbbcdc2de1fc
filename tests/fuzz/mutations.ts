/** Ways to damage a valid input: by its bytes, by its words, or by its values. */
import fc from "fast-check";

type Edit<Input> = (input: Input) => Input;

/** It is taken modulo a length. */
const PLACE = fc.noBias(fc.nat());
const MOST_EDITS = 3;
const DEEP = 20_000;

// biome-ignore format: a list
const ODD_NUMBERS = [
  0, -0, 1, -1, 0.5, 2, 255, 1024, 5120, 8192, 8193, 65_536, 1e6, 1e9, 2 ** 31, 2 ** 32, 1e12, 2 ** 53 - 1, -1e9, 3.4e38,
  1e154, 1e308, -1e308, 1e-7, 1e-160, 5e-324, Infinity, -Infinity, NaN,
];
// biome-ignore format: a list
const ODD_TEXTS = [
  "", " ", "constructor", "__proto__", "toString", "length", "player", "{fire}", "{nothing}", "\0", "\ud800", "\u202e", "%", "山",
];
// biome-ignore format: a list
const ODD_WORDS = [
  ...ODD_NUMBERS.map(String), ...ODD_TEXTS, ...'{}()[]",;:#\\/.-+\r\n\t', "//", "/*", "1e999", "0x10", "1,5", "null", "9".repeat(400),
  "[".repeat(DEEP) + "]".repeat(DEEP),
];
const ODD_VALUES = [...ODD_TEXTS, "a".repeat(5000), null, undefined, true, false, [], {}, [[]], [null]];
// biome-ignore format: a list
const ODD_BYTES = [[0], [1], [127], [128], [255], [0, 0, 0, 0], [255, 255, 255, 255], [127, 255, 255, 255], [255, 255, 255, 127], [0, 32], [32, 0]];

function pick<Item>(items: readonly Item[]): fc.Arbitrary<Item> {
  return fc.noBias(fc.constantFrom(...items));
}

function edited<Input>(seeds: readonly Input[], edit: fc.Arbitrary<Edit<Input>>): fc.Arbitrary<Input> {
  return fc
    .tuple(pick(seeds), fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 1, maxLength: MOST_EDITS })))
    .map(([seed, edits]) => edits.reduce((input, change) => change(input), seed));
}

/** Half of all places lie near the start, where a header is. */
function indexIn({ length }: ArrayLike<unknown>, place: number): number {
  return (place >> 1) % (Math.min(length, place % 2 ? 64 : Infinity) || 1);
}

const byteEdit = fc
  .tuple(PLACE, PLACE, fc.oneof(pick(ODD_BYTES), fc.uint8Array({ maxLength: 4 })))
  .chain(([place, other, odd]) => {
    const spliced = (bytes: Uint8Array, removed: number, added: ArrayLike<number>): Uint8Array => {
      const at = indexIn(bytes, place);
      return Buffer.concat([bytes.subarray(0, at), Uint8Array.from(added), bytes.subarray(at + removed)]);
    };
    const overwrite: Edit<Uint8Array> = (bytes) => spliced(bytes, odd.length, odd);
    return pick<Edit<Uint8Array>>([
      overwrite,
      overwrite,
      overwrite,
      (bytes) => spliced(bytes, 0, odd),
      (bytes) => spliced(bytes, other % 16, []),
      (bytes) => spliced(bytes, Infinity, []),
      (bytes) => spliced(bytes, 0, bytes.subarray(other % bytes.length)),
    ]);
  });

const wordEdit = fc.tuple(PLACE, PLACE, pick(ODD_WORDS)).chain(([place, other, odd]) =>
  pick<Edit<string[]>>([
    (words) => words.toSpliced(indexIn(words, place), 1, odd),
    (words) => words.toSpliced(indexIn(words, place), 0, odd),
    (words) => words.toSpliced(indexIn(words, place), 1 + (other % 40)),
    (words) => words.toSpliced(indexIn(words, place), 1, words[other % words.length]),
    (words) => words.map((word) => (word === words[indexIn(words, place)] ? odd.slice(0, 400) : word)),
    // A long run of one word finds a pattern that backtracks.
    (words) =>
      words.toSpliced(indexIn(words, place), 0, words[other % words.length]?.slice(0, 8).repeat(100_000)),
  ]),
);

type Holder = Record<string, unknown>;

function* placesIn(value: unknown): Generator<[Holder, string]> {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  // The entries of a long list are all alike.
  for (const [key, part] of Object.entries(value).slice(0, Array.isArray(value) ? 12 : Infinity)) {
    yield [value as Holder, key];
    yield* placesIn(part);
  }
}

const valueEdit = fc.tuple(PLACE, PLACE, pick(ODD_NUMBERS), pick(ODD_VALUES), pick(ODD_TEXTS), fc.nat(5)).map(
  ([place, other, number, odd, text, way]): Edit<unknown> =>
    (input) => {
      const root = structuredClone({ input });
      const places = [...placesIn(root)];
      // A key is picked first, so that a field that occurs once is tried as often as one that every unit has.
      const keys = [...new Set(places.map(([, key]) => key))];
      const key = keys[place % keys.length];
      const holders = places.filter(([, each]) => each === key);
      const [holder] = holders[other % holders.length];
      const [donor, donorKey] = places[other % places.length];
      const old = holder[key];
      if (way === 0) holder[key] = structuredClone(odd);
      else if (way === 1) holder[key] = structuredClone(donor[donorKey]);
      else if (way === 2) delete holder[key];
      else if (typeof old === "number") holder[key] = number;
      else if (typeof old === "string") holder[key] = text;
      else if (Array.isArray(old))
        holder[key] = Array(other % 2 ? 2 : 300)
          .fill(old.slice(0, 4))
          .flat();
      else if (old instanceof Uint8Array)
        holder[key] = old.map((byte, at) => (at === other % old.length ? place : byte));
      else holder[key] = typeof old === "boolean" ? !old : { ...(old as object), [text]: number };
      return root.input;
    },
);

export function damagedBytes(seeds: readonly Uint8Array[]): fc.Arbitrary<Uint8Array> {
  return edited(seeds, byteEdit);
}

export function damagedText(seeds: readonly string[]): fc.Arbitrary<Uint8Array> {
  const words = seeds.map((seed): string[] => seed.match(/[\w.+-]+|\s+|./gs) ?? []);
  return fc.oneof(
    { weight: 1, arbitrary: damagedBytes(seeds.map((seed) => Buffer.from(seed))) },
    { weight: 3, arbitrary: edited(words, wordEdit).map((each) => Buffer.from(each.join(""))) },
  );
}

/** Each is still well encoded, so it gets past the decoder. */
export function damagedValues(
  seeds: readonly unknown[],
  encode: (value: unknown) => Uint8Array,
): fc.Arbitrary<Uint8Array> {
  return edited(seeds, valueEdit).map(encode);
}

export function damagedJson(seeds: readonly string[]): fc.Arbitrary<Uint8Array> {
  const values = seeds.map((seed) => JSON.parse(seed));
  return fc.oneof(
    damagedText(seeds),
    damagedValues(values, (value) => Buffer.from(JSON.stringify(value) ?? "")),
  );
}
