import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ORRIN, STOPS } from "../../assets/orrin.ts";
import { PORTRAITS } from "../../assets/portraits.ts";
import { readPng } from "../../src/content/rasters/png.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { RADIO } from "../../src/operation/sorties/text/radio.ts";
import { CampaignDrawing } from "../../src/ui/campaign/campaign-drawing.ts";
import { LAST_WORDS } from "../../src/ui/campaign/last-words.ts";
import { pixelOf } from "../../src/ui/maps/crop.ts";
import { PORTRAIT_PIXELS, portraitPixels } from "../../src/ui/portrait-pixels.ts";

const missions = shippedMissions();
const GREEN = 0xff20c020;

function drawing(won, width, height) {
  const land = new Uint32Array(ORRIN.width * ORRIN.height).fill(GREEN, 1);
  const statuses = missions.map(({ id, title }, index) => ({ id, title, isFree: index <= won }));
  return new CampaignDrawing(statuses, new Map(), land, width, height);
}

test("every voice of the campaign, its ending and operations has a face of its own", () => {
  const lines = missions.flatMap(({ triggers }) => triggers.flatMap(({ radio }) => radio));
  const voices = [...lines, ...LAST_WORDS].map(({ from }) => from);
  const inOperations = Object.values(RADIO).flatMap((cue) => cue.map(([from]) => from));
  expect(new Set([...voices, ...inOperations])).toEqual(new Set(Object.keys(PORTRAITS)));
});

test("any name gets a whole face, and the same one each time", () => {
  for (const voice of [...Object.keys(PORTRAITS), "Base", "", "constructor", "基地"]) {
    const pixels = portraitPixels(voice);
    expect(pixels.filter((colour) => colour & 0xffffff).length, voice).toBe(PORTRAIT_PIXELS ** 2);
    expect(portraitPixels(voice)).toEqual(pixels);
  }
  expect(portraitPixels("Base")).not.toEqual(portraitPixels("Control"));
});

test("the picture of Orrin is the size that its table says", () => {
  expect(readPng(readFileSync("assets/orrin.png"))).toMatchObject(ORRIN);
});

test.each([
  [270, 180],
  [390, 176],
  [560, 300],
])("on a map of %i by %i, every mission is named in full and can be pointed at", (width, height) => {
  const map = drawing(0, width, height);
  expect(map.names.map((name) => name?.lines.join(" "))).toEqual(missions.map(({ title }) => title));
  for (const [index, { id }] of missions.entries())
    expect(map.find(...pixelOf(map.crop, STOPS[id]), 0)).toBe(index);
  expect(map.find(0, 0, 3)).toBeNull();
});

test("each win frees more ground", () => {
  const free = missions.map(
    (_, won) =>
      drawing(won, 270, 180)
        .paint(null)
        .filter((colour) => colour === GREEN).length,
  );
  for (let won = 1; won < free.length; won++) expect(free[won]).toBeGreaterThan(free[won - 1]);
});
