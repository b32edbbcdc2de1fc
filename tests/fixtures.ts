/** Small made-up worlds for tests, and ways to run them. */

import { shippedModels } from "../scripts/checkout.ts";
import { createWorld } from "../src/game/create-world.ts";
import { huntScenario, missionScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { idleCommand } from "../src/game/state/command.ts";
import { createSeat } from "../src/game/state/seat.ts";
import { guidanceOf, helicopterOf } from "../src/game/state/seats.ts";
import { spawn } from "../src/game/state/spawn.ts";
import { createEmptyWorld, STEPS_PER_SECOND } from "../src/game/state/world.ts";
import { step } from "../src/game/step.ts";
import { shortest } from "../src/math/wrap.ts";
import { CELL_METRES, GRID_CELLS } from "../src/terrain/terrain.ts";

/** `heightAt` is given x and z as the shortest way from the origin, so shapes there lie across the seam. */
export function reliefOf(heightAt, waterLevelMetres = 0) {
  const heights = new Float32Array(GRID_CELLS * GRID_CELLS);
  for (let cell = 0; cell < heights.length; cell++) {
    heights[cell] = heightAt(
      shortest((cell % GRID_CELLS) * CELL_METRES),
      shortest(Math.floor(cell / GRID_CELLS) * CELL_METRES),
    );
  }
  return { heights, waterLevelMetres };
}

export const MODELS = shippedModels();

export function huntSetup(terrain, seed, difficulty = "normal") {
  return { terrain: bare(terrain), models: MODELS, seed, difficulty };
}

export function startHunt({ seed, difficulty, ...assets }) {
  return createWorld(soloFlight(huntScenario("test"), seed, difficulty), assets);
}

export function startMission({ seed, difficulty, ...assets }, file) {
  return createWorld(soloFlight(missionScenario(file), seed, difficulty), assets);
}

/** A free flight with no unit and no seat in it. */
export function emptyWorld({ seed, difficulty, ...assets }) {
  return createEmptyWorld(
    soloFlight({ ...huntScenario("test"), mode: { type: "free" } }, seed, difficulty),
    assets,
  );
}

/** The first seat's helicopter. */
export function playerOf(world) {
  return helicopterOf(world, world.seats[0]);
}

export function guidance(world) {
  return guidanceOf(world, playerOf(world));
}

export const PLAIN = reliefOf(() => 10);

/** A plain with an east-west ridge, 60 m high, whose crest is 150 m north of the origin. */
export const RIDGE = reliefOf((_, z) => 10 + Math.max(0, 60 - Math.abs(z + 150)));

const GREEN = new Uint32Array(GRID_CELLS * GRID_CELLS).fill(0xff28a028);

/** A terrain of that relief, with nothing on it that it does not name. */
export function bare(relief) {
  return relief.scatter ? relief : { structures: [], scatter: [], colours: GREEN, ...relief };
}

/** A world with no mission and no wind, and the player hovering at the origin, facing north. */
export function arena(relief = PLAIN, seed = 1, place = {}, difficulty = "normal") {
  const world = emptyWorld(huntSetup(relief, seed, difficulty));
  const player = spawn(world, { kind: "player", team: "friend", x: 0, z: 0, ...place });
  world.seats.push(createSeat(player.id));
  const foe = (kind, x, z, more = {}) => spawn(world, { kind, team: "foe", x, z, ...more });
  return { world, player, foe };
}

/** Steps for `seconds` under some controls, or a function that gives them each step. Null is the autopilot. Returns all the events. */
export function run(world, seconds, controls = {}) {
  const events = [];
  for (let count = 0; count < Math.round(seconds * STEPS_PER_SECOND); count++) {
    const asked = typeof controls === "function" ? controls() : controls;
    step(world, [asked && { ...idleCommand(), ...asked }]);
    events.push(...world.events);
  }
  return events;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Sends a key event to a stand-in for the window. Returns whether the game took it from the browser. */
export function key(target, type, code, more = {}) {
  return !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code }, more));
}

/** The types of those events that are among `types`, in order: a scene's story. */
export function story(events, ...types) {
  return events.map(({ type }) => type).filter((type) => types.includes(type));
}

/** Steps until `isDone`, and fails if that takes longer than `seconds`. Returns all the events. */
export function runUntil(world, isDone, seconds = 30, controls = {}) {
  const events = [];
  for (const end = world.tick + seconds * STEPS_PER_SECOND; !isDone(events); ) {
    if (world.tick > end) throw new Error(`Still waiting after ${seconds} s for ${isDone}`);
    events.push(...run(world, 1 / STEPS_PER_SECOND, controls));
  }
  return events;
}
