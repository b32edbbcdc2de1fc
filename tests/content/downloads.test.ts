/** Elevation files as people download and export them. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { gzipSync, strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { unpack } from "../../src/content/importing/archive.ts";
import { examine, examineSurvey } from "../../src/content/importing/facts.ts";
import { readGround } from "../../src/content/places/atlas.ts";
import { bestSquare, SurveyReader, surveyAtlas } from "../../src/content/places/survey-atlas.ts";
import { cellAspectOf } from "../../src/content/rasters/placement.ts";
import { asSurvey } from "../../src/content/rasters/survey.ts";
import { hash } from "../../src/math/random.ts";
import { cells, facts, maps, png, raster, terrainRgb, terrarium, words } from "./map-files.ts";
import { inDegrees, tiffOf } from "./tiff-writer.ts";

const [WIDTH, HEIGHT] = [32, 24];
/** No turn or mirror of it is the same. The fixtures hold it too, as GDAL and OpenImageIO wrote it. */
const ramp = (x, y) => 500.25 + 3 * x + 7 * y;
const isHole = (x, y) => x < 10 && y >= 12;
const holed = (hole) => (x, y) => (isHole(x, y) ? hole : ramp(x, y));
const one = (more, isLittle) => tiffOf([{ width: WIDTH, height: HEIGHT, valueAt: ramp, ...more }], isLittle);
const fixture = (name) => readFileSync(`tests/content/fixtures/${name}`);
const matrix = (a, b, d, e) => ({ 34264: [a, b, 0, 1000, d, e, 0, 5000, 0, 0, 0, 0, 0, 0, 0, 1] });
const rows = (valueAt, spell = String) =>
  cells(1, HEIGHT, (_, y) => cells(WIDTH, 1, (x) => spell(valueAt(x, y))).join(" "));
const asc = (valueAt, spell) =>
  [
    "ncols 32",
    "NROWS  24",
    "xllcorner 600000",
    "yllcenter 90000",
    "cellsize 25",
    "NODATA_value -1",
    ...rows(valueAt, spell),
  ].join("\n");
const points = (valueAt) =>
  cells(WIDTH, HEIGHT, (x, y) => [(7 + x / 3600).toFixed(6), (46 - y / 3600).toFixed(6), valueAt(x, y)]);
const lines = (fields, between) => fields.map((line) => line.join(between)).join("\r\n");

async function heightsOf(read) {
  const { width, readings } = await read;
  return { width, values: [...readings[0].heights()] };
}

// biome-ignore format: a table
test.each([
  ["rows from the south.tif", one({ valueAt: (x, y) => ramp(x, 23 - y), tags: matrix(30, 0, 0, 30) })],
  ["an unused alpha band.tif", one({ valueAt: (x, y) => [ramp(x, y), 0], tags: { 338: [2] } })],
  ["a negative scale, north up as GDAL reads it.tif", one({ tags: { ...inDegrees(7, 46, 1), 33550: [0.01, -0.01, 0] } })],
  ["columns from the east.tif", one({ valueAt: (x, y) => ramp(31 - x, y), tags: matrix(-30, 0, 0, -30) })],
  ["on its side.tif", one({ width: 24, height: 32, valueAt: (x, y) => ramp(y, x), tags: matrix(0, 30, -30, 0) })],
  ["scaled.tif", one({ type: "uint16", valueAt: (x, y) => 4 * (ramp(x, y) + 100), tags: { 42112: '<GDALMetadata><Item name="OFFSET" sample="0">-100</Item><Item name="SCALE" sample="0">0.25</Item></GDALMetadata>' } })],
  ["scaled beside a datum.tif", one({ type: "uint16", valueAt: (x, y) => 4 * (ramp(x, y) + 100), tags: { 33550: [30, 30, 0.25], 33922: [0, 0, 0, 0, 0, -100], 34735: [1, 1, 0, 1, 4096, 0, 1, 5773] } })],
  ...[true, false].flatMap((isLittle) => ["float32", "float64"].flatMap((type) => [1, 2, 3].map((predictor) =>
    [`${isLittle ? "little" : "big"}-endian ${type}, predictor ${predictor}.tif`, one({ type, predictor }, isLittle)]))),
  ["gzipped.TIF.GZ", gzipSync(one({}))],
  ["plain.asc", asc(ramp)],
  ["from Windows.asc", `\ufeff${asc(ramp, (value) => String(value).replace(".", ",")).replaceAll("\n", " \r\n")}\r\n`],
  ["spaces.xyz", lines(points(ramp), " ")],
  ["from the south, with headings.xyz", lines([["X", "Y", "Z"], ...points(ramp).reverse()], ",")],
  ["north first.xyz", lines([["Survey"], ["lat", "lon", "height"], ...points(ramp).map(([x, y, z]) => [y, x, z])], "\t")],
  ["semicolons.xyz", lines(points(ramp), ";").replaceAll(".", ",")],
  ["heights.exr", fixture("heights.exr")],
  ["terrarium.webp", fixture("terrarium.webp")],
])("%s gives every height in its place", async (name, bytes) => {
  expect(await heightsOf(raster(name, bytes))).toEqual({ width: WIDTH, values: cells(WIDTH, HEIGHT, ramp) });
});

