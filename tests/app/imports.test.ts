import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { ImportScreens } from "../../src/app/imports/import-screens.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { ImportTasks } from "../../src/content/importing/import-tasks.ts";
import { headless, until } from "./headless.ts";

const example = (name) => new File([readFileSync(`docs/example/${name}`)], name);
const MODEL = example("gatehouse.map");
const RAID = JSON.parse(readFileSync("docs/example/raid.json", "utf8"));

/** The worker's tasks run in this thread. No backdrop is loaded, since nothing here looks at it. */
function importing() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const { screens, library, assets } = headless();
  vi.spyOn(assets, "request").mockImplementation(() => {});
  const startWorker = () => {
    const tasks = new ImportTasks();
    return { run: (work) => work(tasks), end() {} };
  };
  const imports = new ImportScreens(screens, library, assets, startWorker, () => {});
  const { stack } = screens;
  return {
    imports,
    library,
    stack,
    steps: () => stack.screens.map(({ name, step }) => step ?? name),
    texts: () => imports.results.map(({ text }) => text),
    reaches: (step) => until(() => (stack.top.step ?? stack.top.name) === step),
  };
}

test("a mission dropped with its model is imported after it, and opens its briefing", async () => {
  const { imports, stack, steps, texts } = importing();
  await imports.open([new File([JSON.stringify({ ...RAID, terrain: TERRAIN_IDS[0] })], "raid.json"), MODEL]);
  expect(texts()).toEqual(["Kept the model gatehouse.", "Kept the mission raid."]);
  expect([steps(), stack.top.file.id, imports.isBusy]).toEqual([
    ["title", "list", "briefing"],
    "own/raid",
    false,
  ]);
});

test("a bad file is named and does not stop the others, and the list stays open", async () => {
  const { imports, library, steps } = importing();
  await imports.open([new File(["?"], "notes.docx"), MODEL, example("raid.json")]);
  expect(imports.results).toEqual([
    { text: expect.stringContaining("notes.docx"), isError: true },
    { text: "Kept the model gatehouse.", isError: false },
    { text: expect.stringContaining("import that terrain first"), isError: true },
  ]);
  expect([steps(), library.all.length]).toEqual([["title", "list"], 1]);
});

test.each([
  [true, ["Kept the model gatehouse."]],
  [false, []],
])("a name in use is replaced only if the player agrees (%s)", async (agrees, expected) => {
  const { imports, stack, texts, reaches } = importing();
  await imports.open([MODEL]);
  const done = imports.open([MODEL]);
  await reaches("confirm");
  const { onYes } = stack.top;
  stack.pop();
  if (agrees) onYes();
  await done;
  expect(texts()).toEqual(expected);
});

test("Back cancels a running import, and only then closes the list", async () => {
  const { imports, library, steps } = importing();
  const done = imports.open([MODEL]);
  imports.back();
  await done;
  expect([steps(), library.all, imports.isBusy]).toEqual([["title", "list"], [], false]);
  imports.back();
  expect(steps()).toEqual(["title"]);
});

test("a height map opens a draft, and closing it keeps nothing", async () => {
  const { imports, library, stack, reaches } = importing();
  const done = imports.open([example("hills.png")]);
  await reaches("draft");
  expect(stack.top.draft).toMatchObject({ name: "hills", mayFly: true });
  library.draft = { name: "hills" };
  stack.pop();
  await done;
  expect([library.all, library.draft, imports.isBusy]).toEqual([[], null, false]);
});
