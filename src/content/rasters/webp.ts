/** A WebP from its own bytes. In privacy modes a canvas adds noise, and in a tile one step of red is 256 m or more. */
import wasm from "@jsquash/webp/codec/dec/webp_dec.wasm?url&inline";
import decode, { init } from "@jsquash/webp/decode.js";
import type { Picture } from "./raster.ts";

let starting: Promise<void> | undefined;

export async function readWebp(bytes: Uint8Array): Promise<Picture> {
  starting ??= fetch(wasm).then(async (response) => init({ wasmBinary: await response.arrayBuffer() }));
  await starting;
  const { width, height, data } = await decode(new Uint8Array(bytes).buffer).catch((cause) => {
    throw new Error("this WebP cannot be read: it is cut short, damaged or animated", { cause });
  });
  return { width, height, channels: 4, samples: data, white: 255 };
}
