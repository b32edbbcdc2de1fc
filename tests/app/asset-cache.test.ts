import { expect, test, vi } from "vitest";
import { DownloadError } from "../../src/app/loading/download-error.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { huntScenario, missionScenario } from "../../src/game/spec/flight-spec.ts";
import { headless } from "./headless.ts";

const [ALPS, DUNES] = ["alps", "dunes"].map(huntScenario);
const LOST = new DownloadError("alps: the connection failed");

test("only the latest request is answered, and asking again answers at once", async () => {
  const { assets, downloads, loaded } = headless();
  const [first, second, again] = [vi.fn(), vi.fn(), vi.fn()];
  assets.request(ALPS, first);
  assets.request(DUNES, second);
  await loaded();
  expect(first).not.toHaveBeenCalled();
  const [[renderer]] = second.mock.calls;
  expect(renderer.terrain.name).toBe("dunes");

  assets.request({ ...DUNES, mode: { type: "free" } }, again);
  expect(again.mock.calls[0][0]).toBe(renderer);
  expect(assets.cachedRenderer({ ...DUNES, hour: "night" })).toBeNull();
  await assets.loadTerrain("dunes");
  expect(downloads.fetchTerrain.mock.calls.map(([id]) => id)).toEqual(["alps", "dunes"]);
});

test("a mission is answered with every model, and Hunt with its own, before and after", async () => {
  const { assets, loaded } = headless();
  const hasFerry = [];
  for (const scenario of [ALPS, missionScenario(shippedMissions()[0]), ALPS]) {
    assets.request(scenario, ({ models }) => hasFerry.push("ferry" in models));
    await loaded();
  }
  expect(hasFerry).toEqual([false, true, false]);
});

test("a failed download is reported, and a retry answers the same request", async () => {
  const { assets, downloads, loaded } = headless();
  const onReady = vi.fn();
  downloads.fetchTerrain.mockRejectedValueOnce(LOST);
  assets.request(ALPS, onReady);
  await loaded();
  expect([assets.error, assets.isPending]).toEqual(["Could not load alps: the connection failed.", true]);
  assets.retry();
  await loaded();
  expect([assets.error, assets.isPending, onReady.mock.calls.length]).toEqual([null, false, 1]);
});

test("the failure of a terrain that is no longer wanted is not reported", async () => {
  const { assets, downloads, loaded } = headless();
  const onReady = vi.fn();
  downloads.fetchTerrain.mockRejectedValueOnce(LOST);
  assets.request(ALPS, onReady);
  assets.request(DUNES, onReady);
  await loaded();
  expect([assets.error, onReady.mock.calls.map(([{ terrain }]) => terrain.name)]).toEqual([null, ["dunes"]]);
});

test("a change of terrain aborts the download under way, even if the first terrain is then chosen again", async () => {
  const { assets, downloads, loaded } = headless();
  const onReady = vi.fn();
  downloads.fetchTerrain.mockImplementationOnce(
    (_id, _onProgress, signal) =>
      new Promise((_, fail) => signal.addEventListener("abort", () => fail(LOST))),
  );
  const isAborted = () => downloads.fetchTerrain.mock.calls[0][2].aborted;
  assets.request(ALPS, onReady);
  assets.request({ ...ALPS, hour: "night" }, onReady);
  expect(isAborted()).toBe(false);
  assets.request(DUNES, onReady);
  expect(isAborted()).toBe(true);
  assets.request(ALPS, onReady);
  await loaded();
  expect([assets.error, onReady.mock.calls.map(([{ terrain }]) => terrain.name)]).toEqual([null, ["alps"]]);
});

test("an imported terrain that has been deleted fails with a reason", async () => {
  const { assets, loaded } = headless();
  assets.request(huntScenario("own/gone"), () => {});
  await loaded();
  expect(assets.error).toBe("Could not load that terrain: it has been deleted.");
});
