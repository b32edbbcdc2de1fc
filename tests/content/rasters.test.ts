import fc from "fast-check";
import { encode } from "fast-png";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { pack, unpack } from "../../src/content/importing/archive.ts";
import { checkBytes } from "../../src/content/limits.ts";
import { cellAspectOf } from "../../src/content/rasters/placement.ts";
import {
  bigEndianTiff,
  cells,
  facts,
  hills,
  png,
  raster,
  terrainRgb,
  terrarium,
  tiff,
  withChunk,
  words,
} from "./map-files.ts";

const SIDE = 33;
/** From `low` in the north-west corner to `high` in the south-west. */
const between = (low, high) => (x, y) =>
  Math.round(low + ((high - low) * (y + Math.sin(x / 5) * Math.sin((y * Math.PI) / 32) ** 2)) / 32);
const slope = (low, high) => (x, y) => low + ((high - low) * (x + y)) / (2 * SIDE - 2);
const whole = (valueAt) => (x, y) => Math.round(valueAt(x, y));
const GREYS = Array.from({ length: 256 }, (_, index) => [255 - index, 255 - index, 255 - index]);
const levels = whole(slope(3, 250));

// biome-ignore format: a table
const FILES = [
  ["grey.png", png(SIDE, SIDE, levels), "grey", 3, 250],
  ["deep.PNG", png(SIDE, SIDE, between(44, 2044), { depth: 16 }), "grey", 44, 2044],
  ["interlaced.png", encode({ width: SIDE, height: SIDE, depth: 16, channels: 1, data: Uint16Array.from(cells(SIDE, SIDE, between(9, 999))) }, { interlace: "Adam7" }), "grey", 9, 999],
  ["alpha.png", png(SIDE, SIDE, (x, y) => [levels(x, y), 200]), "grey", 3, 250],
  ["unused-alpha.png", png(SIDE, SIDE, (x, y) => [levels(x, y), 0]), "grey", 3, 250],
  ["near-grey.png", png(SIDE, SIDE, (x, y) => [levels(x, y) - 1, levels(x, y), levels(x, y) + 1, 255]), "grey", 3, 250],
  ["deep-rgb.png", png(SIDE, SIDE, (x, y) => Array(3).fill(200 * levels(x, y)), { depth: 16 }), "grey", 600, 50000],
  ["palette.png", png(SIDE, SIDE, levels, { palette: GREYS }), "grey", 5, 252],
  ["terrarium.png", png(SIDE, SIDE, (x, y) => terrarium(slope(-80.5, 2488.25)(x, y))), "terrarium", -80.5, 2488.25],
  ["low-terrarium.png", png(SIDE, SIDE, (x, y) => terrarium(slope(120, 136)(x, y))), "terrarium", 120, 136],
  ["mapbox.png", png(SIDE, SIDE, (x, y) => [...terrainRgb(slope(12.5, 4200)(x, y)), 255]), "terrain-rgb", 12.5, 4200],
  ["low-mapbox.png", png(SIDE, SIDE, (x, y) => terrainRgb(slope(1, 3)(x, y))), "terrain-rgb", 1, 3],
  ["bytes.raw", Uint8Array.from(cells(SIDE, SIDE, levels)), "bytes", 3, 250],
  ["windows.r16", words(SIDE, between(100, 60000), true), "little-endian", 100, 60000],
  ["mac.RAW", words(SIDE, between(100, 60000), false), "big-endian", 100, 60000],
  ["widened.raw", words(SIDE, (x, y) => 256 * levels(x, y), true), "little-endian", 768, 64000],
  ["N46E007.HGT", words(SIDE, between(-6, 4158), false), "metres", -6, 4158],
  ["dem.tif", tiff(SIDE, SIDE, slope(0.5, 547.25)), "metres", 0.5, 547.25],
];

test.each(FILES)("%s gives its own values", async (name, bytes, encoding, min, max) => {
  expect(await facts(name, bytes)).toEqual({
    encoding,
    width: SIDE,
    height: SIDE,
    min,
    max,
    summit: expect.any(Array),
    warnings: [],
  });
});

test("a PNG of four bits a pixel is unpacked row by row", async () => {
  const bytes = encode({
    width: 3,
    height: 2,
    depth: 4,
    channels: 1,
    data: Uint8Array.of(0x12, 0x30, 0x45, 0x60),
  });
  expect([...(await raster("a.png", bytes)).readings[0].heights()]).toEqual([1, 2, 3, 4, 5, 6]);
});

test("an interlaced PNG of four bits a pixel is left to the browser", async () => {
  const bytes = png(8, 8, () => 0);
  bytes.set([4, 0, 0, 0, 1], 24);
  await expect(raster("a.png", bytes)).rejects.toThrow("only a browser decodes an interlaced PNG");
});

test.each([16, 32])("a big-endian TIFF of %i-bit differences is summed row by row", async (bits) => {
  const bytes = bigEndianTiff(3, 2, bits, [250, 10, -20, 4000, 300, -4299], { 262: [1], 317: [2] });
  const [{ heights }] = (await raster("a.tif", bytes)).readings;
  expect([...heights()]).toEqual([250, 260, 240, 4000, 4300, 1]);
});

test("a TIFF with a palette or 16-bit colours is a picture, and its clear pixels are voids", async () => {
  const pictured = (...rest) => raster("a.tif", bigEndianTiff(2, 2, ...rest));
  const reds = Array.from({ length: 768 }, (_, at) => (at < 256 ? 65535 - 257 * at : 0));
  const paletted = await pictured(8, [0, 1, 2, 3], { 262: [3], 320: reds });
  expect([...paletted.picture.samples.slice(0, 6)]).toEqual([255, 0, 0, 254, 0, 0]);
  const deep = await pictured(16, cells(2, 2, () => [60000, 9000, 100]).flat(), { 262: [2] });
  expect(deep).toMatchObject({ isColourful: true, picture: { channels: 3, white: 65535 } });
  const holed = await pictured(8, cells(2, 2, (x) => [9, 9, 9, 255 * x]).flat(), { 262: [2], 338: [2] });
  expect([...holed.readings[0].heights()]).toEqual([NaN, 9, NaN, 9]);
});

