/** Tells files apart by what they hold. The browser's own digests are missing over plain HTTP. */
import { hash } from "../../math/random.ts";

const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;
const WORD_VALUES = 2 ** 32;

/** Records are saved under it, so it must be the same in every browser and release. */
export async function fingerprint(files: readonly Blob[]): Promise<string> {
  let state = 1;
  for (const file of files) {
    const bytes = await file.arrayBuffer();
    const words = new Uint32Array(bytes, 0, Math.floor(bytes.byteLength / WORD_BYTES));
    for (const part of [words, new Uint8Array(bytes, words.byteLength), [bytes.byteLength]])
      for (let at = 0; at < part.length; at++) state = hash(state ^ part[at]) * WORD_VALUES;
  }
  return state.toString(16);
}
