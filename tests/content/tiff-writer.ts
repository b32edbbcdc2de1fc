/** Writes TIFFs of any layout for tests, with nothing taken from the library that reads them. */

const TYPES = {
  uint8: [1, 1, "setUint8"],
  int16: [2, 2, "setInt16"],
  uint16: [2, 1, "setUint16"],
  float32: [4, 3, "setFloat32"],
  float64: [8, 3, "setFloat64"],
};
const DOUBLE_TAGS = ["33550", "33922", "34264"];

/** The tags of a grid in degrees whose north-west corner is here. */
export function inDegrees(west, north, cell) {
  return { 33550: [cell, cell, 0], 33922: [0, 0, 0, west, north, 0], 34735: [1, 1, 0, 1, 1024, 0, 1, 2] };
}

function packed(type, values, isLittle) {
  const [size, , set] = TYPES[type];
  const view = new DataView(new ArrayBuffer(size * values.length));
  for (const [at, value] of values.entries()) view[set](size * at, value, isLittle);
  return Buffer.from(view.buffer);
}

function packedRow(type, values, predictor, isLittle) {
  const [size] = TYPES[type];
  const bytes = packed(type, values, isLittle && predictor !== 3);
  if (predictor === 3) {
    const planes = bytes.map((_, at) => bytes[(at % values.length) * size + Math.floor(at / values.length)]);
    return planes.map((byte, at) => byte - (planes[at - 1] ?? 0));
  }
  if (predictor !== 2) return bytes;
  const inOrder = (sample) => (isLittle ? Buffer.from(sample).reverse() : sample);
  const whole = (at) =>
    at < 0 ? 0n : BigInt(`0x${inOrder(bytes.subarray(size * at, size * (at + 1))).toString("hex")}`);
  const difference = (at) =>
    BigInt.asUintN(8 * size, whole(at) - whole(at - 1))
      .toString(16)
      .padStart(2 * size, "0");
  return Buffer.concat(values.map((_, at) => inOrder(Buffer.from(difference(at), "hex"))));
}

/**
 * Each image has a `width`, a `height` and `valueAt`, and a strip for each row. A row that `isLeftOut` is not written.
 * With `sharedRow`, every strip lies at the same place, so that a vast image takes little room.
 */
export function tiffOf(images, isLittle = true) {
  const word = (value) => packed("uint16", [value], isLittle);
  const long = (value) => Buffer.concat((isLittle ? [value, value >>> 16] : [value >>> 16, value]).map(word));
  const parts = [Buffer.from(isLittle ? "II" : "MM"), word(42), long(0)];
  let [length, link] = [8, parts[2]];
  const put = (bytes) => {
    parts.push(bytes);
    length += bytes.length;
    return length - bytes.length;
  };
  for (const {
    width,
    height,
    valueAt,
    type = "float32",
    predictor = 1,
    tags,
    isLeftOut,
    sharedRow,
  } of images) {
    const [size, format] = TYPES[type];
    const channels = [valueAt(0, 0)].flat().length;
    const written = new Map();
    const offsets = Array.from({ length: height }, (_, y) => {
      const row = sharedRow?.(y) ?? y;
      const values = () => Array.from({ length: width }, (_, x) => valueAt(x, row)).flat();
      if (!written.has(row))
        written.set(row, isLeftOut?.(y) ? 0 : put(packedRow(type, values(), predictor, isLittle)));
      return written.get(row);
    });
    const lengths = offsets.map((offset) => offset && width * channels * size);
    const each = (value) => Array(channels).fill(value);
    const all = {
      256: [width],
      257: [height],
      258: each(8 * size),
      259: [1],
      262: [1],
      273: offsets,
      277: [channels],
    };
    Object.assign(all, { 278: [1], 279: lengths, 317: [predictor], 339: each(format) }, tags);
    const entries = Object.entries(all).map(([tag, values]) => {
      const [kind, bytes] =
        typeof values === "string"
          ? [2, Buffer.from(`${values}\0`)]
          : DOUBLE_TAGS.includes(tag)
            ? [12, packed("float64", values, isLittle)]
            : [4, Buffer.concat(values.map(long))];
      const count = kind === 2 ? bytes.length : values.length;
      const value = bytes.length > 4 ? long(put(bytes)) : Buffer.concat([bytes], 4);
      return Buffer.concat([word(Number(tag)), word(kind), long(count), value]);
    });
    long(put(Buffer.concat([word(entries.length), ...entries]))).copy(link);
    link = long(0);
    put(link);
  }
  return Buffer.concat(parts);
}
