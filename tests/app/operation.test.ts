import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Keeper } from "../../src/app/imports/keeper.ts";
import { chatLines } from "../../src/app/operation/chat-lines.ts";
import { dailySetup, readLink } from "../../src/app/operation/link.ts";
import { OperationScreens } from "../../src/app/operation/operation-screens.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { EDITION, standardSetup } from "../../src/operation/state/operation.ts";
import { invoiceFor } from "../../src/operation/war/invoice.ts";
import { chooseUpgrade } from "../../src/operation/war/record-sortie.ts";
import { createOperation, planTurn } from "../../src/operation/war/turns.ts";
import { careerOf } from "../../src/storage/career.ts";
import { createImport, Library } from "../../src/storage/library.ts";
import { aftermathOf, prizeFor, verdictOnChallenge } from "../../src/ui/operation/words.ts";
import { bare, PLAIN } from "../fixtures.ts";
import { FakeSite } from "../storage/fake-site.ts";
import { headless, until } from "./headless.ts";

// No test here looks at the picture, and baking its light is most of the cost of a sortie.
vi.mock("../../src/render/landscape/terrain-renderer.ts", () => ({
  TerrainRenderer: {
    build: ({ models }, terrain) => ({ next: () => ({ done: true, value: { terrain, models } }) }),
  },
}));
vi.mock("../../src/render/landscape/render-assets.ts", () => ({
  buildRenderAssets: (_kernel, _atmosphere, models) => ({ next: () => ({ done: true, value: { models } }) }),
}));
vi.mock("../../src/app/flight/flight-view.ts", () => ({
  FlightView: class {
    constructor(renderer, world, seat) {
      Object.assign(this, { renderer, world, seat });
    }
    get isOver() {
      return this.seat.outcome !== null;
    }
    update() {}
  },
}));

const TERRAIN = bare(PLAIN);
const WAR = createOperation(standardSetup(1, "valley"), TERRAIN);

/** A tab. Every seed gives the one war, which is laid out once. */
async function open(search = "", site = new FakeSite()) {
  const tab = headless(search, [], site);
  const store = await tab.progress.loadOperations();
  const planner = {
    createOperation: vi.fn(async (setup) => ({ ...structuredClone(WAR), setup })),
    planTurn: vi.fn(async (war, terrain) => planTurn(war, terrain)),
  };
  const operations = new OperationScreens(tab.screens, tab, store, planner, () => {});
  const { screens } = tab;
  if (screens.address.operation) await operations.openLink(screens.address.operation);
  else operations.openStart();
  const top = () => screens.stack.top;
  const answer = (choice) => {
    screens.stack.pop();
    choice?.onYes();
  };
  async function takeOff(offer = top().war.offers[0]) {
    await operations.fly(offer);
    await until(() => screens.name === "flight");
    screens.pause();
    const { flight } = top();
    screens.resume();
    return flight;
  }
  /** Flies an offer to this outcome in one step, and stops on the debrief. */
  async function fly(outcome, offer) {
    const flight = await takeOff(offer);
    flight.flightView.seat.outcome = outcome;
    screens.step(idleCommand());
    return flight;
  }
  /** From the debrief to the next map, or to the end. */
  async function carryOn(flight) {
    screens.leave(flight);
    while (top().name === "upgrade") await operations.fit(top().war.upgradeChoices[0]);
    await until(() => top().name !== "planning");
  }
  return { ...tab, store, planner, operations, top, answer, takeOff, fly, carryOn };
}

const NEW = { terrain: "valley", helicopter: "player", tier: 0 };
const sortiesSaved = ({ store }) => store.saved.map(({ war }) => war.sorties.length).sort();

afterEach(() => vi.useRealTimers());

