import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const call = (...words) => spawnSync(process.execPath, ["bin/ridgeline.js", ...words], { encoding: "utf8" });

test("operation prints each sortie and then the whole, and saves files that pass check", {
  tags: "long",
}, () => {
  const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { status, stdout } = call("operation", "--seed", "1", "--json", "--save", folder);
  const sorties = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const whole = sorties.pop();
  expect([status, whole.outcome, sorties.at(-1).type, sorties.at(-1).outcome]).toEqual([
    0,
    "won",
    "finale",
    "won",
  ]);
  expect(whole.seconds).toBeCloseTo(
    sorties.reduce((sum, { seconds }) => sum + seconds, 0),
    -1,
  );
  const files = readdirSync(folder);
  expect(files).toEqual(sorties.map(({ sortie, type }) => `sortie-${sortie}-${type}.json`));
  expect(call("check", join(folder, files[0]), join(folder, files.at(-1))).status).toBe(0);
});

test("a height map that cannot be read is named once", () => {
  const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "hills.png");
  writeFileSync(path, "not a picture");
  const { status, stderr } = call("operation", "--terrain", path);
  expect([status, stderr.match(/hills\.png/g)]).toEqual([1, ["hills.png"]]);
});

test.each([
  [["--seed", "x"], 2, "--seed takes"],
  [["valley"], 2, "Usage:"],
  [["--terrain", "nowhere.png"], 2, "nowhere.png"],
  [["--terrain", "package.json"], 1, "no height map"],
])("operation %j exits with %d", (words, status, cause) => {
  expect(call("operation", ...words)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
