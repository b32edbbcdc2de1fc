import { readFileSync } from "node:fs";
import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { readPlainPng } from "../../src/content/rasters/plain-png.ts";
import { loadTerrain } from "../../src/content/terrain-files.ts";
import { readTerrain } from "../../src/content/terrain-folder.ts";

const SIDE = 9;
const read = async (path) => readFileSync(path);
const RGB = { colorType: 2, inputColorType: 2, inputHasAlpha: false, deflateChunkSize: 64 };

test("a picture comes back whole through every filter", async () => {
  const pixels = fc.uint8Array({ minLength: 3 * SIDE ** 2, maxLength: 3 * SIDE ** 2 });
  const property = fc.asyncProperty(pixels, fc.integer({ min: -1, max: 4 }), async (data, filterType) => {
    const bytes = PNG.sync.write(
      { width: SIDE, height: SIDE, data: Buffer.from(data) },
      { ...RGB, filterType },
    );
    expect([...(await readPlainPng(bytes, SIDE, 3))]).toEqual([...data]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a shipped terrain is the same as the library reads it", async () => {
  const [quick, full] = await Promise.all([loadTerrain(read, "dunes"), readTerrain(read, "maps/dunes/")]);
  for (const map of ["heights", "colours"])
    expect(Buffer.from(quick[map].buffer).equals(Buffer.from(full[map].buffer))).toBe(true);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, 4000)],
  ["changed", (bytes) => bytes.map((byte, at) => (at === 5000 ? ~byte : byte))],
  ["a web page", () => Buffer.from("<html>Not found</html>")],
  ["empty", () => new Uint8Array()],
])("a file that is %s is named", async (_, spoil) => {
  const spoilt = async (path) => (path.endsWith("color.png") ? spoil(await read(path)) : read(path));
  await expect(loadTerrain(spoilt, "dunes")).rejects.toThrow("color.png: this PNG is damaged");
});
