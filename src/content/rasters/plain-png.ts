/**
 * The PNGs of the shipped terrains, which are neither interlaced nor indexed. The browser's own inflater reads them in a
 * quarter of the time that png.ts takes, without stalling the page, and keeps that library out of the first download.
 */

const FIRST_CHUNK_AT = 8;
const IMAGE_DATA = 0x49444154;
/** Around a chunk's data: its length and type before, and its checksum after. */
const CHUNK = { headBytes: 8, tailBytes: 4 } as const;

const FILTER = { none: 0, left: 1, up: 2, average: 3 } as const;

/** The rows of a square picture, end to end. A 16-bit sample has its high byte first. */
export async function readPlainPng(bytes: Uint8Array, side: number, pixelBytes: number): Promise<Uint8Array> {
  const inflating = new Blob(imageData(bytes)).stream().pipeThrough(new DecompressionStream("deflate"));
  const filtered = new Uint8Array(
    await new Response(inflating).arrayBuffer().catch(() => new ArrayBuffer(0)),
  );
  const rowBytes = side * pixelBytes;
  if (filtered.length !== side * (1 + rowBytes))
    throw new Error("this PNG is damaged, or is not the one that was shipped");
  const pixels = new Uint8Array(side * rowBytes);
  let above: Uint8Array = new Uint8Array(rowBytes);
  for (let row = 0, at = 0; row < side; row++, at += 1 + rowBytes) {
    const line = pixels.subarray(row * rowBytes, (row + 1) * rowBytes);
    line.set(filtered.subarray(at + 1, at + 1 + rowBytes));
    if (filtered[at] !== FILTER.none) unfilter(filtered[at], line, above, pixelBytes);
    above = line;
  }
  return pixels;
}

function imageData(bytes: Uint8Array): BlobPart[] {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts: BlobPart[] = [];
  for (let at = FIRST_CHUNK_AT; at + CHUNK.headBytes <= bytes.length; ) {
    const end = at + CHUNK.headBytes + words.getUint32(at);
    if (words.getUint32(at + 4) === IMAGE_DATA)
      parts.push(bytes.subarray(at + CHUNK.headBytes, end) as BlobPart);
    at = end + CHUNK.tailBytes;
  }
  return parts;
}

/** A host's image optimiser may choose any of the filters. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  for (let at = 0; at < line.length; at++) {
    const up = above[at];
    const left = at < pixelBytes ? 0 : line[at - pixelBytes];
    if (filter === FILTER.up) line[at] += up;
    else if (filter === FILTER.left) line[at] += left;
    else if (filter === FILTER.average) line[at] += (left + up) >> 1;
    else line[at] += paeth(left, up, at < pixelBytes ? 0 : above[at - pixelBytes]);
  }
}

/** Whichever neighbour is nearest to the plane through all three. */
function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}
