/** Each kind of input that `npm run fuzz` has caught a parser out with. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCoordinates } from "../../src/content/places/where.ts";
import { maps } from "../content/map-files.ts";
import { inDegrees, tiffOf } from "../content/tiff-writer.ts";

const EXR = readFileSync("tests/content/fixtures/heights.exr");

function grid(west: number, cellSize: number): string {
  return `ncols 2\nnrows 2\nxllcorner ${west}\nyllcorner 0\ncellsize ${cellSize}\n1 2\n3 4\n`;
}

function tiffWith(tags: object): Uint8Array {
  return tiffOf([{ width: 4, height: 4, valueAt: () => 1, tags: { ...inDegrees(7, 46, 0.001), ...tags } }]);
}

// biome-ignore format: a table
test.each([
  ["two tiny tiles that would join into a vast grid", { "a.asc": grid(0, 300_000), "b.asc": grid(60, 30) }, "differ too much in size"],
  ["an EXR whose header is cut short", { "a.exr": EXR.subarray(0, 200) }, "cut short or damaged"],
  ["an EXR with an attribute that runs past its end", { "a.exr": Buffer.concat([EXR.subarray(0, 17), Buffer.from("\0"), EXR.subarray(17)]) }, "cut short or damaged"],
  ["an EXR whose channels overrun their list", { "a.exr": Buffer.from(EXR).fill(0, 0x43, 0x47) }, "cut short or damaged"],
  ["a TIFF with no lengths for its strips", { "a.tif": tiffWith({ 279: [] }) }, "cut short or damaged"],
  ["a TIFF whose height is a list", { "a.tif": tiffWith({ 257: [4, 4] }) }, "size is damaged"],
  ["a TIFF that claims a billion GeoKeys", { "a.tif": tiffWith({ 34735: [1, 1, 0, 1e9] }) }, "GeoKeys is damaged"],
])("%s is refused", async (_, files, words) => {
  await expect(maps(files)).rejects.toThrow(words);
});

test("only the start of an endless link is searched for coordinates", () => {
  expect(() => readCoordinates(`https://${"yandex.".repeat(2000)}?ll=7,46`)).toThrow("No coordinates");
});
