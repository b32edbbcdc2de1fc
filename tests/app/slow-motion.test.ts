import { expect, test } from "vitest";
import { Clock } from "../../src/app/flight/clock.ts";
import { SlowMotion } from "../../src/app/flight/slow-motion.ts";
import { arena } from "../fixtures.ts";

const { world } = arena();
const OTHER = 999;
const kill = (more) => ({
  type: "destroyed",
  unitId: 50,
  kind: "tank",
  byId: world.seats[0].unitId,
  ...more,
});
const PARRY = { type: "parried", unitId: world.seats[0].unitId };

function fresh() {
  world.seats[0].outcome = null;
  return new SlowMotion(world, world.seats[0]);
}

function report(slowMotion, ...events) {
  world.events = events;
  return slowMotion.observe();
}

/** The share of each frame that the world runs. */
const shares = (slowMotion, seconds, hertz = 60) =>
  Array.from({ length: Math.round(seconds * hertz) }, () => slowMotion.advance(1 / hertz));
const secondsLost = (slowMotion, seconds = 4, hertz = 60) =>
  shares(slowMotion, seconds, hertz).reduce((lost, share) => lost + (1 - share) / hertz, 0);

function lostTo(...events) {
  const slowMotion = fresh();
  report(slowMotion, ...events);
  return secondsLost(slowMotion);
}

test.each([30, 60, 144])(
  "the player's kill freezes the world for four sixtieths of a second at %d Hz",
  (hertz) => {
    const slowMotion = fresh();
    expect(report(slowMotion, kill())).toBe(true);
    expect(slowMotion.advance(1 / hertz)).toBe(0);
    expect(1 / hertz + secondsLost(slowMotion, 1, hertz)).toBeCloseTo(4 / 60, 6);
  },
);

test("another's kill or parry, and the player's own death, take no time", () => {
  expect(
    lostTo(kill({ byId: OTHER }), { ...PARRY, unitId: OTHER }, kill({ unitId: world.seats[0].unitId })),
  ).toBeCloseTo(0);
});

test("kills in quick succession freeze for less, until there has been a lull", () => {
  const slowMotion = fresh();
  const frames = [0.2, 0.2, 2, 0.2].map((seconds) => {
    report(slowMotion, kill());
    return Math.round(60 * secondsLost(slowMotion, seconds));
  });
  expect(frames).toEqual([4, 1, 1, 4]);
});

test("a wave's last kill slows for about a second, and eases back without a jump", () => {
  const slowMotion = fresh();
  report(slowMotion, { type: "waveCleared" });
  const speeds = shares(slowMotion, 1.2);
  expect(speeds[30]).toBeLessThan(0.4);
  expect(speeds.at(-1)).toBeCloseTo(1);
  for (let frame = 1; frame < speeds.length; frame++)
    expect(Math.abs(speeds[frame] - speeds[frame - 1])).toBeLessThan(0.05);
});

test("a boss slows for longest and a parry for least, and a parry does not cut a boss's death short", () => {
  const boss = kill({ kind: "ace", byId: OTHER });
  expect(lostTo(PARRY)).toBeGreaterThan(0.1);
  expect(lostTo({ type: "waveCleared" })).toBeGreaterThan(2 * lostTo(PARRY));
  expect(lostTo(boss)).toBeGreaterThan(2 * lostTo({ type: "waveCleared" }));
  expect(lostTo(boss, PARRY)).toBe(lostTo(boss));
});

test("a mission slows only if a kill wins it", () => {
  const byKill = fresh();
  const byLanding = fresh();
  world.seats[0].outcome = "won";
  report(byKill, kill({ byId: OTHER }));
  report(byLanding);
  report(byLanding, kill({ byId: OTHER }));
  expect(secondsLost(byKill)).toBeGreaterThan(0.5);
  expect(secondsLost(byLanding)).toBeCloseTo(0);
});

test("a stopped clock shows its last step whole, and goes on from there", () => {
  const clock = new Clock();
  clock.advance(2.3 / 60);
  clock.stopAtStep();
  expect([clock.advance(1 / 60, 0), clock.blend]).toEqual([0, 1]);
  expect([clock.advance(1 / 60, 0.25), clock.blend]).toEqual([1, 0.25]);
});
