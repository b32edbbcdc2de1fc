import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DRAFTS, DraftStore } from "../../src/storage/drafts.ts";
import { GHOSTS } from "../../src/storage/ghosts.ts";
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
