/** Writes a gzip and a Brotli copy beside each built file that gains by it, for servers that look for those. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|css|js|wasm|webmanifest)$|terrain\.json$/;
/** Zopfli writes gzip that is about 4% smaller than zlib's best. Further iterations gain little. */
const ZOPFLI = { numiterations: 3 };

export function compress(folder: string): Plugin {
  return {
    name: "compress",
    apply: "build",
    closeBundle: {
      // The service worker is written last of all, and this must follow even that.
      order: "post",
      sequential: true,
      async handler() {
        for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
          if (!COMPRESSIBLE.test(name)) continue;
          const path = join(folder, name);
          const bytes = readFileSync(path);
          writeFileSync(`${path}.gz`, await gzipAsync(bytes, ZOPFLI));
          writeFileSync(`${path}.br`, brotliCompressSync(bytes));
        }
      },
    },
  };
}
