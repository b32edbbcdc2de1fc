import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { inFolder } from "../../src/cli/neighbours.ts";
import { missionOpener } from "../../src/cli/open-mission.ts";
import { pack } from "../../src/content/importing/archive.ts";
import { Draft } from "../../src/content/importing/draft.ts";
import { readFolder } from "../../src/content/terrain-folder.ts";
import { hash } from "../../src/math/random.ts";
import { png, raster, tiff, words } from "../content/map-files.ts";
import { missionText } from "../missions.ts";

const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
cpSync("docs/example", folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

function call(...words) {
  const { status, stdout } = spawnSync(process.execPath, [resolve("bin/ridgeline.js"), ...words, "--json"], {
    cwd: folder,
    encoding: "utf8",
  });
  return {
    status,
    lines: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

function check(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return call("check", ...Object.keys(files));
}

test("a bare height map becomes the terrain that the browser makes of it, trees and all", {
  tags: "long",
}, async () => {
  const { ground } = await missionOpener(
    "dist",
    await inFolder(folder),
  )(readFileSync(join(folder, "raid.json")));
  const draft = new Draft(await raster("hills.png", readFileSync(join(folder, "hills.png"))), null);
  const written = draft.write("hills", draft.offer().choices);
  const kept = await readFolder(written.map(({ name, bytes }) => new File([bytes], name)));
  expect(kept.scatter).not.toEqual([]);
  expect(ground.terrain.scatter).toEqual(kept.scatter);
  for (const field of ["heights", "colours"])
    expect(Buffer.from(ground.terrain[field].buffer).equals(Buffer.from(kept[field].buffer))).toBe(true);
});

test("the example in the docs checks, and the autopilot wins it", { tags: "long" }, () => {
  const volume = 2 * 96 * 112 * 256 + 224 * 80 * 56 + 128 * 144 * 64 + 176 * 84 * 16;
  expect(call("check", "hills.png", "gatehouse.map", "raid.json")).toMatchObject({
    status: 0,
    lines: [
      { file: "hills.png", kind: "terrain", width: 256, height: 256, warnings: [] },
      { file: "gatehouse.map", kind: "model", brushes: 6, volume: expect.closeTo(volume), warnings: [] },
      { file: "raid.json", kind: "mission", id: "raid", warnings: [] },
    ],
  });
  expect(call("fly", "raid.json")).toMatchObject({ status: 0, lines: [{ mission: "raid", outcome: "won" }] });
});

test("the docs quote the example as it is", () => {
  const quoted = JSON.parse(`{${readFileSync("docs/modding.md", "utf8").match(/```json\n([^`]*)/)[1]}}`);
  const raid = JSON.parse(readFileSync("docs/example/raid.json", "utf8"));
  expect({ ...raid, units: raid.units.slice(0, 1) }).toMatchObject(quoted);
});

test("a GeoTIFF, a zipped tile and a shipped terrain's folder are all terrains", () => {
  const tile = { name: "N1.hgt", bytes: words(9, (x) => x - 2, false) };
  expect(check({ "A.TIF": tiff(7, 5, (x, y) => x * y), "a.zip": pack("tiles", [tile]) }).lines).toMatchObject(
    [
      { kind: "terrain", width: 7, height: 5, min: 0, max: 24 },
      { file: "a.zip/N1.hgt", kind: "terrain", min: -2, max: 6 },
    ],
  );
  expect(call("check", resolve("maps/valley/terrain.json")).lines).toMatchObject([
    { kind: "terrain", width: 1024 },
  ]);
});

test("a zip of one place gives one line, and a headerless file is read as the flags say", () => {
  const tile = (name, left) => ({ name, bytes: words(9, (x, y) => left + x - y, false) });
  const noise = Uint8Array.from({ length: 4096 }, (_, at) => 256 * hash(at));
  expect(
    check({ "two.zip": pack("tiles", [tile("N46E007.hgt", 0), tile("N46E008.hgt", 8)]), "a.raw": noise })
      .lines,
  ).toMatchObject([
    { file: "two.zip", width: 17, height: 9, summit: [16, 0] },
    { error: expect.stringContaining("give its --type and --width") },
  ]);
  expect(call("check", "a.raw", "--type", "bytes", "--width", "128").lines).toMatchObject([
    { width: 128, height: 32 },
  ]);
});

test("a zipped mission finds the terrain and the model that are zipped with it", { tags: "long" }, () => {
  const packed = (path, name) => ({ name, bytes: readFileSync(path) });
  const mission = (fields) => ({ name: "m.json", bytes: Buffer.from(missionText(fields)) });
  const { name } = JSON.parse(readFileSync("maps/dunes/terrain.json", "utf8"));
  const { lines } = check({
    "one.zip": pack("one", [
      packed("docs/example/hills.png", "downs.png"),
      packed("docs/example/gatehouse.map", "__proto__.map"),
      mission({ terrain: "downs", scenery: [{ model: "__proto__", x: 9, z: 9 }] }),
    ]),
    "two.zip": pack("two", [
      ...["terrain.json", "height.png", "color.png"].map((file) => packed(`maps/dunes/${file}`, file)),
      mission({ terrain: name }),
    ]),
  });
  expect(lines.map(({ error, kind }) => error ?? kind)).toEqual([
    "terrain",
    "model",
    "mission",
    "terrain",
    "mission",
  ]);
});

test("a colour map or a mere folder of the terrain's name is not taken for its heights", () => {
  mkdirSync(join(folder, "isle"));
  const { lines } = check({
    "isle.png": png(33, 33, (x, y) => [200, 60 + x, 9 + y]),
    "isle.tif": tiff(33, 33, (x, y) => Math.max(0, 9 - Math.hypot(x - 16, y - 16))),
    "isle.json": missionText({ terrain: "isle", units: [{ kind: "tank", x: 10, z: 10 }] }),
  });
  expect(lines[2].error).toContain("a tank placed in the water");
});

test("a mission may be called terrain.json, and a height map beside it comes before a shipped terrain", () => {
  mkdirSync(join(folder, "own"));
  const { lines } = check({
    "own/dunes.tif": tiff(33, 33, (x, y) => Math.max(0, 9 - Math.hypot(x - 16, y - 16))),
    "own/terrain.json": missionText({ terrain: "dunes", units: [{ kind: "tank", x: 10, z: 10 }] }),
  });
  expect(lines[1].error).toContain("a tank placed in the water");
});

test("each bad file is refused with its cause, and does not stop the next", () => {
  const tank = (x, z) => ({ kind: "tank", x, z });
  const { status, lines } = check({
    "sea.hgt": words(33, (x, y) => Math.max(0, 9 - Math.hypot(x - 16, y - 16)), false),
    "notes.txt": "words",
    "empty.png": "",
    "photo.bmp": Uint8Array.from([66, 77, ...Array(16).fill(0), 9, 0, 0, 0, 9, 0, 0, 0]),
    "lost.json": missionText({ terrain: "atlantis" }),
    "wet.json": missionText({ terrain: "sea", units: [tank(10, 10)] }),
    "odd.json": missionText({ units: [{ ...tank(10, 10), kind: "dragon" }] }),
    "good.JSON": `\ufeff${missionText({}).replaceAll("\n", "\r\n")}`,
  });
  expect(status).toBe(1);
  expect(lines.map(({ error, id, kind }) => error ?? id ?? kind)).toEqual([
    "terrain",
    expect.stringContaining("does not read this type of file"),
    "the file is empty",
    expect.stringContaining("only a browser decodes BMP"),
    expect.stringMatching(/^line 5, column 14: terrain is "atlantis"/),
    expect.stringMatching(/^line \d+, column \d+: units\[0\] is a tank placed in the water/),
    expect.stringMatching(/^line \d+, column \d+: units\[0\].kind is "dragon"/),
    "trial",
  ]);
});

test("a fault in a terrain's folder names the file that has it, once", () => {
  const errorWith = (text) => {
    const zip = pack("alps", [{ name: "terrain.json", bytes: Buffer.from(text) }]);
    return check({ "alps.zip": zip }).lines[0];
  };
  expect(errorWith("{")).toEqual({
    file: "alps.zip/terrain.json",
    error: "line 1, column 2: the file ends too soon",
  });
  expect(errorWith(readFileSync("maps/valley/terrain.json")).error).toMatch(/^\w+\.png: it is missing$/);
});

test("a file past the limit is refused unread, and no file is a wrong call", () => {
  writeFileSync(join(folder, "vast.map"), "");
  truncateSync(join(folder, "vast.map"), 2 ** 28 + 1);
  expect(call("check", "vast.map", "gone.map").lines.map(({ error }) => error)).toEqual([
    "it holds 257 MB, and the limit is 256 MB",
    "there is no such file",
  ]);
  expect(call("check").status).toBe(2);
});

test("a file that fly refuses sends no control character to the terminal", () => {
  const path = join(folder, "escape.json");
  writeFileSync(path, missionText({ hour: "\u001b[2J" }));
  const { stderr } = spawnSync(process.execPath, ["bin/ridgeline.js", "fly", path], { encoding: "utf8" });
  expect(stderr).toContain('hour is "\ufffd[2J"');
});
