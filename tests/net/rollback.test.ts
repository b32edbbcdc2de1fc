import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { isFlightOver } from "../../src/game/state/seats.ts";
import { step } from "../../src/game/step.ts";
import { CommandBuffer } from "../../src/net/command-buffer.ts";
import { EventLedger } from "../../src/net/event-ledger.ts";
import { overwriteWorld } from "../../src/net/overwrite-world.ts";
import { checkedWorld } from "../../src/net/world-check.ts";
import { huntSetup, MODELS, PLAIN, startHunt, startMission } from "../fixtures.ts";

const TWO = [null, null];
const SHELLING = { ...idleCommand(), forward: 1, weapon: 1, fire: true, aimHeading: 0, aimPitch: -0.3 };
const steps = (world, count, commands = TWO) => {
  for (let index = 0; index < count; index++) step(world, commands);
};
const overTheWire = (world) =>
  decode(encode(takeSnapshot(world), { forceIntegerToFloat: true, ignoreUndefined: true }));

/** Every few seconds, a copy goes astray and is rolled back, and another crosses the network. Both must then keep up. */
function rollBackThrough(world, seconds) {
  steps(world, 1);
  const shown = restoreWorld(world.spec, world.assets, takeSnapshot(world));
  let rounds = 0;
  for (; world.tick < 60 * seconds && !isFlightOver(world); rounds++) {
    steps(shown, 100, [SHELLING, null]);
    steps(world, 150);
    overwriteWorld(shown, world);
    const sent = checkedWorld(world.spec, world.assets, overTheWire(world));
    for (const each of [world, shown, sent]) steps(each, 50);
    expect([hashWorld(shown), hashWorld(sent)]).toEqual([hashWorld(world), hashWorld(world)]);
    expect(shown.felled).toEqual(world.felled);
  }
  expect(Buffer.from(shown.relief.heights.buffer).equals(Buffer.from(world.relief.heights.buffer))).toBe(
    true,
  );
  return rounds;
}

test("a Hunt that is rolled back, or sent to a guest, goes on to the same hash", async () => {
  expect(rollBackThrough(startHunt(huntSetup(await shippedTerrain("valley"), 3)), 25)).toBeGreaterThan(6);
});

test.each(shippedMissions().map((file) => [file.id, file]))(
  "so does %s",
  { tags: "long" },
  async (_, file) => {
    const terrain = withScenery(await shippedTerrain(file.terrain), file);
    const world = startMission({ terrain, models: MODELS, seed: 2, difficulty: "normal" }, file);
    expect(rollBackThrough(world, 240)).toBeGreaterThan(5);
  },
);

test("a rollback keeps the objects that views hold, and shares nothing that a step changes", () => {
  const world = startHunt(huntSetup(PLAIN, 1));
  steps(world, 10);
  const shown = restoreWorld(world.spec, world.assets, takeSnapshot(world));
  const held = () => [...shown.seats, ...shown.units, ...shown.units.map(({ body }) => body)];
  const before = held();
  steps(world, 10);
  overwriteWorld(shown, world);
  expect(held().every((object, index) => object === before[index])).toBe(true);
  const hash = hashWorld(world);
  steps(shown, 300, [SHELLING, SHELLING]);
  expect(hashWorld(world)).toBe(hash);
});

test.each([
  ["a crater as wide as the sky", (snapshot) => (snapshot.earthworks[0].radiusMetres = 1e9)],
  ["a place that is no number", (snapshot) => (snapshot.units[0].body.position[0] = Number.NaN)],
  ["a model that the game lacks", (snapshot) => (snapshot.units[0].model = "constructor")],
  ["a seat with no helicopter", (snapshot) => (snapshot.seats[0].unitId = 999)],
  ["a unit with no plan", (snapshot) => (snapshot.units[0].plan = null)],
  ["a trillion waves", ({ mission }) => (mission.wave = 1e12)],
  [
    "gusts that would fling everything",
    ({ mission }) => (mission.wind = { metresPerSecond: 5, gusts: 2 ** 31 }),
  ],
  ["drag that would fling a unit", ({ units }) => (units[0].body.dragKgPerSecond = 1e6)],
  ["a unit of no team", ({ units }) => (units.at(-1).team = "toString")],
  ["text for a chain of kills", ({ seats }) => (seats[0].chain = "text")],
  ["tables of its own", (snapshot) => (snapshot.difficulty = {})],
])("a world with %s is refused", (_, spoil) => {
  const world = startHunt(huntSetup(PLAIN, 1));
  const snapshot = overTheWire(world);
  spoil(snapshot);
  expect(() => checkedWorld(world.spec, world.assets, snapshot)).toThrow();
});

test("an event that a rollback repeats is shown once, and one that it reveals is shown late", () => {
  const [mine, theirs] = [1, 2].map((unitId) => ({ type: "destroyed", unitId }));
  const ledger = new EventLedger();
  ledger.add(100, [mine]);
  expect(ledger.takeUnshown()).toEqual([mine]);
  for (const tick of [102, 97]) {
    ledger.undo();
    ledger.add(95, [theirs]);
    ledger.add(tick, [mine]);
  }
  expect(ledger.takeUnshown()).toEqual([theirs]);
});

test("a press that reaches the host late is made once, and a silent seat goes to the autopilot", () => {
  const buffer = new CommandBuffer();
  const flying = { ...idleCommand(), forward: 1 };
  buffer.add(0, flying, 0);
  const taken = [0, 1, 2].map((tick) => buffer.take(tick));
  for (let copy = 0; copy < 2; copy++) buffer.add(1, { ...flying, deed: "decoy" }, 3);
  for (let tick = 3; tick < 40; tick++) taken.push(buffer.take(tick));
  expect(taken.flatMap((command, tick) => (command?.deed ? tick : []))).toEqual([3]);
  expect([taken[31], taken[32]]).toEqual([flying, null]);
});
