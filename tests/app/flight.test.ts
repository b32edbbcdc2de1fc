import { expect, test, vi } from "vitest";
import { Flight } from "../../src/app/flight.ts";
import { Tape } from "../../src/app/tape.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { step } from "../../src/game/step.ts";
import { huntSetup, RIDGE } from "../fixtures.ts";

const SETTING = { terrain: "ridge", hour: "day", weather: "clear" };

function takeOff(kind, isAutopiloted) {
  const store = { recordHunt: vi.fn(() => true) };
  const setup = huntSetup({ ...RIDGE, structures: [] }, 3);
  return { store, flight: new Flight({ kind, setting: SETTING }, setup, isAutopiloted, store) };
}

/** A hand that weaves, fires in bursts and changes weapon now and then. */
function hand(tick) {
  const weapon = tick % 300 === 0 ? (tick / 300) % 2 : null;
  return { ...idleCommand(), forward: 1, turn: ((tick >> 6) % 3) - 1, fire: tick % 90 < 30, weapon };
}

function fly(flight, steps) {
  for (let tick = 0; tick < steps; tick++) {
    step(flight.world, flight.command(hand(tick)));
    flight.observe();
  }
}

function stateOf({ tick, tally, outcome, units }) {
  return { tick, tally, outcome, units: units.map(({ id, health, body }) => [id, health, ...body.position]) };
}

test.each([
  ["hunt", false],
  ["hunt", true],
  ["free", false],
])("a replay of %s (autopilot: %s) ends in the same state", (kind, isAutopiloted) => {
  const { flight } = takeOff(kind, isAutopiloted);
  fly(flight, 1800);
  const { world, pilot } = flight.rewind();
  while (world.tick < flight.steps) step(world, [pilot(world)]);
  expect(world.seats[0].tally.shotsFired).toBeGreaterThan(0);
  expect(stateOf(world)).toEqual(stateOf(flight.world));
});

test("a flight is recorded once, as it stood at its end", () => {
  const { flight, store } = takeOff("hunt", false);
  fly(flight, 10);
  Object.assign(flight.world, { outcome: "lost" }).tally.score = 500;
  flight.observe();
  flight.world.seats[0].tally.score = 900;
  fly(flight, 60);
  expect(flight.conclude()).toMatchObject({ tally: { score: 500 }, isBest: true, medal: null });
  expect(store.recordHunt.mock.calls).toEqual([["ridge", { score: 500, wave: 1 }]]);
});

test("a steady hand takes one run of tape", () => {
  const tape = new Tape();
  for (let count = 0; count < 1000; count++) tape.record({ ...idleCommand(), forward: 1 });
  expect(tape.runs).toHaveLength(1);
});
