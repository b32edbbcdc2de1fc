import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { PlaceScreens } from "../../src/app/imports/place-screens.ts";
import { readAddress } from "../../src/app/screens/address.ts";
import { ImportTasks } from "../../src/content/importing/import-tasks.ts";
import { feature, MATTERHORN, startPlaceServers } from "../content/place-servers.ts";
import { headless, until } from "./headless.ts";

const servers = await startPlaceServers(() => 900);
const RETRY_POLICY = { answerSeconds: 60, pauseSeconds: 0.001, retries: 1 };

/** Shaping is tested elsewhere. Here a place is its description alone. */
function tab(own = servers) {
  const services = headless();
  const { screens, assets } = services;
  const describe = (name, origin) =>
    JSON.stringify({ version: 1, name, heightRangeMetres: 9, waterLevelMetres: 0, ...origin });
  const tasks = Object.assign(new ImportTasks(), {
    prepareForPlaces() {},
    writePlace: (_, name, origin) => [new File([describe(name, origin)], "terrain.json")],
  });
  const worker = { run: (work) => work(tasks), end: vi.fn() };
  vi.spyOn(assets, "request").mockImplementation(() => {});
  screens.start();
  const places = new PlaceScreens(
    screens,
    services,
    own,
    () => worker,
    () => {},
    RETRY_POLICY,
  );
  return {
    ...services,
    places,
    worker,
    stack: screens.stack,
    names: () => services.library.all.map(({ name }) => name).sort(),
  };
}

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  Object.assign(servers, { requests: [], fault: () => false });
});
afterAll(() => servers.close());

test("a place is kept once, another square of it goes beside it, and nothing is kept unasked", async () => {
  const { places, stack, names, worker, library } = tab();
  places.openFinder();
  expect(servers.requests).toEqual([]);
  await places.search("Matterhorn");
  const { model } = stack.top;
  await until(() => library.draft);
  expect(names()).toEqual([]);
  const id = await model.keep();
  expect([await model.keep(), names()]).toEqual([id, ["Matterhorn"]]);

  const stale = model.keep();
  model.move(2000, 0);
  expect([await stale, await model.keep()]).toEqual([null, expect.not.stringContaining(id)]);
  expect(names()).toEqual(["Matterhorn", "Matterhorn-2"]);
  stack.set({ name: "title" });
  expect([library.draft, worker.end.mock.calls.length]).toEqual([null, 1]);
});

test("a link keeps its place, and then opens it with no network, as the list does", async () => {
  const link = `${MATTERHORN.latitude},${MATTERHORN.longitude},16`;
  const id = await tab().places.openLink(link, "Home");
  Object.assign(servers, { requests: [], fault: (request) => request.socket.destroy() });
  const { places, stack, names } = tab();
  expect([await places.openLink(link, "Other"), names(), servers.requests]).toEqual([id, ["Home"], []]);
  await places.search("Matterhorn");
  expect(await stack.top.model.keep()).toBe(id);
});

test("a link that fails says why on its page, and the next press tries again", async () => {
  const { places, stack } = tab();
  servers.fault = (_, response) => response.writeHead(503).end();
  expect(await places.openLink("10,20,5", "")).toBeNull();
  const { model } = stack.top;
  expect([model.problem, model.progress]).toEqual([expect.stringContaining("out of order"), null]);
  servers.fault = () => false;
  expect(await model.keep()).toMatch(/^own\//);
});

test("cancelling a search or a download keeps nothing, and says nothing", async () => {
  const { places, stack, names } = tab();
  Object.assign(servers, { features: [feature("Zermatt", 46, 7)], fault: () => true });
  places.openFinder();
  const searching = places.search("Zermatt");
  places.back();
  await searching;
  expect([stack.top.step, places.isSearching, places.problem]).toEqual(["find", false, null]);
  await places.search("46, 7");
  const keeping = stack.top.model.keep();
  stack.pop();
  expect([await keeping, names()]).toEqual([null, []]);
});

test.each([
  ["46", servers, "must be a latitude and a longitude"],
  ["46,7", { tiles: null, search: null }, "switched off"],
])("place=%s starts nothing, and the title says why", async (text, own, cause) => {
  const { places, screens, stack } = tab(own);
  expect(await places.openLink(text, "")).toBeNull();
  expect([stack.top.name, screens.problems]).toEqual(["title", [expect.stringContaining(cause)]]);
});

test("only Hunt and an operation of a seed fetch the address's place", () => {
  const fetches = (rest) => readAddress(`?place=46,7&${rest}`).place !== undefined;
  expect(["", "mission=Hunt", "operation=7", "mission=school", "operation=daily"].map(fetches)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
