import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { createStore, set } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ImportScreens } from "../../src/app/imports/import-screens.ts";
import { loadImportedMission } from "../../src/app/imports/imported-mission.ts";
import { terrainNames } from "../../src/app/loading/terrain-names.ts";
import { pack } from "../../src/content/importing/archive.ts";
import { fingerprint } from "../../src/content/importing/fingerprint.ts";
import { ImportTasks } from "../../src/content/importing/import-tasks.ts";
import { bare, PLAIN } from "../fixtures.ts";
import { headless, until } from "./headless.ts";

// Decoding a terrain's million cells is tested elsewhere. Here a folder is its description alone.
vi.mock("../../src/content/terrain-folder.ts", async (original) => ({
  ...(await original()),
  readFolder: async ([description]) => ({ ...bare(PLAIN), ...JSON.parse(await description.text()) }),
}));

const file = (name, text = name) => new File([text], name);
const MAP = readFileSync("docs/example/gatehouse.map", "utf8");
const MODEL = file("gatehouse.map", MAP);
const RAID = JSON.parse(readFileSync("docs/example/raid.json", "utf8"));
const raid = (terrain, more = {}) => file("raid.json", JSON.stringify({ ...RAID, terrain, ...more }));
const SUGGESTED = { encoding: "grey", style: "temperate", reliefMetres: 200, seaLevel: null };
const SHAPED = { ...SUGGESTED, style: "alpine", reliefMetres: 900 };

/** It runs in this thread, and takes any file for a height map, or for a colour map if its name says so. */
function startWorker() {
  const tasks = Object.assign(new ImportTasks(), {
    open: async ([{ name }]) => ({ name }),
    offer: async () => ({ choices: SUGGESTED }),
    belongTogether: async ([, { name }]) => name.includes("colour"),
  });
  return { run: (work) => work(tasks), end() {} };
}

/** One tab. Unless `flies`, no backdrop is loaded. */
function importing({ flies = false } = {}) {
  const services = headless();
  const { screens, library, assets } = services;
  if (!flies) vi.spyOn(assets, "request").mockImplementation(() => {});
  screens.start();
  const imports = new ImportScreens(screens, services, startWorker, () => {});
  const { stack } = screens;
  const steps = () => stack.screens.map(({ name, step }) => step ?? name);
  const reaches = (step) => until(() => steps().at(-1) === step);

  /** Presses a button of the question that comes up, and returns the question. */
  async function answer(label) {
    await reaches("confirm");
    const { top } = stack;
    stack.pop();
    if (label !== "Cancel") [top, top.alternative].find((choice) => choice?.answer === label).onYes();
    return top.question;
  }

  /** Does what the draft's page does for Keep. */
  async function keepDraft(choices) {
    await reaches("draft");
    const { draft } = stack.top;
    choices ??= draft.choices;
    const description = JSON.stringify({ name: draft.name, choices, from: await draft.sources[0].text() });
    await draft.preview([file("terrain.json", description)], choices, "");
    if (await draft.keep()) stack.pop();
  }

  return {
    ...services,
    imports,
    stack,
    steps,
    reaches,
    answer,
    keepDraft,
    shape: (files, choices) => Promise.all([imports.open(files), keepDraft(choices)]),
    texts: () => imports.results.map(({ text }) => text),
    names: () => library.all.map(({ name }) => name).sort(),
    groundOf: async (name) =>
      (await loadImportedMission(library.find("mission", name), services, startWorker())).terrain,
  };
}

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

test("a mission dropped with its model is imported after it, and opens its briefing", async () => {
  const { imports, library, stack, steps, texts } = importing();
  await imports.open([raid("valley"), MODEL]);
  expect(texts()).toEqual(["Kept the model gatehouse.", "Kept the mission raid."]);
  expect([steps(), imports.isBusy]).toEqual([["title", "list", "briefing"], false]);
  expect(stack.top.file).toMatchObject({ id: library.find("mission", "raid").id, terrain: "valley" });
});

