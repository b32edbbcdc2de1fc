/**
 * Bare numbers, as terrain tools write them: `.raw`, `.r16` and `.r32`. Nothing says what type they are or how many make
 * a row, so each type and width that the length allows is tried, and ground is told from noise by how smooth it is.
 */
import { hash } from "../../math/random.ts";
import { fitsWhole } from "../limits.ts";
import type { Size } from "./placement.ts";
import { type Encoding, isOnEarth, metresOrVoid, type Raster, type Reading, tabulate } from "./raster.ts";

interface SampleType {
  readonly encoding: Encoding;
  /** Of one cell, with all its channels. */
  readonly bytes: number;
  /** Only the first is read. */
  readonly channels?: number;
  readonly mayBeMetres?: boolean;
  read(view: DataView, at: number): number;
}

/** Anything larger, or smaller and not zero, is some other type read as a float. */
const FLOAT_RANGE = { least: 1e-12, most: 1e7, voids: 1e30, mostOutsideShare: 0.01 } as const;

// biome-ignore format: a table
const TYPES: readonly SampleType[] = [
  { encoding: "bytes", bytes: 1, read: (view, at) => view.getUint8(at) },
  { encoding: "little-endian", bytes: 2, read: (view, at) => view.getUint16(at, true) },
  { encoding: "big-endian", bytes: 2, read: (view, at) => view.getUint16(at) },
  { encoding: "signed-little-endian", bytes: 2, mayBeMetres: true, read: (view, at) => view.getInt16(at, true) },
  { encoding: "signed-big-endian", bytes: 2, mayBeMetres: true, read: (view, at) => view.getInt16(at) },
  { encoding: "float-little-endian", bytes: 4, mayBeMetres: true, read: (view, at) => view.getFloat32(at, true) },
  { encoding: "float-big-endian", bytes: 4, mayBeMetres: true, read: (view, at) => view.getFloat32(at) },
  { encoding: "doubles", bytes: 8, mayBeMetres: true, read: (view, at) => view.getFloat64(at, true) },
  { encoding: "grey-alpha", bytes: 2, channels: 2, read: (view, at) => view.getUint8(at) },
  { encoding: "rgb", bytes: 3, channels: 3, read: (view, at) => view.getUint8(at) },
  { encoding: "rgba", bytes: 4, channels: 4, read: (view, at) => view.getUint8(at) },
  { encoding: "rgb16", bytes: 6, channels: 3, read: (view, at) => view.getUint16(at, true) },
  { encoding: "rgba16", bytes: 8, channels: 4, read: (view, at) => view.getUint16(at, true) },
];

export const HEADERLESS_TYPES: readonly Encoding[] = TYPES.map(({ encoding }) => encoding);

/** The extensions that name the size of a cell. */
const BYTES_BY_EXTENSION: Readonly<Record<string, number>> = { r16: 2, r32: 4 };
/** A reading is judged by this many cells. */
const PROBES = 3000;
/** Land is searched for among this many cells, so that an islet is found. */
const MOST_TRIES = 100_000;
/** A value that fills more of the map than this is its sea. */
const LEAST_SEA_SHARE = 0.3;
/** Bends under this share of a type's range are a plain with a sensor's noise on it. Wrongly read bytes leap much further. */
const MOST_NOISE_ON_A_PLAIN = 1 / 64;
/** Shapes that are smoother than this are equally smooth. */
const PERFECTLY_SMOOTH = 0.008;
/** Noise has a roughness of about 2.4, and real ground under 0.3. */
const ROUGHEST_GROUND = 0.9;
/** A less usual type or shape must read this much smoother to be taken. */
const CLEARLY_SMOOTHER = { type: 0.8, shape: 0.6 } as const;
/** A row that is one cell too long or too short still looks like ground, but sheared, and a little rougher. */
const MOST_SHEAR_GAIN = 1.05;
const LONGEST_ASPECT = 16;
const MOST_VOID_SHARE = 0.9;
/** Fewer cells than this are too few to judge. */
const LEAST_CELLS = 400;
/** Heights that span less than this are shares of a range, not metres. */
const LEAST_METRES_SPAN = 20;

interface Candidate {
  readonly type: SampleType;
  readonly reading: Reading & { readonly sizes: readonly Size[] };
  /** In its likeliest size. Infinity if that is not ground. */
  readonly roughness: number;
  /** The mean second difference, in its own units. Zeros are left out, since a border or a hole may lie beside any height. */
  readonly bend: number;
  /** It holds heights on Earth, and also voids or depths. */
  readonly needsSign: boolean;
}

