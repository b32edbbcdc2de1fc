import { expect, test, vi } from "vitest";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { hashWorld } from "../../src/game/snapshot.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { headless } from "./headless.ts";

/** Weaves, and fires in bursts. */
function run(screens, steps) {
  for (let step = 0; step < steps && screens.speed > 0; step++)
    screens.step({ ...idleCommand(), forward: 1, turn: ((step >> 6) % 3) - 1, fire: step % 90 < 30 });
}

function runToDebrief(screens) {
  for (let step = 0; step < 3000 && screens.name === "flight"; step++) screens.step(idleCommand());
}

const namesOf = ({ stack }) => stack.screens.map(({ name }) => name);

test("title, flight, pause, debrief, replay and back, with no page", async () => {
  const { screens, loaded } = headless();
  screens.start();
  expect([screens.name, screens.flightView]).toEqual(["loading", null]);
  await loaded();
  run(screens, 10);
  expect([screens.name, screens.flightView.world.tick]).toEqual(["title", 10]);

  screens.open("free-flight");
  screens.fly(screens.freeFlight);
  run(screens, 300);
  const { world, seat } = screens.flightView;
  expect([screens.name, world.tick, world.spec.mode.type]).toEqual(["flight", 300, "free"]);
  expect(seat.tally.shotsFired).toBeGreaterThan(0);

  screens.pause();
  screens.open("settings");
  expect([namesOf(screens), screens.isPaused, screens.speed]).toEqual([["paused", "settings"], true, 0]);
  screens.resume();
  run(screens, 100);
  screens.pause();
  screens.giveUp(screens.stack.top.flight);
  const { flight, report } = screens.stack.top;
  expect([screens.name, screens.speed, report.verdict]).toEqual(["debrief", 0, "Flight ended"]);

  await screens.watchReplay(flight);
  expect([screens.name, screens.flightView.world.tick]).toEqual(["replay", 0]);
  run(screens, 1000);
  expect(screens.flightView.world === world).toBe(false);
  expect([screens.flightView.world.tick, hashWorld(screens.flightView.world)]).toEqual([
    400,
    hashWorld(world),
  ]);

  screens.stack.pop();
  expect(screens.name).toBe("debrief");
  expect(screens.flightView.world).toBe(world);
  const tooLate = screens.watchReplay(flight);
  screens.leave(flight);
  await tooLate;
  expect([namesOf(screens), screens.speed]).toEqual([["title"], 1]);
  expect(screens.flightView.scene.viewpoint.chosen).toBe("tour");
});

test("Missions opens when the campaign arrives, unless the player has gone elsewhere", async () => {
  for (const [meanwhile, top] of [
    [() => {}, "campaign"],
    [(screens) => screens.open("more"), "more"],
  ]) {
    const { screens, campaign } = headless();
    screens.stack.screens = [{ name: "title" }];
    vi.spyOn(screens, "preview").mockReturnValue();
    screens.open("campaign");
    expect(screens.name).toBe("loading");
    meanwhile(screens);
    await vi.waitUntil(() => campaign.part);
    expect(namesOf(screens)).toEqual(["title", top]);
  }
});

test("a mission that is won saves its medal, and leads to the next briefing", async () => {
  const [school, second] = shippedMissions();
  const first = { ...school, triggers: [] };
  const { screens, progress, loaded } = headless(`?seed=1&mission=${first.id}`, [first, second]);
  screens.start();
  await loaded();
  screens.flightView.seat.outcome = "won";
  runToDebrief(screens);
  const { flight, report } = screens.stack.top;
  expect([report.medal, progress.progress.missions[first.id].medal]).toEqual(["gold", "gold"]);
  expect(screens.nextMission(flight)).toBe(second);
  expect(screens.endsCampaign(flight)).toBe(false);
  screens.leave(flight);
  expect(namesOf(screens)).toEqual(["title", "campaign"]);
  screens.continueCampaign(first);
  expect(namesOf(screens)).toEqual(["title", "campaign", "briefing"]);
});

test.each([
  ["won", true],
  ["lost", false],
])("the last mission, %s, leads to the ending: %s", async (outcome, ends) => {
  const last = { ...shippedMissions()[0], triggers: [] };
  const { screens, loaded } = headless(`?seed=1&mission=${last.id}`, [last]);
  screens.start();
  await loaded();
  screens.flightView.seat.outcome = outcome;
  runToDebrief(screens);
  expect(screens.endsCampaign(screens.stack.top.flight)).toBe(ends);
});