test("a bad file is named and does not stop the others, and the list stays open", async () => {
  const { imports, library, steps } = importing();
  await imports.open([file("notes.docx"), MODEL, raid("hills")]);
  expect(imports.results).toEqual([
    { text: expect.stringContaining("notes.docx"), isError: true },
    { text: "Kept the model gatehouse.", isError: false },
    { text: expect.stringContaining("import that terrain first"), isError: true },
  ]);
  expect([steps(), library.all.length]).toEqual([["title", "list"], 1]);
});

test.each([
  ["Replace it", { gatehouse: true }],
  ["Keep both", { gatehouse: false, "gatehouse-2": true }],
  ["Cancel", { gatehouse: false }],
])("the player settles a name in use: %s", async (label, isNewByName) => {
  const { imports, library, answer } = importing();
  await imports.open([MODEL]);
  await Promise.all([imports.open([file("gatehouse.map", `${MAP}\n`)]), answer(label)]);
  const kept = library.all.map(({ name, sources }) => [name, sources[0].blob.size > MODEL.size]);
  expect(Object.fromEntries(kept)).toEqual(isNewByName);
});

test("Back cancels a running import, says so, and only then closes the list", async () => {
  const { imports, library, steps, texts } = importing();
  const done = imports.open([MODEL]);
  imports.back();
  await done;
  expect([steps(), library.all, imports.isBusy]).toEqual([["title", "list"], [], false]);
  expect(texts()).toEqual([expect.stringContaining("Cancelled")]);
  imports.back();
  expect(steps()).toEqual(["title"]);
});

test("a height map opens a draft, and closing it keeps nothing", async () => {
  const { imports, library, stack, reaches } = importing();
  const done = imports.open([file("hills.png")]);
  await reaches("draft");
  const id = await stack.top.draft.preview([file("terrain.json", "{}")], SUGGESTED, "");
  expect(library.terrain(id).name).toBe("hills");
  stack.pop();
  await done;
  expect([library.all, library.terrain(id), imports.isBusy]).toEqual([[], undefined, false]);
});

test("a draft is discarded at once as it came, but only after a question once it is shaped", async () => {
  const { imports, screens, steps, reaches, answer } = importing();
  const discard = async (choices) => {
    await reaches("draft");
    return imports.discardDraft(screens.stack.top.draft, choices);
  };
  await Promise.all([imports.open([file("alps.png")]), discard({ ...SUGGESTED })]);
  const second = imports.open([file("alps.png")]);
  await Promise.all([discard(SHAPED), answer("Cancel")]);
  expect(steps().at(-1)).toBe("draft");
  const [, question] = await Promise.all([discard(SHAPED), answer("Discard"), second]);
  expect([question, steps().at(-1)]).toEqual(["Discard the shape that you chose for alps?", "list"]);
});

test("two tabs that each shape a different alps.png keep both", async () => {
  const [one, two] = [importing(), importing()];
  const done = two.imports.open([file("alps.png", "second")]);
  await two.reaches("draft");
  await one.shape([file("alps.png", "first")]);
  await Promise.all([done, two.keepDraft(), two.answer("Keep both")]);
  expect([two.texts(), two.names()]).toEqual([["Kept the terrain alps-2."], ["alps", "alps-2"]]);
});

test("a drop waits for the files that are being read", async () => {
  const { imports, names } = importing();
  const models = ["a", "b", "c"].map((name) => file(`${name}.map`, MAP));
  const done = imports.open(models);
  await until(() => imports.results.length > 0);
  await Promise.all([done, imports.open([MODEL])]);
  expect(names()).toEqual(["a", "b", "c", "gatehouse"]);
});

