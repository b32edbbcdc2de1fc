import { expect, test, vi } from "vitest";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { FakeSite } from "../storage/fake-site.ts";
import { headless } from "./headless.ts";

/** Opens the game on this site. Nothing is loaded. */
function visit(site, search = "") {
  const { screens, assets } = headless(search, [], site);
  vi.spyOn(assets, "request").mockImplementation(() => {});
  return screens;
}

test.each(TERRAIN_IDS)("after a reload the title offers the Hunt that was last flown (%s)", (terrain) => {
  const site = new FakeSite();
  const screens = visit(site);
  const flown = { ...screens.hunt, terrain, hour: "dusk" };
  screens.fly(flown);
  expect(visit(site).hunt).toEqual(flown);
});

test("Free flight follows Hunt until it has choices of its own, and keeps those", () => {
  const site = new FakeSite();
  const screens = visit(site);
  screens.chooseHunt({ terrain: TERRAIN_IDS[2] });
  screens.chooseFreeFlight({ weather: "snow" });
  screens.chooseHunt({ terrain: TERRAIN_IDS[3] });
  const expected = { terrain: TERRAIN_IDS[2], hour: "day", weather: "snow", mode: { type: "free" } };
  expect([screens.freeFlight, visit(site).freeFlight]).toEqual([expected, expected]);
});

test("a seed in the address gives the same Hunt whatever was chosen", () => {
  const site = new FakeSite();
  visit(site).chooseHunt({ terrain: TERRAIN_IDS[3], hour: "night" });
  expect(visit(site, "?seed=1").hunt).toMatchObject({ terrain: TERRAIN_IDS[1], hour: "day" });
});

test("the title does not offer a terrain that no longer exists", () => {
  const screens = visit(new FakeSite());
  const { terrain } = screens.hunt;
  screens.chooseHunt({ terrain: "own/deleted", hour: "dusk" });
  expect(screens.hunt).toMatchObject({ terrain, hour: "dusk" });
});