// biome-ignore format: a table
test.each([
  ["lerc.tif", fixture("lerc.tif")],
  ["alpha.tif", one({ valueAt: (x, y) => [holed(0)(x, y), isHole(x, y) ? 0 : 255], tags: { 338: [2] } })],
  ["mask.tif", tiffOf([{ valueAt: holed(0) }, { type: "uint8", valueAt: (x, y) => Number(!isHole(x, y)), tags: { 254: [4] } }].map((image) => ({ width: WIDTH, height: HEIGHT, ...image })))],
  ["declared.asc", asc(holed(-1))],
  ["left out.xyz", lines(points(holed(null)).filter(([, , z]) => z !== null), " ")],
])("the voids of %s are voids, and not 0 m", async (name, bytes) => {
  expect((await heightsOf(raster(name, bytes))).values).toEqual(cells(WIDTH, HEIGHT, holed(NaN)));
});

test("strips that a sparse file leaves out are voids if it declares one, and otherwise zeros", async () => {
  const sparse = (tags) => facts("a.tif", one({ isLeftOut: (y) => y < 4, tags }));
  expect([(await sparse({ 42113: "nan" })).min, (await sparse({})).min]).toEqual([ramp(0, 4), 0]);
});

test("a big-endian TIFF of many strips is read", async () => {
  const bytes = one({ type: "int16", height: 900, valueAt: (x, y) => x - y }, false);
  expect(await facts("a.tif", bytes)).toMatchObject({ height: 900, min: -899, max: 31, summit: [31, 0] });
});

test("a colour map whose rows run from the south is turned too", async () => {
  const bytes = one({
    type: "uint8",
    valueAt: (_, y) => [200, y, 9],
    tags: { 262: [2], ...matrix(30, 0, 0, 30) },
  });
  expect([...(await raster("a.tif", bytes)).picture.samples.slice(0, 3)]).toEqual([200, 23, 9]);
});

test("text grids in degrees narrow with their latitude", async () => {
  expect(cellAspectOf(await raster("a.xyz", lines(points(ramp), " ")))).toBeCloseTo(0.695, 2);
  expect(cellAspectOf(await raster("a.asc", asc(ramp)))).toBe(1);
});

describe("Japan's tiles", () => {
  const tile = (valueAt) =>
    png(64, 64, (x, y) => {
      const value = Number.isNaN(valueAt(x, y)) ? 2 ** 23 : Math.round(100 * valueAt(x, y)) & 0xffffff;
      return [value >> 16, (value >> 8) & 255, value & 255];
    });
  test.each([
    ["hills", (x, y) => 300 + 3 * x + 4 * y, 300, 741],
    ["a polder", (x, y) => (x + y) / 2 - 3, -3, 60],
    ["a lake among mountains", (x, y) => (x < 9 ? NaN : 1000 + 3 * x + 4 * y), 1027, 1441],
  ])("%s", async (_, valueAt, min, max) => {
    expect(await facts("a.png", tile(valueAt))).toMatchObject({ encoding: "gsi", min, max });
  });

  test.each([256, 512])(
    "of %i pixels, at heights that Terrain-RGB fits too, come with a warning",
    async (side) => {
      const bytes = png(side, side, (x, y) => terrainRgb(x + y));
      expect((await facts("a.png", bytes)).warnings).toEqual([
        expect.stringContaining("both Terrain-RGB and"),
      ]);
    },
  );

  test("are told from a Terrarium islet, whose sea has the colour of their void", async () => {
    const islet = png(64, 64, (x, y) => terrarium(Math.max(0, 90 - 20 * Math.hypot(x - 30, y - 30))));
    expect(await facts("a.png", islet)).toMatchObject({ encoding: "terrarium", min: 0, max: 90 });
  });
});