test("a mission dropped on a draft waits for it, and a colour map joins it", async () => {
  const { imports, library, stack, reaches, keepDraft, groundOf } = importing();
  const done = imports.open([file("hills.png"), MODEL]);
  await reaches("draft");
  const { top } = stack;
  await imports.open([raid("hills")]);
  expect([stack.top === top, top.draft.waiting()]).toEqual([true, 1]);
  await imports.open([file("colour.png")]);
  await until(() => stack.top.draft?.sources.length === 2);
  await Promise.all([done, keepDraft()]);
  expect(await groundOf("raid")).toBe(library.find("terrain", "hills").id);
});

test("a paused flight outlasts any drop, until the player agrees to end it", async () => {
  const { imports, screens, stack, steps, loaded, answer, reaches } = importing({ flies: true });
  screens.fly(screens.hunt);
  await loaded();
  screens.pause();
  const { flightView } = screens;
  await imports.open([file("notes.docx")]);
  await imports.open([MODEL]);
  await Promise.all([imports.open([file("hills.png")]), answer("Cancel")]);
  expect([steps(), screens.flightView === flightView]).toEqual([["paused", "list"], true]);
  const done = imports.open([file("hills.png")]);
  expect(await answer("End the flight")).toContain("This Hunt will end in wave");
  await reaches("draft");
  expect(steps()).toEqual(["title", "list", "draft"]);
  stack.pop();
  await done;
});

test("a debrief and its replay outlast any drop, until the player agrees to lose them", async () => {
  const { imports, screens, stack, steps, loaded, answer } = importing({ flies: true });
  screens.fly(screens.freeFlight);
  await loaded();
  screens.giveUp(screens.liveFlight);
  const [, question] = await Promise.all([imports.open([MODEL]), answer("Cancel")]);
  expect([question, steps()]).toEqual([expect.stringContaining("replay"), ["debrief", "list"]]);
  await Promise.all([imports.open([MODEL]), answer("Show it")]);
  expect([stack.screens[0].name, steps().at(-1)]).toEqual(["title", "details"]);
});

test("a shaped terrain stays so when its files come again, and is shaped again from its choices", async () => {
  const { imports, library, stack, shape, texts, reaches } = importing();
  const files = [file("hills.png"), MODEL, raid("hills")];
  await shape(files, SHAPED);
  const before = library.all;
  await imports.open(files);
  expect(texts()).toEqual(Array(3).fill(expect.stringContaining("already")));
  expect(library.all).toEqual(before);
  imports.reshape(library.find("terrain", "hills"));
  await reaches("draft");
  expect(stack.top.draft.choices).toEqual(SHAPED);
});

test("deleting or reshaping says what depends on it, and a new shape has no record", async () => {
  const { imports, library, progress, shape, keepDraft, answer, names } = importing();
  await shape([file("hills.png"), MODEL, raid("hills")]);
  const hills = library.find("terrain", "hills");
  progress.recordHunt(hills.id, { score: 500, wave: 2 });
  const asked = async (entry) => (await Promise.all([answer("Cancel"), imports.remove(entry)]))[0];
  const loss = "Its record of 500 goes with it. The mission raid needs it.";
  expect(await asked(hills)).toBe(`Delete the terrain hills? ${loss}`);
  expect(await asked(library.find("model", "gatehouse"))).toContain("The mission raid needs it.");
  const [question] = await Promise.all([answer("Replace it"), imports.reshape(hills), keepDraft(SHAPED)]);
  expect(question).toContain(loss);
  expect(names()).toEqual(["gatehouse", "hills", "raid"]);
  expect(progress.progress.hunts[library.find("terrain", "hills").id]).toBeUndefined();
});