test("map, sortie, debrief, upgrade and the enemy's moves, to the end and what it opens", async () => {
  const { screens, store, planner, operations, progress, top, fly, carryOn } = await open();
  await operations.beginNew(NEW);
  expect([top().name, top().war.offers.length, top().hasNews]).toEqual(["war-map", 3, false]);

  const [offer] = top().war.offers;
  const flight = await fly("won");
  const [[recorded]] = planner.planTurn.mock.calls;
  expect([screens.name, top().report.medal, sortiesSaved({ store })]).toEqual(["debrief", null, [1]]);
  expect(flight.recorder.sortie.aftermath()).toBe(offer.gain);
  screens.leave(flight);
  const [kind] = top().war.upgradeChoices;
  await operations.fit(kind);
  // The enemy moved before the upgrade was picked, and the war is as if it had moved after.
  expect([top().name, top().hasNews]).toEqual(["war-map", true]);
  expect(top().war).toEqual(planTurn(chooseUpgrade(recorded, kind), TERRAIN));
  expect(store.saved[0].war).toEqual(top().war);

  while (top().name === "war-map") {
    const { offers } = top().war;
    const next = await fly(
      "won",
      offers.find(({ type }) => type === "finale"),
    );
    expect(next.spec.seats[0].upgrades).toContain(kind);
    await carryOn(next);
  }
  expect([top().name, top().war.outcome, top().war.sorties.length]).toEqual(["operation-end", "won", 5]);
  expect(progress.progress.missions).toEqual({});
  const score = invoiceFor(top().war).total;
  screens.stack.pop();
  expect([top().name, store.saved, store.results()]).toMatchObject([
    "operation",
    [],
    [{ isWon: true, score }],
  ]);
  expect(careerOf(store.results())).toEqual({
    flown: 1,
    wins: 1,
    helicopters: ["player", "kestrel"],
    tier: 1,
  });
}, 30_000);

test("a war from a version 1 save flies on", async () => {
  const site = new FakeSite();
  site.write("ridgeline.operations", readFileSync("tests/storage/fixtures/operations-v1.json", "utf8"));
  const { screens, store, operations, top, takeOff, carryOn } = await open("", site);
  const [midway, ended] = store.saved;
  await operations.resume(ended);
  expect(top().name).toBe("operation-end");

  await operations.resume(midway);
  const flight = await takeOff();
  for (let step = 0; step < 60; step++) screens.step(idleCommand());
  const { world, seat } = flight.flightView;
  expect([world.tick, seat.outcome, world.spec.seats[0].upgrades]).toEqual([60, null, ["salvage"]]);
  seat.outcome = "won";
  screens.step(idleCommand());
  await carryOn(flight);
  const { sorties, offers } = top().war;
  expect([sorties.map(({ title }) => title), offers.length]).toEqual([
    ["Force Kettle Gate", "Close Pilgrim Quay"],
    3,
  ]);
});

test("a lost sortie says so if its target fell", () => {
  const radar = WAR.places.find(({ type }) => type === "radar");
  const sorties = [{ type: "blind", place: radar.id, outcome: "lost", isAirframeLost: true }];
  const aftermath = (holder) =>
    aftermathOf(
      { ...WAR, sorties, airframes: 2, places: WAR.places.with(radar.id, { ...radar, holder }) },
      {},
    );
  expect(["foe", "nobody"].map(aftermath)).toEqual([
    "2 airframes left. The war goes on.",
    `2 airframes left. ${radar.name} is in ruins all the same.`,
  ]);
});

test("a win is promised only what is still to open", () => {
  const win = { isWon: true, tier: 0 };
  expect([[], [win], [win, win]].map((results) => prizeFor(0, results))).toEqual([
    "the Kestrel helicopter and tier 2",
    "the Badger helicopter",
    "",
  ]);
});

test("giving up says so first, and loses the sortie but not the airframe", async () => {
  const { screens, store, top, answer, takeOff } = await open("?operation=1");
  const flight = await takeOff();
  screens.pause();
  screens.giveUp(flight);
  expect([top().question, sortiesSaved({ store })]).toEqual([expect.stringContaining("counts as lost"), [0]]);
  answer(top());
  expect(top().name).toBe("debrief");
  expect(store.saved[0].war).toMatchObject({ airframes: 3, sorties: [{ outcome: "lost" }] });
});

test("a reload loses the sortie in flight, and not one that has ended", async () => {
  const first = await open("?operation=1");
  const { war } = first.top();
  await first.takeOff();
  const second = await open("?operation=1", first.site);
  expect([second.top().war, second.planner.createOperation.mock.calls]).toEqual([war, []]);
  // The page closes before the enemy has moved.
  second.planner.planTurn.mockReturnValue(new Promise(() => {}));
  await second.fly("lost");
  const third = await open("", first.site);
  await third.operations.resume(third.store.saved[0]);
  await third.operations.fit(third.top().war.upgradeChoices[0]);
  expect([third.top().name, third.top().war.sorties.length, third.top().war.offers.length]).toEqual([
    "war-map",
    1,
    3,
  ]);
});