describe("a headerless file", () => {
  const bytesOf = (Type, values) => Buffer.from(Type.from(values).buffer);
  const swapped = (bytes, size) => bytes[`swap${8 * size}`]();
  // biome-ignore format: a table
  const TYPES = {
    bytes: [(level) => level, (values) => bytesOf(Uint8Array, values)],
    "little-endian": [(level) => 251 * level, (values) => bytesOf(Uint16Array, values)],
    "big-endian": [(level) => 251 * level, (values) => swapped(bytesOf(Uint16Array, values), 2)],
    "signed-little-endian": [(level) => 7 * level - 800, (values) => bytesOf(Int16Array, values)],
    "signed-big-endian": [(level) => 7 * level - 800, (values) => swapped(bytesOf(Int16Array, values), 2)],
    "float-little-endian": [(level) => Math.fround(level / 255), (values) => bytesOf(Float32Array, values)],
    "float-big-endian": [(level) => 9.25 * level, (values) => swapped(bytesOf(Float32Array, values), 4)],
    doubles: [(level) => 9.25 * level, (values) => bytesOf(Float64Array, values)],
    "grey-alpha": [(level) => level, (values) => bytesOf(Uint8Array, values.flatMap((v) => [v, 255]))],
    rgb: [(level) => level, (values) => bytesOf(Uint8Array, values.flatMap((v) => [v, v, v]))],
    rgba: [(level) => level, (values) => bytesOf(Uint8Array, values.flatMap((v) => [v, v, v, 255]))],
    rgb16: [(level) => 251 * level, (values) => bytesOf(Uint16Array, values.flatMap((v) => [v, v, v]))],
  };
  const ground = (turn) => (x, y) =>
    Math.round(
      125 +
        70 * Math.sin(x / 9 + turn) * Math.cos(y / 7) +
        45 * Math.sin((x - 2 * y) / 13 + turn) +
        2 * hash(x + 99 * y),
    );

  test.each(Object.keys(TYPES))("of %s is told by its ground, square or oblong", async (encoding) => {
    const [scale, pack] = TYPES[encoding];
    const sizes = fc.constantFrom([48, 48], [65, 65], [96, 48], [40, 80], [70, 45]);
    await fc.assert(
      fc.asyncProperty(sizes, fc.nat(20), async ([width, height], turn) => {
        const values = cells(width, height, ground(turn)).map(scale);
        const read = await raster("a.raw", pack(values));
        expect([read.readings[0].encoding, read.doubt]).toEqual([encoding, undefined]);
        expect(await heightsOf(read)).toEqual({ width, values });
      }),
      { numRuns: 5 },
    );
  });

  // biome-ignore format: a table
  test.each([
    ["a small island", "little-endian", (x, y) => Math.max(0, 251 * ground(0)(x, y) - 300 * ((x - 40) ** 2 + (y - 30) ** 2))],
    ["high ground with a border of zeros", "little-endian", (x, y) => (x * y === 0 ? 0 : 45_000 + 80 * ground(0)(x, y))],
    ["a noisy plain", "little-endian", (x, y) => 30_000 + Math.floor(300 * hash(x + 99 * y))],
    ["metres with voids", "signed-little-endian", (x, y) => (x < 5 ? -32_768 : 4 * ground(0)(x, y))],
  ])("of %s keeps its type and shape", async (_, encoding, valueAt) => {
    const { readings, width, doubt } = await raster("a.raw", TYPES[encoding][1](cells(65, 65, valueAt)));
    expect([readings[0].encoding, width, doubt]).toEqual([encoding, 65, undefined]);
  });

  test("that looks like no ground says so, and is read as the player says", async () => {
    const noise = await raster("a.raw", Uint8Array.from(cells(64, 64, (x, y) => 256 * hash(x + 64 * y))));
    expect(noise.doubt).toContain("no reading of its 4096 bytes looks like ground");
    expect(examine(noise, { encoding: "big-endian", width: 128 }).facts).toMatchObject({
      width: 128,
      height: 16,
    });
    expect(() => examine(noise, { encoding: "bytes", width: 100 })).toThrow("but not 100");
  });

  test("that is cut short is not sheared into another shape", async () => {
    const whole = words(65, (x, y) => 200 * ground(0)(x, y), true);
    expect((await raster("a.r16", whole.subarray(0, 2 * 64 * 63))).doubt).toContain("cut short");
  });
});