test("a Hunt is recorded once, as it stood at its outcome, and Restart begins a new world", async () => {
  const { screens, progress, loaded } = headless("?seed=1&mission=hunt");
  screens.start();
  await loaded();
  const { seat, world } = screens.flightView;
  run(screens, 10);
  seat.outcome = "lost";
  seat.tally.score = 500;
  run(screens, 1);
  seat.tally.score = 900;
  runToDebrief(screens);
  const { flight, report } = screens.stack.top;
  expect(report).toMatchObject({ tally: { score: 500 }, isBest: true, medal: null });
  expect(screens.nextMission(flight)).toBeNull();
  screens.restart(flight);
  expect(progress.progress.hunts).toEqual({ [world.spec.terrain]: { score: 500, wave: 1 } });
  expect([screens.name, screens.flightView.world.tick]).toEqual(["flight", 0]);
});

test("Back cancels a flight that is still loading", async () => {
  const { screens, loaded } = headless("?seed=1&mission=hunt");
  screens.start();
  expect(screens.isStartingFlight).toBe(true);
  screens.stack.pop();
  await loaded();
  expect([screens.name, screens.isStartingFlight]).toEqual(["title", false]);
});

async function flying(search, missions) {
  const app = headless(`?seed=1&${search}`, missions);
  app.screens.start();
  await app.loaded();
  return app;
}

function agree({ stack }) {
  const { onYes } = stack.top;
  stack.pop();
  onYes();
}

test("a pause saves a Hunt's score; Give up and Restart ask first, and giving up leads to the debrief", async () => {
  const { screens, progress } = await flying("mission=hunt");
  const { seat, world } = screens.flightView;
  run(screens, 1);
  seat.tally.score = 500;
  const depths = [screens.depth];
  screens.pause();
  expect(progress.progress.hunts).toEqual({ [world.spec.terrain]: { score: 500, wave: 1 } });

  const { flight } = screens.stack.top;
  screens.restart(flight);
  expect(screens.stack.top.question).toBe("Restart? This Hunt will end in wave 1, with a score of 500.");
  screens.stack.pop();
  expect([namesOf(screens), screens.flightView.world === world]).toEqual([["paused"], true]);
  depths.push(screens.depth);

  screens.giveUp(flight);
  expect([namesOf(screens), screens.name, screens.speed]).toEqual([["paused", "confirm"], "paused", 0]);
  agree(screens);
  expect(screens.stack.top).toMatchObject({ name: "debrief", report: { isBest: true, outcome: null } });
  screens.leave(flight);
  expect([...depths, screens.depth]).toEqual([2, 1, 0]);
});

test("closing the page has a stake only while the player's own Hunt or mission is under way", async () => {
  const { screens, loaded } = await flying("mission=hunt");
  const stakes = { flight: screens.hasStake };
  screens.pause();
  stakes.paused = screens.hasStake;
  screens.giveUp(screens.stack.top.flight);
  agree(screens);
  stakes.debrief = screens.hasStake;
  screens.fly(screens.freeFlight);
  await loaded();
  stakes.free = screens.hasStake;
  stakes.autopilot = (await flying("mission=hunt&autopilot")).screens.hasStake;
  expect(stakes).toEqual({ flight: true, paused: true, debrief: false, free: false, autopilot: false });
});

test("a restart starts with the map and night vision off, and View in a replay leaves the setting alone", async () => {
  const { screens, toggles, settings } = await flying("mission=hunt");
  for (const action of ["map", "nightVision", "view"]) toggles.press(action, screens.name);
  expect([toggles.showsMap, toggles.hasNightVision, settings.current.view]).toEqual([true, true, "chase"]);
  screens.pause();
  screens.restart(screens.stack.top.flight);
  agree(screens);
  expect([screens.name, toggles.showsMap, toggles.hasNightVision]).toEqual(["flight", false, false]);
  toggles.press("view", "replay");
  expect(settings.current.view).toBe("chase");
});

test.each([
  ["hunt", "lost"],
  ["school", "won"],
])("the autopilot saves no result (%s)", async (id, outcome) => {
  const school = { ...shippedMissions()[0], triggers: [] };
  const { screens, progress } = await flying(`mission=${id}&autopilot`, [school]);
  const { seat } = screens.flightView;
  seat.tally.score = 500;
  screens.pause();
  screens.resume();
  seat.outcome = outcome;
  runToDebrief(screens);
  expect(screens.stack.top.report).toMatchObject({ outcome, isBest: false, isAutopiloted: true });
  expect(progress.progress).toEqual({ missions: {}, hunts: {} });
});
