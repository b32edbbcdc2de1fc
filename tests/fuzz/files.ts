/** The files that players bring: brushes, height maps and terrains. */
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { gzipSync, zipSync } from "fflate";
import { unpack } from "../../src/content/importing/archive.ts";
import { examine, examineSurvey } from "../../src/content/importing/facts.ts";
import { fitsWhole } from "../../src/content/limits.ts";
import { cellMetresOf } from "../../src/content/rasters/placement.ts";
import { readPlainPng } from "../../src/content/rasters/plain-png.ts";
import { isSurvey } from "../../src/content/rasters/survey.ts";
import { readDescription } from "../../src/content/terrain-folder.ts";
import { inspectModel } from "../../src/models/read-model.ts";
import { cells, hills, maps, png, terrarium, words } from "../content/map-files.ts";
import { inDegrees, tiffOf } from "../content/tiff-writer.ts";
import { boxFaces, entity, faceAt } from "../models/map-text.ts";
import { damagedBytes, damagedJson, damagedText } from "./mutations.ts";
import { assertFinite, type Target, type Targets, textOf } from "./target.ts";

const SIDE = 24;
const LARGEST_MODEL_METRES = 4096;

const metres = (x: number, y: number): number => Math.round(900 * hills(x, y));
const fixture = (name: string): Uint8Array =>
  readFileSync(new URL(`../content/fixtures/${name}`, import.meta.url));

function brushFiles(): string[] {
  const box = boxFaces([0, 0, 0], [16, 16, 16], undefined);
  const matrix = "( ( 1 0 0 ) ( 0 1 0 ) ) steel";
  const equations = ["1 0 0", "-1 0 0", "0 1 0", "0 -1 0", "0 0 1", "0 0 -1"].map(
    (normal) => `( ${normal} -8 ) ${matrix}`,
  );
  const drum = Array.from({ length: 40 }, (_, side) => {
    const normal = [Math.cos(side), Math.sin(side), 0];
    return faceAt(
      normal.map((part) => 8 * part),
      normal,
      undefined,
    );
  });
  return [
    textOf("assets/models/tank.map"),
    entity(box) + entity(box, '"name" "rotor"', '"pivot" "8 8 8"'),
    entity(boxFaces([0, 0, 0], [8, 8, 8], "{fence [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1"), '"_tb_layer" "1"'),
    entity(["brushDef", "{", ...boxFaces([0, 0, 0], [8, 8, 8], matrix), "}"]),
    `Version 2\n${entity(["brushDef3", "{", ...equations, "}"], '"origin" "8 8 8"')}${entity(box)}`,
    entity(["patchDef2", "{", "steel", "( 3 3 0 0 0 )", "}"]) + entity([...drum, ...box.slice(4)]),
  ];
}

function esriGrid(corner: string): string {
  const rows = cells(1, 6, (_: number, y: number) => cells(6, 1, (x: number) => metres(x, y)).join(" "));
  return `ncols 6\nnrows 6\n${corner}\nNODATA_value -9999\n${rows.join("\n")}\n`;
}

function points(separator: string): string {
  return cells(5, 5, (x: number, y: number) => [30 * x, 30 * y, metres(x, y)].join(separator)).join("\n");
}

/** `others` are dropped with it, and are not damaged. */
function heightMap(name: string, inputs: Target["inputs"], others = {}): Target {
  return {
    inputs,
    async read(input) {
      const { heights } = await maps({ [name]: input, ...others });
      assertFinite([heights.placement, cellMetresOf(heights)]);
      if (isSurvey(heights)) return assertFinite(await examineSurvey(heights));
      for (const { encoding } of heights.readings.slice(0, 2)) {
        const { facts, values } = examine(heights, { encoding });
        assertFinite(facts);
        assert(fitsWhole(facts.width, facts.height), "it is past the limit");
        assert.equal(values.length, facts.width * facts.height);
      }
    },
  };
}

export const FILES: Targets = {
  brushes: () => ({
    inputs: damagedText(brushFiles()),
    read(input) {
      const inspection = inspectModel(input);
      assertFinite(inspection);
      assert(inspection.model.radiusMetres <= LARGEST_MODEL_METRES, "the model is past the limit");
    },
  }),
  asc: () =>
    heightMap(
      "a.asc",
      damagedText(
        ["xllcorner 7\nyllcorner 46\ncellsize 0.001", "xllcenter 500\nyllcenter 900\ndx 30\ndy 20"].map(
          esriGrid,
        ),
      ),
    ),
  "asc-tiles": () =>
    heightMap("a.asc", damagedText([esriGrid("xllcorner 0\nyllcorner 0\ncellsize 30")]), {
      "b.asc": esriGrid("xllcorner 180\nyllcorner 0\ncellsize 30"),
    }),
  xyz: () =>
    heightMap(
      "a.xyz",
      damagedText([points(" "), `"x","y","z"\n${points(",")}`, `# Title\nlat;lon;height\n${points(";")}`]),
    ),
  raw: () =>
    heightMap(
      "a.raw",
      damagedBytes([
        words(SIDE, metres, true),
        new Uint8Array(Float32Array.from(cells(SIDE, SIDE, metres)).buffer),
      ]),
    ),
  hgt: () => heightMap("N46E007.hgt", damagedBytes([words(SIDE, metres, false)])),
  gzip: () => heightMap("N46E007.hgt.gz", damagedBytes([gzipSync(words(SIDE, metres, false), { mtime: 0 })])),
  png: () =>
    heightMap(
      "12_2135_1457.png",
      damagedBytes([
        png(SIDE, SIDE, metres, { depth: 16 }),
        png(SIDE, SIDE, (x: number, y: number) => terrarium(metres(x, y))),
      ]),
    ),
  exr: () => heightMap("a.exr", damagedBytes([fixture("heights.exr")])),
  tiff() {
    const image = { width: 4, height: 4, valueAt: metres, tags: inDegrees(7, 46, 0.001) };
    const colour = { ...image, type: "uint8", valueAt: () => [9, 99, 199], tags: { 262: [2] } };
    return heightMap(
      "a.tif",
      damagedBytes([
        tiffOf([image]),
        tiffOf([{ ...image, type: "int16", predictor: 2 }], false),
        tiffOf([colour]),
        fixture("lerc.tif"),
      ]),
    );
  },
  "plain-png": () => ({
    inputs: damagedBytes([png(SIDE, SIDE, metres, { depth: 16 })]),
    read: async (input) => assert.equal((await readPlainPng(input, SIDE, 2)).length, 2 * SIDE * SIDE),
  }),
  zip: () => ({
    inputs: damagedBytes([
      zipSync(
        { "12/3/4.png": png(4, 4, metres), "a.xyz": Buffer.from(points(" ")) },
        { mtime: "2000-01-02" },
      ),
    ]),
    read: unpack,
  }),
  "terrain-json": () => ({
    inputs: damagedJson(
      ["terrain-v1", "terrain-v1-place"].map((name) => textOf(`tests/content/fixtures/${name}.json`)),
    ),
    read: (input) => assertFinite(readDescription(input)),
  }),
};
