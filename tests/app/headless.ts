/** The app's state machine and services, with no page. Every terrain is the same plain, and storage is in memory. */
import { vi } from "vitest";
import { kernelModule } from "../../scripts/checkout.ts";
import { raceHost } from "../../src/app/contest/race-host.ts";
import { AssetCache } from "../../src/app/loading/asset-cache.ts";
import { Deferred } from "../../src/app/loading/deferred.ts";
import { readAddress } from "../../src/app/screens/address.ts";
import { Screens } from "../../src/app/screens/screens.ts";
import { ViewToggles } from "../../src/app/screens/view-toggles.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions, shippedRaces } from "../../src/content/shipped-missions.ts";
import { Library } from "../../src/storage/library.ts";
import { ProgressStore } from "../../src/storage/progress-store.ts";
import { SettingsStore } from "../../src/storage/settings-store.ts";
import { bare, PLAIN } from "../fixtures.ts";
import { FakeSite } from "../storage/fake-site.ts";

/** Two gates, straight ahead. */
export const RACE = readMission(
  JSON.stringify({
    version: 1,
    id: "dash",
    title: "Dash",
    terrain: "valley",
    start: { x: 1000, z: 1000 },
    objectives: [
      {
        type: "race",
        text: "Go",
        gates: [
          { x: 1000, z: 900 },
          { x: 1000, z: 800 },
        ],
      },
    ],
  }),
).file;

export function until(isDone) {
  return vi.waitUntil(isDone, { timeout: 60_000, interval: 5 });
}

export function headless(search = "?seed=1", missions = shippedMissions(), site = new FakeSite()) {
  const onChange = () => {};
  const downloads = {
    fetchKernel: async () => kernelModule(),
    fetchTerrain: vi.fn(async (name) => ({ ...bare(PLAIN), name })),
  };
  const settings = new SettingsStore(site.tab());
  const library = new Library(onChange);
  const assets = new AssetCache(downloads, library, onChange);
  const progress = new ProgressStore(onChange, site.tab());
  const campaign = new Deferred(async () => ({ missions, races: shippedRaces(), raceHost }), onChange);
  const services = { settings, library, assets, progress, campaign, toggles: new ViewToggles(settings) };
  const screens = new Screens(readAddress(search), services, onChange);
  return {
    ...services,
    site,
    screens,
    downloads,
    loaded: () => until(() => !(assets.isPending || campaign.isPending) || assets.error),
  };
}
