import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { createStore, get, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { asFile, createImport, Library } from "../../src/storage/library.ts";

const model = (name, text) =>
  createImport({ kind: "model", name, id: `own/${text}`, summary: "" }, [new File([text], `${name}.map`)]);
const textOf = (entry) => asFile(entry.sources[0]).text();
const store = () => createStore("ridgeline", "imports");

async function opened() {
  const library = new Library(() => {});
  await library.load();
  return library;
}

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

async function storeFrozen(name) {
  const frozen = JSON.parse(readFileSync(`tests/storage/fixtures/${name}`, "utf8"), (key, value) =>
    key === "blob" ? new Blob([value]) : value,
  );
  await setMany(Object.entries(frozen), store());
  return Object.values(frozen).reverse();
}

function fillStorage() {
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

test.each(["import-v2.json", "import-v2-width.json"])("the frozen entries of %s open whole", async (name) => {
  const frozen = await storeFrozen(name);
  expect((await opened()).all).toEqual(frozen);
});

test("the frozen version 1 entries open whole, with the ids that their records were saved under", async () => {
  const frozen = await storeFrozen("import-v1.json");
  const library = await opened();
  expect(library.all).toMatchObject(
    frozen.map((entry) => ({ ...entry, version: 2, id: `own/${entry.name}` })),
  );
  expect(await textOf(library.terrain("own/alps"))).toBe("abcd");
  expect(library.notices).toEqual([]);
});

test("two tabs keep each other's imports; a name is one name in any case; deleting lasts", async () => {
  const [one, two] = [await opened(), await opened()];
  await one.keep(model("Café", "old"));
  await two.keep(model("gate", "gate"));
  await two.keep(model("cafe\u0301", "new"), two.find("model", "café"));
  expect(await textOf((await opened()).find("model", "CAFÉ"))).toBe("new");
  await one.load();
  await one.remove(one.find("model", "café"));
  expect((await opened()).all.map(({ name }) => name)).toEqual(["gate"]);
});

test("an entry from a newer release is reported, and never written over", async () => {
  await setMany([["model/gate", { version: 99 }]], store());
  const library = await opened();
  await library.keep(model("gate", "mine"));
  expect(await get("model/gate", store())).toEqual({ version: 99 });
  expect(await textOf(library.find("model", "gate"))).toBe("mine");
  expect(library.notices.join()).toMatch(/forget gate.*newer Ridgeline.*model\/gate/);
});

test("with storage full, an import lasts for the visit, and what was stored stays", async () => {
  const library = await opened();
  await library.keep(model("gate", "old"));
  fillStorage();
  await library.keep(model("gate", "new"), library.all[0]);
  expect(await textOf(library.find("model", "gate"))).toBe("new");
  expect(library.notices).toEqual([expect.stringContaining("blocked or full")]);
  expect(await textOf((await opened()).find("model", "gate"))).toBe("old");
});

test("with storage full, deleting takes the stored copy too", async () => {
  const library = await opened();
  await library.keep(model("gate", "old"));
  fillStorage();
  await library.keep(model("gate", "new"), library.all[0]);
  await library.remove(library.all[0]);
  expect([library.all, library.notices, (await opened()).all]).toEqual([[], [], []]);
});

test("of two tabs that keep one name at once, one is told that it is taken", async () => {
  const tabs = [await opened(), await opened()];
  const kept = await Promise.all(tabs.map((tab, index) => tab.keep(model("gate", `tab ${index}`))));
  expect([kept, await textOf((await opened()).all[0])]).toEqual([[true, false], "tab 0"]);
});

test("a tab neither replaces nor deletes an import that it has not seen", async () => {
  const [one, two] = [await opened(), await opened()];
  await one.keep(model("gate", "old"));
  const [old] = one.all;
  await two.keep(model("gate", "new"), old);
  expect(await one.keep(model("gate", "stale"), old)).toBe(false);
  await one.remove(old);
  expect(await textOf(one.all[0])).toBe("new");
});
