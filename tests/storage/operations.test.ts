import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { careerOf } from "../../src/storage/career.ts";
import { ProgressStore } from "../../src/storage/progress-store.ts";
import { FakeSite } from "./fake-site.ts";

const KEY = "ridgeline.operations";
/** Players hold saves like these, so they are never edited. A new version gets a fixture of its own. */
const V1 = readFileSync("tests/storage/fixtures/operations-v1.json", "utf8");
const PROGRESS_V1 = readFileSync("tests/storage/fixtures/progress-v1.json", "utf8");
const { entries: ENTRIES } = JSON.parse(V1);

async function open(items = {}) {
  const site = new FakeSite();
  for (const [key, text] of Object.entries(items)) site.write(key, text);
  const progress = new ProgressStore(() => {}, site.tab());
  return { site, progress, store: await progress.loadOperations() };
}

const midwayIn = ({ store }) => store.saved.find(({ id }) => id === "midway");
const sortiesUnderWay = ({ store }) =>
  store.saved
    .flatMap(({ war }) => (war.outcome ? [] : [war.sorties.map(({ title }) => title).join()]))
    .sort();

/** A browser in which the fixture's war has had one more sortie, of this title. */
async function flownOn(title) {
  const tab = await open({ [KEY]: V1 });
  const saved = midwayIn(tab);
  const { sorties } = saved.war;
  tab.store.update(saved, { ...saved.war, sorties: [...sorties, { ...sorties[0], title }] });
  return tab;
}

test("a version 1 save opens whole, and is not written to", async () => {
  const { site, progress, store } = await open({ [KEY]: V1 });
  expect(store.slot.value.entries).toMatchObject(ENTRIES);
  expect(store.saved.map(({ war }) => [war.name, war.outcome])).toEqual([
    ["Red Receipt", null],
    ["Final Farthing", "lost"],
  ]);
  expect(careerOf(store.results())).toEqual({
    flown: 2,
    wins: 1,
    helicopters: ["player", "kestrel"],
    tier: 1,
  });
  expect([progress.notices, site.items.get(KEY)]).toEqual([[], V1]);
});

test.each([
  ["cut short", V1.slice(0, 999), "not JSON"],
  ["newer", V1.replace('"version": 1', '"version": 2'), "newer version"],
  ["off its own map", V1.replace(/"place": \d+/, '"place": 99'), "entries.ended.war"],
])("a save that is %s is set aside, and the next war is saved beside it", async (_, text, words) => {
  const { site, progress, store } = await open({ [KEY]: text });
  expect([progress.notices, progress.setAside]).toEqual([[expect.stringContaining(words)], [text]]);
  store.add(ENTRIES.midway.war, "Coral Islands");
  expect([site.items.get(KEY), [...site.items.keys()]]).toEqual([text, [KEY, `${KEY}.2`]]);
});

describe("Export and Import", () => {
  test("carry the operations with the records, and a second import changes nothing", async () => {
    const [from, to] = [await open({ [KEY]: V1, "ridgeline.progress": PROGRESS_V1 }), await open()];
    const file = await from.progress.exportFile();
    await to.progress.importFile(file);
    const stored = Object.fromEntries(to.site.items);
    await to.progress.importFile(file);
    const later = await open(stored);
    expect([later.store.slot.value, later.progress.progress]).toEqual([
      from.store.slot.value,
      from.progress.progress,
    ]);
    expect(Object.fromEntries(to.site.items)).toEqual(stored);
  });

  test("a player with no operation exports a plain save of progress", async () => {
    const { progress } = await open({ "ridgeline.progress": PROGRESS_V1 });
    expect(JSON.parse(await (await progress.exportFile()).text())).toEqual(JSON.parse(PROGRESS_V1));
  });

  test("a plain save of progress imports, and leaves the operations alone", async () => {
    const { site, progress } = await open({ [KEY]: V1 });
    await progress.importFile(new Blob([PROGRESS_V1]));
    expect([JSON.parse(progress.exportText()), site.items.get(KEY)]).toEqual([JSON.parse(PROGRESS_V1), V1]);
  });

  test("of two copies of a war, the one that has gone further is kept", async () => {
    const [behind, ahead] = [await open({ [KEY]: V1 }), await flownOn("Second")];
    const [older, newer] = [await behind.progress.exportFile(), await ahead.progress.exportFile()];
    await ahead.progress.importFile(older);
    await behind.progress.importFile(newer);
    for (const tab of [behind, ahead]) expect(sortiesUnderWay(tab)).toEqual(["Force Kettle Gate,Second"]);
  });

  test("a war that went two ways is kept as two, however often it is imported", async () => {
    const [here, there] = [await flownOn("Here"), await flownOn("There")];
    for (let time = 0; time < 2; time++) await here.progress.importFile(await there.progress.exportFile());
    expect(sortiesUnderWay(here)).toEqual(["Force Kettle Gate,Here", "Force Kettle Gate,There"]);
  });

  test("a war that was given up comes back", async () => {
    const tab = await open({ [KEY]: V1 });
    const file = await tab.progress.exportFile();
    tab.store.drop(midwayIn(tab));
    expect(sortiesUnderWay(tab)).toEqual([]);
    await tab.progress.importFile(file);
    expect(midwayIn(tab).war).toMatchObject(ENTRIES.midway.war);
  });

  test.each([
    [
      "operations",
      { operations: { ...JSON.parse(V1), version: 2 } },
      "of its operations: it is from a newer",
    ],
    ["records", { hunts: 7, operations: JSON.parse(V1) }, "hunts must be an object"],
  ])("a file with a fault in its %s is refused whole", async (_, fields, words) => {
    const { site, progress } = await open();
    const file = new Blob([JSON.stringify({ ...JSON.parse(PROGRESS_V1), ...fields })]);
    await expect(progress.importFile(file)).rejects.toThrow(words);
    expect(site.items.size).toBe(0);
  });
});