export function readHeaderless(bytes: Uint8Array, extension: string): Raster {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const candidates = TYPES.flatMap((type) => candidateFor(view, type) ?? []);
  if (candidates.length === 0)
    throw new Error(
      `its ${bytes.length} bytes make no grid of heights, so it is cut short, too large or has a header`,
    );
  const named = candidates.filter(({ type }) => type.bytes === (BYTES_BY_EXTENSION[extension] ?? type.bytes));
  const best = likeliest(view, named, extension === "raw");
  const first = best ?? named.find(({ reading }) => isSquare(reading.sizes[0])) ?? named[0] ?? candidates[0];
  return {
    ...first.reading.sizes[0],
    placement: null,
    readings: [first, ...candidates.filter((other) => other !== first)].map(({ reading }) => reading),
    picture: null,
    isColourful: false,
    doubt: best
      ? undefined
      : `no reading of its ${bytes.length} bytes looks like ground, as 8 or 16 bits, signed, floats or channels. It may be cut short`,
  };
}

/** Two narrow cells read as one wide cell look like ground too, so the narrowest type that does is the one. */
function likeliest(
  view: DataView,
  candidates: readonly Candidate[],
  mayHaveChannels: boolean,
): Candidate | undefined {
  const ground = candidates.filter(
    (each) => each.roughness < ROUGHEST_GROUND && !hasWrongSign(each, candidates),
  );
  const hasSquare = ground.some(({ type, reading }) => !type.channels && isSquare(reading.sizes[0]));
  const isPainted = ({ type, reading, roughness }: Candidate): boolean =>
    roughness > 0 &&
    (isSquare(reading.sizes[0]) || !hasSquare || type.channels !== 3) &&
    isGreyPicture(view, type);
  const painted = mayHaveChannels ? ground.findLast(isPainted) : undefined;
  if (painted) return painted;
  // A square of 8 bits widened to 16, each byte twice, is as smooth as an oblong of bytes.
  const isWidened = probesAmong(view.byteLength >> 1).every(
    (cell) => view.getUint8(2 * cell) === view.getUint8(2 * cell + 1),
  );
  const plain = ground.filter(
    ({ type, reading }) => type.bytes > 1 || !isWidened || isSquare(reading.sizes[0]),
  );
  return plain
    .filter(({ type }) => type.bytes === plain[0].type.bytes && (!type.channels || type === plain[0].type))
    .reduce<Candidate | undefined>(
      (best, other) => (!best || other.roughness < CLEARLY_SMOOTHER.type * best.roughness ? other : best),
      undefined,
    );
}

/** Read with the wrong sign, heights leap by the whole range of their type wherever they cross its end. */
function hasWrongSign(candidate: Candidate, candidates: readonly Candidate[]): boolean {
  const name = candidate.type.encoding.replace("signed-", "");
  const [unsigned, signed] = [name, `signed-${name}`].map((encoding) =>
    candidates.find(({ type }) => type.encoding === encoding),
  );
  if (!unsigned || !signed) return false;
  const isSigned = signed.needsSign || signed.bend < CLEARLY_SMOOTHER.type * unsigned.bend;
  return candidate === (isSigned ? unsigned : signed);
}

/** Whether the channels are grey, with an opaque alpha if there is one, as a paint program saves them. */
function isGreyPicture(view: DataView, { bytes, channels = 1, read }: SampleType): boolean {
  const step = bytes / channels;
  return (
    channels > 1 &&
    probesAmong(view.byteLength / bytes).every((cell) => {
      const channel = (index: number): number => read(view, cell * bytes + index * step);
      const isOpaque = channels % 2 === 1 || channel(channels - 1) === (1 << (8 * step)) - 1;
      return isOpaque && (channels < 3 || (channel(1) === channel(0) && channel(2) === channel(0)));
    })
  );
}

