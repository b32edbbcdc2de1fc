import { afterEach, expect, test, vi } from "vitest";
import { fetchTerrain } from "../../src/app/loading/downloads.ts";
import { shippedTerrainName } from "../../src/app/loading/terrain-names.ts";

vi.mock("../../src/app/loading/offline.ts", () => ({ versionSettled: Promise.resolve() }));
afterEach(() => vi.unstubAllGlobals());

test("offline, a missing terrain is reported by its name", async () => {
  vi.stubGlobal("navigator", { onLine: false });
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await expect(fetchTerrain("canyon", () => {})).rejects.toThrow(
    new RegExp(`^${shippedTerrainName("canyon")}: you are offline`),
  );
});

test("a file that the server lacks is reported by its path, for whoever hosts the game", async () => {
  vi.stubGlobal("fetch", async () => new Response("", { status: 404 }));
  await expect(fetchTerrain("canyon", () => {})).rejects.toThrow(/^maps\/canyon\/.*answered 404/);
});
