/** Flies a world for a long time under watch. */
import { idleCommand } from "../../src/game/state/command.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { between, createRandom, next } from "../../src/math/random.ts";
import { playerOf } from "../fixtures.ts";
import { census, checkBodies, onlyGrowing } from "./watch.ts";

const DEEDS = ["nextTarget", "nextWeapon", "decoy", "sendWingman", "hook", "faceThreat"];
const CENSUS_STEPS = 2 * STEPS_PER_SECOND;
/** A shorter flight may well be one long build-up. */
const LEAST_SECONDS_TO_JUDGE_GROWTH = 240;

/** A pilot who changes one control at random a few times a second. */
export function monkey(seed) {
  const random = createRandom(seed);
  const pick = (...values) => values[Math.floor(next(random) * values.length)];
  const axis = () => pick(-1, 0, 0, 1, between(random, -1, 1));
  const flag = () => pick(true, false);
  const controls = {
    forward: () => pick(1, axis()),
    strafe: axis,
    turn: axis,
    lift: axis,
    popUp: flag,
    fire: flag,
    missile: flag,
    boost: flag,
    isAssisted: flag,
    autoDecoys: flag,
  };
  const held = idleCommand();
  return () => {
    if (next(random) > 0.15) return held;
    const name = pick(...Object.keys(controls));
    held[name] = controls[name]();
    return {
      ...held,
      weapon: pick(null, null, null, pick(0, 1, 2, 3, 4)),
      deed: pick(null, null, pick(...DEEDS)),
    };
  };
}

/** Goes on past a win or a loss, as the game does behind the debrief. A pilot who is `kept` cannot die or run dry. */
export function soak(world, pilot, seconds, isKept = false) {
  const censuses = [];
  try {
    while (world.tick < seconds * STEPS_PER_SECOND) {
      if (isKept) restore(playerOf(world));
      step(world, [pilot(world)]);
      checkBodies(world);
      if (world.tick % CENSUS_STEPS === 0) censuses.push(census(world));
    }
  } catch (cause) {
    throw new Error(`at tick ${world.tick}: ${cause.message}`, { cause });
  }
  const growing = seconds >= LEAST_SECONDS_TO_JUDGE_GROWTH ? onlyGrowing(censuses) : [];
  if (growing.length > 0) throw new Error(`these only grow: ${growing.join(", ")}`);
}

function restore(player) {
  player.health = 1000;
  player.aircraft.fuel = 1;
  for (const slot of player.arms.slots) slot.rounds = slot.most;
}