function candidateFor(view: DataView, type: SampleType): Candidate | null {
  const cells = view.byteLength / type.bytes;
  const sizes = sizesOf(cells);
  if (sizes.length === 0) return null;
  const rawAt = (cell: number): number => finite(type.read(view, cell * type.bytes));
  const probes = probesOnLand(cells, rawAt);
  const known = probesAmong(cells)
    .concat(probes)
    .map((cell) => metresOrVoid(rawAt(cell)))
    .filter((value) => !Number.isNaN(value));
  const isMetres =
    type.mayBeMetres === true &&
    known.every(isOnEarth) &&
    Math.max(...known) - Math.min(...known) > LEAST_METRES_SPAN;
  const valueAt = isMetres ? (cell: number): number => metresOrVoid(rawAt(cell)) : rawAt;
  const roughnessAt = roughnessMeter(probes, cells, valueAt);
  const scores = new Map(
    sizes.map((size) => [
      size,
      (PERFECTLY_SMOOTH + roughnessAt(size.width)) / (isSquare(size) ? 1 : CLEARLY_SMOOTHER.shape),
    ]),
  );
  sizes.sort(
    (a, b) => (scores.get(a) ?? 0) - (scores.get(b) ?? 0) || Number(isSquare(b)) - Number(isSquare(a)),
  );
  const [best] = sizes;
  const [across, down] = [roughnessAt(1), roughnessAt(best.width)];
  const isSheared =
    down > MOST_SHEAR_GAIN * Math.min(roughnessAt(best.width - 1), roughnessAt(best.width + 1));
  const isJudged = cells >= LEAST_CELLS;
  const bend = meanBend(probes, cells, (cell) => valueAt(cell) || NaN, 1);
  const isPlain =
    type.bytes <= 2 &&
    !type.channels &&
    isSquare(best) &&
    bend < MOST_NOISE_ON_A_PLAIN * (1 << (8 * type.bytes));
  const measured = Math.min(
    isJudged ? Math.max(across, down) : Math.min(across, ROUGHEST_GROUND) / 2,
    isPlain ? ROUGHEST_GROUND * CLEARLY_SMOOTHER.type : Infinity,
  );
  const isPlausible =
    probes.map(rawAt).filter(isOutlandish).length <= FLOAT_RANGE.mostOutsideShare * probes.length;
  const isSound = isPlausible && (isSquare(best) || (isJudged && !isSheared && down > 0));
  const reading = { encoding: type.encoding, isMetres, sizes, heights: () => tabulate(cells, valueAt) };
  return {
    type,
    reading,
    roughness: isSound ? measured : Infinity,
    bend,
    needsSign: isMetres && Math.max(...known) > 0 && probesAmong(cells).some((cell) => rawAt(cell) < 0),
  };
}

/**
 * Measures how sharply the values bend between cells that are `lag` apart, against how widely they spread. Swapped bytes
 * turn multiples of 256 into small numbers, so the size of the bends alone would mislead.
 */
function roughnessMeter(
  probes: readonly number[],
  cells: number,
  valueAt: (cell: number) => number,
): (lag: number) => number {
  const known = probes.map(valueAt).filter((value) => !Number.isNaN(value));
  if (known.length <= (1 - MOST_VOID_SHARE) * probes.length) return () => Infinity;
  const mean = known.reduce((sum, value) => sum + value) / known.length;
  const spread = known.reduce((sum, value) => sum + Math.abs(value - mean), 0) / known.length;
  return (lag) => (spread === 0 ? 0 : meanBend(probes, cells, valueAt, lag) / spread);
}

function meanBend(
  probes: readonly number[],
  cells: number,
  valueAt: (cell: number) => number,
  lag: number,
): number {
  const bends = probes
    .filter((cell) => cell >= lag && cell + lag < cells)
    .map((cell) => Math.abs(valueAt(cell - lag) - 2 * valueAt(cell) + valueAt(cell + lag)))
    .filter((bend) => !Number.isNaN(bend));
  return bends.length > 0 ? bends.reduce((sum, bend) => sum + bend) / bends.length : Infinity;
}

/** Cells picked at random, since any stride could fall in step with the rows. */
function probesAmong(cells: number, most = PROBES): number[] {
  const length = Math.min(cells, most);
  return Array.from({ length }, (_, probe) => (cells > most ? Math.floor(hash(probe) * cells) : probe));
}

/** A flat sea is smooth however it is read, so only the land can tell one reading from another. */
function probesOnLand(cells: number, valueAt: (cell: number) => number): number[] {
  const probes = probesAmong(cells);
  const counts = new Map<number, number>();
  for (const value of probes.map(valueAt)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [sea, count] = [...counts].reduce((most, other) => (other[1] > most[1] ? other : most));
  if (count < LEAST_SEA_SHARE * probes.length) return probes;
  const land = probesAmong(cells, MOST_TRIES).filter((cell) => !Object.is(valueAt(cell), sea));
  const stride = Math.ceil(land.length / PROBES);
  return new Set(land.map(valueAt)).size > 1 ? land.filter((_, at) => at % stride === 0) : probes;
}

function sizesOf(cells: number): Size[] {
  const sizes: Size[] = [];
  for (let width = 2; width * width <= cells * LONGEST_ASPECT; width++) {
    const height = cells / width;
    if (
      Number.isInteger(height) &&
      height >= 2 &&
      height <= width * LONGEST_ASPECT &&
      fitsWhole(width, height)
    )
      sizes.push({ width, height });
  }
  return sizes;
}

function isSquare({ width, height }: Size): boolean {
  return width === height;
}

/** NaN and the largest floats mark voids. */
function finite(value: number): number {
  return Math.abs(value) < FLOAT_RANGE.voids ? value : NaN;
}

function isOutlandish(value: number): boolean {
  const size = Math.abs(value);
  return size > FLOAT_RANGE.most || (size > 0 && size < FLOAT_RANGE.least);
}
