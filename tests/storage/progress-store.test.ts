import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { type MissionBest, PROGRESS } from "../../src/storage/progress.ts";
import { ProgressStore } from "../../src/storage/progress-store.ts";
import { Slot } from "../../src/storage/slot.ts";
import { FakeSite } from "./fake-site.ts";

const KEY = "ridgeline.progress";
const GOLD: MissionBest = { medal: "gold", score: 900, seconds: 80 };
/** Players hold files like this one, so it is never edited. A new version gets a fixture of its own. */
const V1 = readFileSync("tests/storage/fixtures/progress-v1.json", "utf8");
const NEWER = V1.replace('"version": 1', '"version": 2');

const open = (site = new FakeSite(), onChange = () => {}): ProgressStore =>
  new ProgressStore(onChange, site.tab());
const won = (store: ProgressStore): string[] => Object.keys(store.progress.missions);

describe("recording", () => {
  test("the best of each field outlives the tab, and only a higher score is a new best", () => {
    const site = new FakeSite();
    const store = open(site);
    expect(store.recordMission("a", GOLD)).toBe(true);
    expect(store.recordMission("a", { medal: "bronze", score: 900, seconds: 60 })).toBe(false);
    expect(store.recordMission("a", { medal: "silver", score: 950, seconds: 99 })).toBe(true);
    expect(store.recordHunt("a", { score: 50, wave: 2 })).toBe(true);
    expect(store.recordHunt("a", { score: 40, wave: 3 })).toBe(false);
    expect(open(site).progress).toEqual({
      missions: { a: { medal: "gold", score: 950, seconds: 60 } },
      hunts: { a: { score: 50, wave: 3 } },
    });
  });

  test.each(["constructor", "__proto__", "prototype", "toString", ""])("%j is an id like any other", (id) => {
    const site = new FakeSite();
    const store = open(site);
    expect(store.progress.missions[id]).toBeUndefined();
    expect(store.recordMission(id, GOLD)).toBe(true);
    expect(Object.entries(open(site).progress.missions)).toEqual([[id, GOLD]]);
  });

  test("impossible figures that were stored open whole, and give way to a real result", () => {
    const site = new FakeSite();
    site.write(KEY, V1.replace("93.5", "0").replace("4200", "9e272"));
    const store = open(site);
    expect(store.progress.missions["first-light"]).toEqual({ medal: "gold", score: 9e272, seconds: 0 });
    expect(store.recordMission("first-light", { ...GOLD, medal: "bronze" })).toBe(true);
    expect(open(site).progress.missions["first-light"]).toEqual(GOLD);
  });

  test("a result that could not be read back is never written", () => {
    const site = new FakeSite();
    expect(() => open(site).recordHunt("a", { score: Number.NaN, wave: 1 })).toThrow("must be a number");
    expect(site.items.size).toBe(0);
  });
});

describe("files", () => {
  test("version 1 opens whole, from storage too, and exports as it was", () => {
    const site = new FakeSite();
    site.write(KEY, V1);
    const store = open(site);
    expect(Object.entries(store.progress.missions)).toEqual([
      ["__proto__", { medal: "bronze", score: 0, seconds: 600 }],
      ["col-d'été", { medal: "silver", score: 2150, seconds: 241 }],
      ["first-light", { medal: "gold", score: 4200, seconds: 93.5 }],
    ]);
    expect(Object.entries(store.progress.hunts)).toEqual([
      ["constructor", { score: 300, wave: 1 }],
      ["valley", { score: 18750, wave: 7 }],
    ]);
    expect(store.exportText()).toBe(V1);
  });

  test("an import adds to what is there, and is saved", async () => {
    const site = new FakeSite();
    const store = open(site);
    store.recordMission("first-light", GOLD);
    await store.importFile(new Blob([V1]));
    expect(open(site).progress.missions["first-light"]).toEqual({ medal: "gold", score: 4200, seconds: 80 });
  });

  test("a byte-order mark, CRLF and tabs make no difference", async () => {
    const text = `\uFEFF${V1.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}`;
    const store = open();
    await store.importFile(new Blob([text]));
    expect(store.exportText()).toBe(V1);
  });

  test.each([
    ["not JSON", V1.slice(0, 200)],
    ["not a Ridgeline save", '{"version": 7}'],
    ["not a Ridgeline save", "null"],
    ["newer version", NEWER],
    ["version must be a whole number", V1.replace('"version": 1,', "")],
    ["missions.first-light.medal must be one of bronze, silver, gold", V1.replace("gold", "tin")],
    ["missions.__proto__.seconds must not be negative", V1.replace("600", "-1")],
    ["hunts.valley.score must be a finite number", V1.replace("18750", "1e999")],
    ["missions.first-light.seconds is 0, which no flight", V1.replace("93.5", "0")],
    ["hunts.valley.score is 9e+272, which no flight", V1.replace("18750", "9e272")],
    ["hunts.valley.wave is 1000000, which no flight", V1.replace('"wave": 7', '"wave": 1e6')],
    ["hunts.valley.wave is missing", V1.replace('"wave": 7', '"waves": 7')],
    ["pilot is not a known field", V1.replace("{", '{"pilot": "Jo",')],
    ["hunts must be an object", JSON.stringify({ ...JSON.parse(V1), hunts: [] })],
    ["not UTF-8", Buffer.from(`\uFEFF${V1}`, "utf16le")],
    ["not UTF-8", Buffer.from(V1, "latin1")],
    ["of its drafts: it is not", V1.replace("{", '{"drafts": 7,')],
    [
      "of its operations: it is not",
      V1.replace("{", `{"operations": {"a": ${"[".repeat(20_000)}${"]".repeat(20_000)}},`),
    ],
    ["not JSON in UTF-8", Buffer.from("{}", "utf16le")],
  ])("a refusal says %j and changes nothing", async (cause, content) => {
    const store = open();
    store.recordMission("a", GOLD);
    const before = store.exportText();
    await expect(store.importFile(new Blob([content]))).rejects.toThrow(cause);
    expect(store.exportText()).toBe(before);
  });

  test("a huge file is refused unread", async () => {
    const file = new Blob([V1.padEnd(7e6)]);
    const read = vi.spyOn(file, "arrayBuffer");
    await expect(open().importFile(file)).rejects.toThrow("too large");
    expect(read).not.toHaveBeenCalled();
  });
});