test("a photograph is a colour map, even in the colours that a tile may have", async () => {
  const photo = png(SIDE, SIDE, (x, y) => [110, 70, 30].map((base) => base + 40 * hills(x, y)));
  expect((await raster("a.png", photo)).isColourful).toBe(true);
  expect((await facts("a.png", photo)).warnings).toEqual([expect.stringContaining("colour map")]);
});

describe("voids are left out", () => {
  const holed = (hole) => (x, y) => (x > 20 && y > 5 ? hole : between(141, 547)(x, y));
  test.each([
    ["srtm.hgt", words(SIDE, holed(-32768), false)],
    ["undeclared.tif", tiff(SIDE, SIDE, holed(-9999))],
    ["not-a-number.tif", tiff(SIDE, SIDE, holed(NaN))],
    ["inexact.tif", tiff(SIDE, SIDE, holed(-3.4e38), { GDAL_NODATA: "-3.4e+38" })],
    ["declared.tif", tiff(SIDE, SIDE, holed(0), { GDAL_NODATA: "0" })],
    ["clear.png", png(SIDE, SIDE, (x, y) => [holed(0)(x, y), holed(0)(x, y) && 65535], { depth: 16 })],
    ["keyed.png", withChunk(png(SIDE, SIDE, holed(0), { depth: 16 }), "tRNS", [0, 0])],
  ])("%s", async (name, bytes) => {
    expect(await facts(name, bytes)).toMatchObject({
      min: 141,
      max: 547,
      warnings: [expect.stringContaining("324 of")],
    });
  });
});

test("a tile's cells narrow with its latitude", async () => {
  const tile = words(SIDE, levels, false);
  const degrees = {
    ModelPixelScale: [0.01, 0.01, 0],
    ModelTiepoint: [0, 0, 0, 7, 60.165, 0],
    GTModelTypeGeoKey: 2,
    GeographicTypeGeoKey: 4326,
  };
  expect(cellAspectOf(await raster("s60w070.hgt", tile))).toBeCloseTo(0.5075, 3);
  expect(cellAspectOf(await raster("tile.hgt", tile))).toBe(1);
  expect(cellAspectOf(await raster("a.tif", tiff(SIDE, SIDE, levels, degrees)))).toBeCloseTo(0.5, 3);
});

function claiming(width, height) {
  const bytes = png(2, 2, () => 0);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(16, width);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(20, height);
  return bytes;
}

test.each([
  ["vast.png", claiming(8193, 16), "8193 x 16 cells, and the limit is 8192"],
  ["short.png", FILES[1][1].subarray(0, 300), "ends too soon, at byte 300"],
  ["short.hgt", words(SIDE, levels, false).subarray(10), "2168 bytes make no square"],
  ["short.tif", tiff(SIDE, SIDE, levels).subarray(0, 3000), "ends too soon, at byte 3000"],
  ["words.png", strToU8("<html>Not found</html>"), "does not begin as a .png file does"],
  ["ocean.hgt", words(SIDE, () => -32768, false), "every cell is a void"],
  [
    "misnamed.png",
    Uint8Array.from([66, 77, ...Array(16).fill(0), 9, 0, 0, 0, 9, 0, 0, 0]),
    "only a browser decodes BMP",
  ],
])("%s is refused with its cause", async (name, bytes, cause) => {
  await expect(facts(name, bytes)).rejects.toThrow(cause);
});

test("a file of 256 MB is the largest", () => {
  expect(() => checkBytes(2 ** 28)).not.toThrow();
  expect(() => checkBytes(2 ** 28 + 1)).toThrow("the limit is 256 MB");
});

test("a damaged file gives finite heights or a plain error, never a crash", async () => {
  const damage = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...FILES),
      damage,
      fc.option(fc.nat(), { freq: 2 }),
      async ([name, whole], changes, cut) => {
        const bytes = whole.slice(0, cut === null ? undefined : 1 + (cut % whole.length));
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        const result = await facts(name, bytes).catch((error) => error);
        if (!(result instanceof Error)) expect(result.max - result.min).toBeLessThan(Infinity);
        else
          expect(result.message).toMatch(
            /^(this (PNG|TIFF) cannot be read: \w|its? |every cell|only a browser)/,
          );
        expect(result.message ?? "").not.toMatch(/undefined|\[object/);
      },
    ),
    { numRuns: 400 },
  );
});

test("an archive gives up what the game reads, and says if that is nothing", () => {
  const text = strToU8("{}");
  const zip = zipSync({ "a/N1.hgt": text, "a/readme.txt": text, "__MACOSX/a/._N1.hgt": text });
  expect(unpack(zip)).toEqual([{ name: "N1.hgt", bytes: text }]);
  expect(unpack(pack("alps", [{ name: "terrain.json", bytes: text }]))).toEqual([
    { name: "terrain.json", bytes: text },
  ]);
  expect(() => unpack(zipSync({ "readme.txt": text }))).toThrow("holds no terrain");
  expect(() => unpack(zip.subarray(0, 60))).toThrow("cut short");
});

test("an archive of several terrains' folders is refused, since their files would be mixed", () => {
  const text = strToU8("{}");
  expect(() => unpack(zipSync({ "a/terrain.json": text, "b/Terrain.json": text }))).toThrow(
    "several terrains",
  );
});