describe("several files", () => {
  const part = (left, top, valueAt = ramp) =>
    one({
      width: 16,
      height: 12,
      valueAt: (x, y) => valueAt(left + x, top + y),
      tags: inDegrees(7 + left / 100, 46 - top / 100, 0.01),
    });
  const joined = async (files) => heightsOf((await maps(files)).heights);

  test("tiles join, in any order, and a missing corner is a void", async () => {
    const files = { "d.tif": part(16, 12), "a.tif": part(0, 0), "b.tif": part(16, 0) };
    expect((await joined(files)).values).toEqual(
      cells(WIDTH, HEIGHT, (x, y) => (x < 16 && y >= 12 ? NaN : ramp(x, y))),
    );
  });

  test("SRTM tiles share their edges, and web tiles go by their folders", async () => {
    const srtm = (left) => words(11, (x, y) => left + x + 30 * y, false);
    expect(await joined({ "N46E000.hgt.gz": gzipSync(srtm(10)), "n46w001.hgt": srtm(0) })).toEqual({
      width: 21,
      values: cells(21, 11, (x, y) => x + 30 * y),
    });
    const web = (top) => png(16, 16, (x, y) => terrarium(ramp(x, top + y)));
    const files = unpack(zipSync({ "t/12/2135/1458.png": web(16), "t/12/2135/1457.png": web(0) }));
    expect((await joined(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])))).values).toEqual(
      cells(16, 32, ramp),
    );
  });

  test("quality layers, previews and metadata are left out, by name or by what they hold", async () => {
    const layer = part(0, 0, (x) => x % 3);
    const zip = zipSync({
      "a_MSK.tif": layer,
      "a.tif": layer,
      "b.tif": part(0, 0),
      "preview.jpg": layer,
      "meta.json": strToU8("{}"),
    });
    const { names, warnings } = await maps(
      Object.fromEntries(unpack(zip).map(({ name, bytes }) => [name, bytes])),
    );
    expect([names, warnings]).toEqual([
      ["b.tif"],
      ["Left out, as not its heights: a_MSK.tif, a.tif, preview.jpg."],
    ]);
  });

  test("a layer worked out from the heights is left out, and a name that only holds such a word is not", async () => {
    const slope = part(0, 0, (x, y) => hash(x + 16 * y));
    const { names } = await maps({ "Thumb_dem_slope.tif": slope, "Thumb_dem.tif": part(0, 0, (x) => x) });
    expect(names).toEqual(["Thumb_dem.tif"]);
  });

  test("tiles join across the date line, and never across projections", async () => {
    const at = (west) => one({ tags: inDegrees(west, 0, 1 / WIDTH) });
    expect((await joined({ "a.tif": at(-180), "b.tif": at(179) })).width).toBe(2 * WIDTH);
    const zone = (code, west) =>
      one({ tags: { ...inDegrees(west, 0, 1), 34735: [1, 1, 0, 1, 3072, 0, 1, code] } });
    await expect(maps({ "a.tif": zone(32632, 0), "b.tif": zone(32633, WIDTH) })).rejects.toThrow(
      "different projections",
    );
  });

  test("tiles of different places are refused", async () => {
    await expect(maps({ "a.tif": part(0, 0), "b.tif": part(900, 0) })).rejects.toThrow(
      "a.tif and b.tif: they do not lie next",
    );
  });
});

test("a survey's first square is on its most rugged land", async () => {
  const valueAt = (x, y) => (x > 160 && y < 40 ? 300 * hash(x + 200 * y) : 0);
  const { heights } = await maps({
    "a.tif": one({ width: 200, height: 200, valueAt, tags: inDegrees(0, 0, 0.005) }),
  });
  const { x, y } = await bestSquare(heights, surveyAtlas(heights, new SurveyReader(asSurvey(heights)).read));
  expect([x > 160, y < 40]).toEqual([true, true]);
});

