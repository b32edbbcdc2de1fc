import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/storage/settings.ts";
import { SETTINGS, SettingsStore } from "../../src/storage/settings-store.ts";
import { FakeSite } from "./fake-site.ts";

const KEY = "ridgeline.settings";

test.each(["settings-v1", "settings-v1-places", "settings-v1-pad", "settings-v1-name"])(
  "%s opens whole",
  (fixture) => {
    const site = new FakeSite();
    const text = readFileSync(`tests/storage/fixtures/${fixture}.json`, "utf8");
    site.items.set(KEY, text);
    const { current } = new SettingsStore(site.tab());
    for (const [name, { value }] of Object.entries(JSON.parse(text).changes)) {
      expect(current[name]).toEqual(value);
      expect(value).not.toEqual(DEFAULT_SETTINGS[name]);
    }
  },
);

test("two tabs keep each other's changes, and the later of two wins", () => {
  const site = new FakeSite();
  const [one, other] = [new SettingsStore(site.tab()), new SettingsStore(site.tab())];
  one.set({ detail: 4, view: "chase" });
  site.settle();
  other.set({ detail: 2, isMuted: true });
  site.settle();
  expect(one.current).toEqual({ ...DEFAULT_SETTINGS, detail: 2, view: "chase", isMuted: true });
  expect(new SettingsStore(site.tab()).current).toEqual(one.current);
});

test("what this release cannot use is passed over, and kept", () => {
  const site = new FakeSite();
  const changes = {
    detail: { value: 8, at: 1 },
    hunt: { value: { terrain: "valley", hour: "noon", weather: "clear" }, at: 1 },
    haze: { value: "thick", at: 9e15 },
  };
  site.items.set(KEY, JSON.stringify({ format: "ridgeline-settings", version: 1, changes }));
  const store = new SettingsStore(site.tab());
  store.set({ isMuted: true });
  expect(store.current).toEqual({ ...DEFAULT_SETTINGS, isMuted: true });
  expect(JSON.parse(site.items.get(KEY)).changes).toMatchObject(changes);
});

test("with storage blocked a change still applies, and a notice says that it is not saved", () => {
  const site = Object.assign(new FakeSite(), { state: "blocked" });
  const store = new SettingsStore(site.tab());
  store.set({ gameSpeed: 0.5 });
  expect(store.current.gameSpeed).toBe(0.5);
  expect(store.notices).toEqual([expect.stringContaining("cannot save your settings")]);
});

test("the order of merging makes no difference", () => {
  const change = fc.record({ value: fc.nat(3), at: fc.nat(3) });
  const save = fc.record({ changes: fc.dictionary(fc.constantFrom("a", "b", "c"), change) });
  const { merge } = SETTINGS;
  fc.assert(
    fc.property(
      save,
      save,
      save,
      (a, b, c) => JSON.stringify(merge(merge(a, b), c)) === JSON.stringify(merge(c, merge(b, a))),
    ),
  );
});