test("the autopilot saves nothing, and asks nothing", async () => {
  const { site } = await open("?operation=1");
  const before = [...site.items];
  const { top, fly, carryOn } = await open("?operation=1&autopilot&beat=5", site);
  await carryOn(await fly("won"));
  expect([top().war.sorties.length, [...site.items]]).toEqual([1, before]);
});

test("a planner that fails says why, and the sortie stays saved", async () => {
  const { screens, store, planner, top, fly, carryOn } = await open("?operation=1");
  planner.planTurn.mockRejectedValue(new Error("No worker."));
  await carryOn(await fly("won"));
  expect([top().name, screens.problems, sortiesSaved({ store })]).toEqual(["operation", ["No worker."], [1]]);
});

describe("another war", () => {
  const seedsIn = (store) => store.saved.map(({ war }) => war.setup.seed).sort();

  /** A site with wars 1 to `count` under way, begun in that order. */
  async function siteWith(count) {
    const { site } = await open("?operation=1");
    for (let seed = 2; seed <= count; seed++)
      await (await open(`?seed=${seed}`, site)).operations.beginNew(NEW);
    return site;
  }

  test("is kept beside the others, with no question, while there is room", async () => {
    expect(seedsIn((await open("", await siteWith(3))).store)).toEqual([1, 2, 3]);
  });

  test.each([
    ["Cancel", () => null, false],
    ["Replace it", (question) => question, true],
  ])("is asked about first when there is none: %s", async (_, choose, isKept) => {
    const { store, operations, top, answer } = await open("?seed=9", await siteWith(3));
    const oldest = store.saved.at(-1).war;
    const beginning = operations.beginNew(NEW);
    expect(top().question).toContain(`Operation ${oldest.name}`);
    answer(choose(top()));
    await beginning;
    expect(seedsIn(store)).toEqual([1, 2, 3, 9].filter((seed) => seed !== (isKept ? oldest.setup.seed : 9)));
  });

  test("from a link is shown at once, and is kept only when it is flown", async () => {
    const { site } = await open("?operation=1");
    const before = [...site.items];
    const { store, operations, top } = await open("?operation=2", site);
    expect([top().name, top().war.setup.seed, [...site.items]]).toEqual(["war-map", 2, before]);
    await operations.fly(top().war.offers[0]);
    expect(seedsIn(store)).toEqual([1, 2]);
  });
});

describe("two tabs", () => {
  test("the one that is behind catches up before it flies", async () => {
    const ahead = await open("?operation=1");
    const behind = await open("?operation=1", ahead.site);
    await ahead.carryOn(await ahead.fly("won"));
    await behind.operations.fly(behind.top().war.offers[0]);
    expect([behind.top().war, sortiesSaved(behind)]).toEqual([ahead.top().war, [1]]);
  });

  test("both keep their sorties if they fly at once", async () => {
    const slow = await open("?operation=1");
    const quick = await open("?operation=1", slow.site);
    const flight = await slow.takeOff();
    await quick.carryOn(await quick.fly("won"));
    flight.flightView.seat.outcome = "lost";
    slow.screens.step(idleCommand());
    slow.site.settle();
    for (const { store } of [slow, quick])
      expect(store.saved.map(({ war }) => war.sorties[0].outcome).sort()).toEqual(["lost", "won"]);
  });
});

test("a war on an imported terrain is named when that is deleted, and waits for it", async () => {
  const { screens, store, library, progress, operations, top, answer } = await open();
  const entry = createImport({ kind: "terrain", name: "Eiger", id: "own/#e1", summary: "" }, [
    new File([""], "e.png"),
  ]);
  await library.keep(entry);
  const saved = store.add({ ...WAR, setup: standardSetup(1, entry.id) }, entry.name);
  const removing = new Keeper(screens.stack, library, progress).remove(entry);
  await until(() => top().name === "confirm");
  expect(top().question).toContain(`Your operation ${WAR.name} cannot go on without it.`);
  answer(top());
  await removing;
  await operations.resume(saved);
  expect(screens.problems).toEqual([expect.stringContaining("Eiger, which has been deleted or reshaped")]);
  expect([top().name, store.saved]).toEqual(["operation", [saved]]);
});