describe("a survey too large to hold", () => {
  const SIDE = 10_812;
  const terraces = (x, y) => (x >> 3) + 1000 * Math.floor(y / 3000);
  const open = async (...overviews) => {
    const full = {
      width: SIDE,
      height: SIDE,
      type: "int16",
      valueAt: terraces,
      sharedRow: (y) => y - (y % 3000),
    };
    return (
      await maps({ "a.tif": tiffOf([{ ...full, tags: inDegrees(-122, 47, 1 / 10_800) }, ...overviews]) })
    ).heights;
  };

  test("gives a square in its true shape from a window, and its map from an overview", async () => {
    const survey = await open({
      width: 1352,
      height: 1352,
      type: "int16",
      valueAt: () => 7,
      sharedRow: () => 0,
      tags: { 254: [1] },
    });
    const atlas = surveyAtlas(survey, new SurveyReader(survey).read);
    const square = atlas.moved({ ...(await bestSquare(survey, atlas)), kilometres: 5 }, 1e6, -1e6);
    expect(atlas.describe(square)).toBe("46.98N 121.03W");
    const { window, values, width } = await readGround(atlas, square);
    expect(window.columns / window.rows).toBeCloseTo(1 / Math.cos((46.5 * Math.PI) / 180), 2);
    expect(
      values[Math.floor(window.top + window.rows / 2) * width + Math.floor(window.left + window.columns / 2)],
    ).toBe(terraces(square.x, 0));
    expect(new Set((await atlas.read(square, 9000, { isForMap: true })).values)).toEqual(new Set([7]));
  });

  test("is checked whole, a band at a time", { tags: "long" }, async () => {
    expect(await examineSurvey(await open())).toMatchObject({
      width: SIDE,
      min: 0,
      max: 4351,
      summit: [10_808, 9000],
    });
  });
});

// biome-ignore format: a table
test.each([
  ["short.asc", asc(ramp).slice(0, -7), "it holds 767 heights, but 32 x 24 cells need 768"],
  ["word.asc", asc(holed("none")), 'line 19: expected a number but found "none"'],
  ["vast.asc", "ncols 9000\nnrows 2\n", "the limit is 8192"],
  ["notes.asc", "-----BEGIN PGP SIGNATURE-----", "does not begin as an Esri grid does"],
  ["scattered.xyz", lines(cells(99, 1, (x) => [hash(x), hash(x + 99), 5]), " "), "do not lie on a regular grid"],
  ["word.xyz", "0 0 1\n1 0 high", 'line 2: expected a number but found "high"'],
  ["thousands.xyz", '0,0,999\n1,0,"1,024.5"', 'line 2: expected a number but found "1,024.5"'],
  ["spaced.xyz", "0 0 999\n1 0 1 024", "line 2: it has 4 fields, and the lines before it 3"],
  ["short.hgt.gz", gzipSync(one({})).subarray(0, 99), "cut short, damaged or not gzipped"],
  ["short.exr", fixture("heights.exr").subarray(0, -99), "this EXR cannot be read"],
  ["short.webp", fixture("terrarium.webp").subarray(0, 40), "this WebP cannot be read"],
  ["garbled.tif", one({ valueAt: (x, y) => 10 ** (x - y / 24) }), "it is damaged or holds no heights"],
])("%s is refused with its cause", async (name, bytes, cause) => {
  await expect(facts(name, bytes)).rejects.toThrow(cause);
});

test("a damaged text grid gives heights or a plain error, never a crash", async () => {
  const files = fc.constantFrom(["a.asc", asc(ramp)], ["a.xyz", lines(points(ramp), " ")]);
  await fc.assert(
    fc.asyncProperty(
      files,
      fc.nat(200),
      fc.nat(9),
      fc.stringMatching(/^[-0-9e.,; \n]{0,5}$/),
      async ([name, text], at, cut, put) => {
        const result = await facts(name, text.slice(0, at) + put + text.slice(at + cut)).catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result.message).toMatch(/^(its? |line \d+: )/);
        else expect(result.max - result.min).toBeLessThan(Infinity);
      },
    ),
    { numRuns: 80 },
  );
});

test.each([
  [["N46E007", "N46E008", "N47E007", "N47E008"], []],
  [["N46E007", "N46E008", "N47E007"], ["Tiles missing from the set: 1."]],
  [["N46E007", "N47E008"], ["Tiles missing from the set: 2."]],
])("the tiles %j say how many are missing", async (names, missing) => {
  const { warnings } = await maps(
    Object.fromEntries(names.map((name) => [`${name}.hgt`, words(33, (x, y) => x + y, false)])),
  );
  expect(warnings.slice(1)).toEqual(missing.map((start) => expect.stringContaining(start)));
});