describe("a save that cannot be read", () => {
  test.each([
    ["not JSON", "{oops"],
    ["newer version", NEWER],
  ])("is reported as %j and kept, with or without room", (cause, text) => {
    const site = new FakeSite();
    site.write(KEY, text);
    site.state = "full";
    const store = open(site);
    store.recordMission("a", GOLD);
    site.state = "working";
    store.recordMission("b", GOLD);
    const later = open(site);
    expect(site.items.get(KEY)).toBe(text);
    expect(later.setAside).toEqual([text]);
    expect(later.notices).toEqual([expect.stringContaining(cause)]);
    expect(won(later)).toEqual(["a", "b"]);
  });

  test("stays once its notice is dismissed, and only another such save is reported after that", () => {
    const site = new FakeSite();
    site.write(KEY, "{oops");
    open(site).dismissNotices();
    expect(site.items.get(`${KEY}.dismissed`)).toBe('{"version":1,"problem":"it is not JSON in UTF-8"}');
    expect(open(site)).toMatchObject({ notices: [], setAside: ["{oops"] });
    site.write(`${KEY}.2`, "{again");
    expect(open(site).notices).toHaveLength(1);
  });

  test("is kept each time that it appears under an open tab, whether or not the event has come", () => {
    const site = new FakeSite();
    const store = open(site);
    store.recordMission("a", GOLD);
    site.write(KEY, "first");
    site.settle();
    expect(store.setAside).toEqual(["first"]);
    site.write(`${KEY}.2`, "second");
    store.recordMission("b", GOLD);
    const later = open(site);
    expect(later.setAside).toEqual(["first", "second"]);
    expect(won(later)).toEqual(["a", "b"]);
  });

  test("costs nothing to a player who goes back to the newer release, or has both open", () => {
    const site = new FakeSite();
    site.write(KEY, NEWER);
    const older = open(site);
    older.recordMission("a", GOLD);
    const newer = new Slot({ ...PROGRESS, version: 2 }, () => {}, site.tab());
    newer.merge({ ...PROGRESS.empty, missions: { b: GOLD } });
    older.recordMission("c", GOLD);
    site.settle();
    expect(Object.keys(newer.value.missions)).toEqual([
      "__proto__",
      "a",
      "b",
      "c",
      "col-d'été",
      "first-light",
    ]);
    expect(newer.notices).toEqual([]);
    expect(older.setAside).toHaveLength(1);
  });
});

describe("two tabs", () => {
  test("a write takes in what the other tab has saved", () => {
    const site = new FakeSite();
    const [left, right] = [open(site), open(site)];
    left.recordMission("a", GOLD);
    expect(right.recordMission("a", { ...GOLD, score: 1 })).toBe(false);
    expect(open(site).progress.missions.a).toEqual(GOLD);
  });

  test("writes that cross are healed, and the change is announced once", () => {
    const site = new FakeSite();
    const onChange = vi.fn();
    const [left, right] = [open(site), open(site, onChange)];
    right.recordMission("b", GOLD);
    // The left tab reads before the right tab's write has reached it.
    site.items.clear();
    left.recordMission("a", GOLD);
    onChange.mockClear();
    site.settle();
    for (const store of [left, right, open(site)]) expect(won(store)).toEqual(["a", "b"]);
    expect(onChange).toHaveBeenCalledOnce();
  });
});

test.each(["blocked", "full"] as const)(
  "with storage %s, progress waits in memory until it can be saved",
  (state) => {
    const site = new FakeSite();
    open(site).recordMission("a", GOLD);
    site.state = state;
    const tab = site.tab();
    const store = new ProgressStore(() => {}, tab);
    expect(store.recordMission("b", GOLD)).toBe(true);
    expect(store.progress.missions.b).toEqual(GOLD);
    expect(store.notices).toEqual([expect.stringMatching(`cannot save.*${state}`)]);
    expect(store.isSaved).toBe(false);
    site.state = "working";
    tab.events.dispatchEvent(new Event("pagehide"));
    expect(store).toMatchObject({ notices: [], isSaved: true });
    expect(won(open(site))).toEqual(["a", "b"]);
  },
);