describe("links", () => {
  const read = (search) => readLink(new URLSearchParams(search), new Library(() => {}));

  test("today's war changes at midnight, UTC", () => {
    const [early, late, next] = ["2027-01-31T00:00Z", "2027-01-31T23:59Z", "2027-02-01T00:00Z"].map((time) =>
      dailySetup(new Date(time)),
    );
    expect([late, early]).toMatchObject([
      early,
      { day: "2027-01-31", seed: 20270131, tier: 0, helicopter: "player" },
    ]);
    expect([next.seed, next.terrain === early.terrain]).toEqual([20270201, false]);
  });

  test("the lines for a chat link to the same war, today and tomorrow", () => {
    vi.useFakeTimers({ now: new Date("2027-01-31T12:00Z") });
    const { setup } = read("operation=Daily");
    const sortie = (type, outcome, isAirframeLost = false) => ({
      type,
      outcome,
      isAirframeLost,
      score: 1000,
      kills: {},
    });
    const sorties = [
      sortie("raid", "won"),
      sortie("lift", "lost"),
      sortie("duel", "lost", true),
      sortie("finale", "won"),
    ];
    const war = { ...WAR, setup, sorties, outcome: "won" };
    const score = invoiceFor(war).total;
    const lines = chatLines(war, {}, "https://example.test/game/?probe#x").split("\n");
    const link = `https://example.test/game/?operation=20270131&terrain=${setup.terrain}&edition=${EDITION}&beat=${score}`;
    expect(lines).toEqual([
      expect.stringContaining("2027-01-31"),
      "🟩🟥💥🏆",
      expect.stringContaining("Won in 4"),
      `Beat it: ${link}`,
    ]);
    expect(read(new URL(link).search).setup).toEqual({ ...setup, scoreToBeat: score });
    vi.setSystemTime(new Date("2027-02-01T12:00Z"));
    expect(read(new URL(link).search).setup).toEqual({ ...setup, scoreToBeat: score, day: null });
  });

  test("a link carries its tier and the score to beat", async () => {
    const { war } = (await open(`?operation=7&terrain=Dunes&tier=3&edition=${EDITION}&beat=1500`)).top();
    expect(war.setup).toEqual({ ...standardSetup(7, "dunes"), tier: 2, scoreToBeat: 1500 });
    expect(chatLines(war, {}, "https://example.test/")).toContain("operation=7&terrain=dunes&tier=3&");
    const real = { name: "Glen Coe", place: { latitude: 56.668, longitude: -5.02, kilometres: 12 } };
    expect(chatLines(war, real, "https://example.test/")).toMatch(
      /operation=7&tier=3&.*&place=56.668,-5.02,12&name=Glen\+Coe$/,
    );
    expect([1600, 1400].map((score) => verdictOnChallenge(war, score))).toEqual([
      "You beat your friend's 1,500 by 100.",
      "You fell 100 short of your friend's 1,500.",
    ]);
  });

  test("another edition's link opens a war, and says that the scores do not compare", async () => {
    const { screens, top } = await open(`?operation=7&edition=${EDITION - 1}&beat=1500`);
    expect([top().name, top().war.setup.scoreToBeat]).toEqual(["war-map", null]);
    expect(screens.problems).toEqual([expect.stringContaining("scores do not compare")]);
  });

  test.each([
    ["operation", "operation must be daily or a whole number"],
    ["operation=-1", "operation must be daily or a whole number"],
    ["operation=1&tier=0", "tier must be a whole number from 1 to"],
    ["operation=1&beat=lots", 'not "lots"'],
    ["operation=1&edition=1.5", "edition must be"],
    ["operation=1&terrain=mars", 'no terrain called "mars"'],
    ["operation=1&terrain=own/%23abc", "a terrain that its sender imported"],
  ])("%s is refused", async (search, words) => {
    const { screens, top, site } = await open(`?${search}`);
    expect([top().name, screens.problems, site.items.size]).toEqual([
      "operation",
      [expect.stringContaining(words)],
      0,
    ]);
  });

  test("terrain= is Hunt's ground too, and one that is missing starts nothing", async () => {
    const [good, bad] = ["Peaks", "mars"].map((terrain) =>
      headless(`?mission=hunt&seed=0&terrain=${terrain}`),
    );
    for (const { screens } of [good, bad]) screens.start();
    await Promise.all([good.loaded(), bad.loaded()]);
    expect([good.screens.name, good.screens.flightView.world.spec.terrain]).toEqual(["flight", "peaks"]);
    expect([bad.screens.name, bad.screens.problems]).toEqual(["title", [expect.stringContaining("mars")]]);
  });
});