test("a released terrain keeps its record through a renaming, and a new one of its name has none", async () => {
  const stored = (name) => [{ name, blob: new Blob(["{}"]) }];
  const released = { version: 1, kind: "terrain", name: "alps", summary: "", made: 1 };
  const entry = { ...released, sources: stored("alps.png"), folder: stored("terrain.json") };
  await set("terrain/alps", entry, createStore("ridgeline", "imports"));
  const { imports, library, shape } = importing();
  await library.load();
  await imports.rename(library.all[0], "old alps");
  await shape([file("alps.png")]);
  expect(terrainNames(library).get("own/alps")).toBe("old alps");
  expect(library.find("terrain", "alps").id).toMatch(/^own\/#/);
});

test("a mission follows what it needs through a renaming, and a name in use is refused", async () => {
  const { imports, library, shape, names, groundOf } = importing();
  await shape([file("hills.png"), MODEL, raid("hills")]);
  await shape([file("fens.png")]);
  const hills = library.find("terrain", "hills");
  for (const name of ["Fens", "Valley"]) await expect(imports.rename(hills, name)).rejects.toThrow("already");
  await imports.rename(hills, "downs");
  await imports.rename(library.find("model", "gatehouse"), "gate");
  expect([names(), await groundOf("raid")]).toEqual([["downs", "fens", "gate", "raid"], hills.id]);
});

test("a friend's zip is kept beside a terrain of its name, and its mission flies on it", async () => {
  const { imports, library, shape, answer, groundOf } = importing();
  await shape([file("hills.png"), MODEL]);
  const files = [file("terrain.json", '{ "name": "hills" }'), raid("hills")];
  const named = files.map(async (file) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  }));
  const zip = file("hills.zip", pack("hills", await Promise.all(named)));
  await Promise.all([imports.open([zip]), answer("Keep both")]);
  expect(await groundOf("raid")).toBe(library.find("terrain", "hills-2").id);
});

test("a mission that comes with valley.png flies on that, also once it is edited, or else is refused", async () => {
  const { imports, library, stack, shape, reaches, answer, texts, groundOf } = importing();
  const files = [file("valley.png"), MODEL, raid("valley")];
  await Promise.all([imports.open(files), reaches("draft").then(stack.pop)]);
  expect(texts().at(-1)).toContain("raid.json: it needs your own terrain");
  await shape(files);
  await Promise.all([imports.open([raid("valley", { title: "Edited" })]), answer("Replace it")]);
  expect(await groundOf("raid")).toBe(library.find("terrain", "valley-2").id);
});

test("a progress file is merged wherever it is dropped, and Back returns there", async () => {
  const { imports, screens, progress, steps } = importing();
  const elsewhere = headless().progress;
  elsewhere.recordHunt("dunes", { score: 700, wave: 3 });
  screens.open("progress");
  await until(() => screens.name === "progress");
  await imports.open([file("ridgeline-progress.json", elsewhere.exportText())]);
  imports.back();
  expect([progress.progress.hunts.dunes.score, steps()]).toEqual([700, ["title", "progress"]]);
});

test("an import that storage has no room for is not called kept, until it is", async () => {
  const { imports, texts, steps } = importing();
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await imports.open([MODEL]);
  expect([texts(), steps().at(-1)]).toEqual([[expect.stringContaining("could not be stored")], "list"]);
  await imports.open([MODEL]);
  expect(texts()).toEqual(["Kept the model gatehouse."]);
});

test("long names that begin alike are shown from where they differ", () => {
  const all = ["Copernicus_DSM_N46_E007", "Copernicus_DSM_N47_E007", "a long name of its own"];
  const names = terrainNames({ all: all.map((name) => ({ kind: "terrain", id: name, name })) });
  expect(all.map((id) => names.get(id))).toEqual(["…M_N46_E007", "…M_N47_E007", all[2]]);
});

test("a fingerprint never changes, and tells apart a last byte, a length and an order", async () => {
  const print = (...texts) => fingerprint(texts.map((text) => new Blob([text])));
  const prints = await Promise.all(
    [["ridge"], ["ridgf"], ["ridge\0"], ["a", "b"], ["b", "a"]].map((texts) => print(...texts)),
  );
  expect(new Set(prints).size).toBe(prints.length);
  expect(prints[0]).toMatchInlineSnapshot(`"ac381ae5"`);
});
