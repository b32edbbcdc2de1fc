import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DRAFTS, DraftStore } from "../../src/storage/drafts.ts";
import { GHOSTS } from "../../src/storage/ghosts.ts";
import { ProgressStore } from "../../src/storage/progress-store.ts";
import { readSave, writeSave } from "../../src/storage/save-format.ts";
import { Slot } from "../../src/storage/slot.ts";
import { FakeSite } from "./fake-site.ts";

const open = (site) => new DraftStore(new Slot(DRAFTS, () => {}, site.tab()));
const called = (title) => ({ title, mission: "{}", terrainName: "valley" });
const titles = (site) =>
  open(site)
    .all.map(({ title }) => title)
    .sort();

test.each([DRAFTS, GHOSTS])("version 1 of $name opens whole", (format) => {
  const text = readFileSync(`tests/storage/fixtures/${format.name}-v1.json`, "utf8");
  expect(JSON.parse(writeSave(format, readSave(format, text).value))).toEqual(JSON.parse(text));
});

test("a save replaces the one before, and two tabs that change one draft each keep theirs", () => {
  const site = new FakeSite();
  const [one, other] = [open(site), open(site)];
  const first = one.save(called("a"), null);
  one.save(called("b"), first);
  expect(titles(site)).toEqual(["b"]);
  other.save(called("c"), first);
  site.settle();
  expect(titles(site)).toEqual(["b", "c"]);
});

test("a deleted draft stays deleted, though another tab had it", () => {
  const site = new FakeSite();
  const one = open(site);
  const saved = one.save(called("a"), null);
  open(site);
  one.remove(saved);
  site.settle();
  expect(titles(site)).toEqual([]);
});

test("with storage full a draft is held, and is saved once there is room", () => {
  const site = new FakeSite();
  const store = open(site);
  site.state = "full";
  store.save(called("a"), null);
  expect([store.isSaved, store.all.length]).toEqual([false, 1]);
  site.state = "working";
  store.save(called("b"), null);
  expect(titles(site)).toEqual(["a", "b"]);
});

test("two tabs that change one draft while storage is full both keep theirs", () => {
  const site = new FakeSite();
  const [one, other] = [open(site), open(site)];
  const first = one.save(called("a"), null);
  site.settle();
  site.state = "full";
  const held = [one.save(called("b"), first), other.save(called("c"), first)];
  site.state = "working";
  one.save(called("b2"), held[0]);
  other.save(called("c2"), held[1]);
  site.settle();
  expect(titles(site)).toEqual(expect.arrayContaining(["b2", "c2"]));
});

/** Players hold files like this one, so it is never edited. */
const EXPORTED = readFileSync("tests/storage/fixtures/export-v1-drafts.json", "utf8");
const progressOn = (site: FakeSite): ProgressStore => new ProgressStore(() => {}, site.tab());

test("an exported file brings its drafts and ghosts whole, and a second import adds nothing", async () => {
  const site = new FakeSite();
  for (let time = 0; time < 2; time++) await progressOn(site).importFile(new Blob([EXPORTED]));
  const { drafts, ...rest } = JSON.parse(await (await progressOn(site).exportFile()).text());
  const { drafts: given, ...givenRest } = JSON.parse(EXPORTED);
  expect([Object.values(drafts.drafts), rest]).toEqual([[given.drafts["1-1"]], givenRest]);
});

test("an import neither changes nor deletes a draft that is here", async () => {
  const [here, there] = [new FakeSite(), new FakeSite()];
  const [changed, deleted] = ["a", "b"].map((title) => open(here).save(called(title), null));
  for (const [key, text] of here.items) there.items.set(key, text);
  open(there).save(called("a2"), changed);
  open(there).remove(deleted);
  await progressOn(here).importFile(await progressOn(there).exportFile());
  expect(titles(here)).toEqual(["a", "a2", "b"]);
});
