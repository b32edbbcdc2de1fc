import { expect, test } from "vitest";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { hashSnapshot, hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { missionScenario, soloFlight, withScenery } from "../../src/game/spec/flight-spec.ts";
import { isFlightOver } from "../../src/game/state/seats.ts";
import { step } from "../../src/game/step.ts";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { createRandom, next } from "../../src/math/random.ts";
import { huntSetup, MODELS, PLAIN, run, startHunt, startMission } from "../fixtures.ts";

/** A copy is made about this often, and is followed beside the original for `FOLLOWED_STEPS`. */
const STEPS_PER_COPY = 200;
const FOLLOWED_STEPS = 60;
/** `npm run test:copies` follows each flight to its end. */
const LONGEST_STEPS = (process.env.MODE === "whole" ? 600 : 25) * 60;

/** Returns how many copies were compared. */
function compareCopies(world) {
  const random = createRandom(world.spec.seed);
  let compared = 0;
  while (!isFlightOver(world) && world.tick < LONGEST_STEPS) {
    step(world, [null]);
    if (next(random) > 1 / STEPS_PER_COPY) continue;
    const copy = restoreWorld(world.spec, world.assets, takeSnapshot(world));
    for (const each of [world, copy]) run(each, FOLLOWED_STEPS / 60, null);
    expect([copy.tick, hashWorld(copy)]).toEqual([world.tick, hashWorld(world)]);
    compared++;
  }
  return compared;
}

test.each(shippedMissions().map((file, index) => [file.id, file, index]))(
  "%s: a world copied at random ticks goes on to the same hash as the original",
  async (_, file, seed) => {
    const terrain = withScenery(await shippedTerrain(file.terrain), file);
    expect(
      compareCopies(startMission({ terrain, models: MODELS, seed, difficulty: "normal" }, file)),
    ).toBeGreaterThan(2);
  },
);

test("so does a Hunt", async () => {
  expect(compareCopies(startHunt(huntSetup(await shippedTerrain("valley"), 3)))).toBeGreaterThan(2);
});

test("the hash notices the last bit of one unit's position", () => {
  const world = startHunt(huntSetup(PLAIN, 1));
  const before = hashWorld(world);
  world.units[0].body.position[0] *= 1 + Number.EPSILON;
  expect(hashWorld(world)).not.toBe(before);
});

test("the hash tells an infinity from what JSON would make of it", () => {
  const snapshot = takeSnapshot(startHunt(huntSetup(PLAIN, 1)));
  expect(hashSnapshot(JSON.parse(JSON.stringify(snapshot)))).not.toBe(hashSnapshot(snapshot));
});

test("a snapshot is a tree of plain data with no table in it, and later steps leave it alone", async () => {
  const world = startHunt(huntSetup(await shippedTerrain("valley"), 1));
  run(world, 40, null);
  const snapshot = takeSnapshot(world);
  const kinds = new Set();
  const keys = new Set();
  const text = JSON.stringify(snapshot, (key, value) => {
    keys.add(key);
    if (value !== null && typeof value === "object") kinds.add(value.constructor.name);
    return value;
  });
  expect(kinds).toEqual(new Set(["Object", "Array"]));
  expect(["spec", "airframe", "mount", "heights", "models"].filter((key) => keys.has(key))).toEqual([]);
  run(world, 5, null);
  expect(JSON.stringify(snapshot)).toBe(text);
});

test("a spec survives JSON, and starts the same flight", async () => {
  const [file] = shippedMissions();
  const assets = { terrain: withScenery(await shippedTerrain(file.terrain), file), models: MODELS };
  const spec = soloFlight(missionScenario(file), 7, "hard");
  const hashes = [spec, JSON.parse(JSON.stringify(spec))].map(
    (each) => flyTrial(createWorld(each, assets), AUTOPILOT, 20).hash,
  );
  expect(hashes[0]).toBe(hashes[1]);
});
