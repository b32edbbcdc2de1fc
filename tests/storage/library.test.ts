import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { createStore, get, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { asFile, createImport, Library } from "../../src/storage/library.ts";

const model = (name, text) =>
  createImport({ kind: "model", name, summary: "" }, [new File([text], `${name}.map`)]);
const textOf = (entry) => asFile(entry.sources[0]).text();
const store = () => createStore("ridgeline", "imports");

async function opened() {
  const library = new Library(() => {});
  await library.load();
  return library;
}

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

test("the frozen version 1 entries open whole", async () => {
  const frozen = JSON.parse(readFileSync("tests/storage/fixtures/import-v1.json", "utf8"), (key, value) =>
    key === "blob" ? new Blob([value]) : value,
  );
  await setMany(Object.entries(frozen), store());
  const library = await opened();
  expect(library.all).toEqual(Object.values(frozen).reverse());
  expect(await textOf(library.terrain("own/alps"))).toBe("abcd");
  expect(library.notices).toEqual([]);
});

test("two tabs keep each other's imports; a name is one name in any case; deleting lasts", async () => {
  const [one, two] = [await opened(), await opened()];
  await one.keep(model("Café", "old"));
  await two.keep(model("gate", "gate"));
  await two.keep(model("cafe\u0301", "new"));
  expect(await textOf((await opened()).find("model", "CAFÉ"))).toBe("new");
  await one.remove(one.find("model", "café"));
  expect((await opened()).all.map(({ name }) => name)).toEqual(["gate"]);
});

test("an entry from a newer release is reported, and never written over", async () => {
  await setMany([["model/gate", { version: 2 }]], store());
  const library = await opened();
  await library.keep(model("gate", "mine"));
  expect(await get("model/gate", store())).toEqual({ version: 2 });
  expect(await textOf(library.find("model", "gate"))).toBe("mine");
  expect(library.notices.join()).toMatch(/forget gate.*newer Ridgeline.*model\/gate/);
});

test("with storage full, an import lasts for the visit, and what was stored stays", async () => {
  const library = await opened();
  await library.keep(model("gate", "old"));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await library.keep(model("gate", "new"));
  expect(await textOf(library.find("model", "gate"))).toBe("new");
  expect(library.notices).toEqual([expect.stringContaining("blocked or full")]);
  expect(await textOf((await opened()).find("model", "gate"))).toBe("old");
});
