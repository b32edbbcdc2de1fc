/** What must hold of a world however long it runs and whatever is pressed. */

import { hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import type { Commands } from "../../src/game/state/command.ts";
import { STEPS_PER_SECOND, type World } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import type { Body } from "../../src/physics/body.ts";
import { groundHeight } from "../../src/terrain/terrain.ts";

/** How many entries a world's lists hold, by path. */
type Census = Map<string, number>;

/** These are meant to grow: every change to the ground, the few upgrades that Hunt hands out, and a crew's extra enemies. */
const GROWING = new Set(["earthworks", "paving", "scorches", "upgrades", "extraIds"]);
const CENSUS_STEPS = 5 * STEPS_PER_SECOND;
/** A shorter flight may well be one long build-up. */
const LEAST_CENSUSES_TO_JUDGE_GROWTH = (240 * STEPS_PER_SECOND) / CENSUS_STEPS;
/** A copy is restored from a snapshot once in each period, and flown beside the world for `steps`. */
const COPY = { periodSteps: 60 * STEPS_PER_SECOND, steps: 2 * STEPS_PER_SECOND } as const;

/** Watches one flight, and throws at the first fault. */
export class Watch {
  private readonly censuses: Census[] = [];
  private copy: { readonly world: World; readonly endTick: number } | null = null;

  /** Call it before each step, with that step's commands. */
  check(world: World, commands: Commands): void {
    const isCensusDue = world.tick % CENSUS_STEPS === 0;
    for (const { kind, body, isAsleep } of world.units)
      if (isCensusDue || !isAsleep) checkBody(world, kind, body);
    for (const { body } of world.debris) checkBody(world, "piece of debris", body);
    if (isCensusDue) this.censuses.push(census(world));
    this.flyCopy(world, commands);
  }

  /** Call it when the flight ends. */
  checkGrowth(): void {
    const growing = this.censuses.length >= LEAST_CENSUSES_TO_JUDGE_GROWTH ? onlyGrowing(this.censuses) : [];
    if (growing.length > 0) throw new Error(`these only grow: ${growing.join(", ")}`);
  }

  private flyCopy(world: World, commands: Commands): void {
    const { spec, assets, tick } = world;
    // The seed shifts the moment, so that flights of one mission are not all copied at the same point of it.
    if ((tick + spec.seed) % COPY.periodSteps === 0)
      this.copy = { world: restoreWorld(spec, assets, takeSnapshot(world)), endTick: tick + COPY.steps };
    if (!this.copy) return;
    if (tick < this.copy.endTick) step(this.copy.world, commands);
    else if (hashWorld(this.copy.world) === hashWorld(world)) this.copy = null;
    else throw new Error("a restored copy went another way");
  }
}

function checkBody({ relief }: World, name: string, { position }: Body): void {
  const [x, y, z] = position;
  if (!Number.isFinite(x + y + z)) throw new Error(`a ${name} is at ${position}`);
  const depth = groundHeight(relief, x, z) - y;
  if (depth > 0) throw new Error(`a ${name} is ${depth.toFixed(2)} m under the ground at ${position}`);
}

/** Walks the world's state, and throws at a NaN. */
function census(world: World): Census {
  const counts: Census = new Map();
  const visit = (value: object, path: string): void => {
    const isList = Array.isArray(value);
    if (isList) counts.set(path, (counts.get(path) ?? 0) + value.length);
    for (const [key, child] of Object.entries(value)) {
      if (Number.isNaN(child)) throw new Error(`${path}.${key} is NaN`);
      if (typeof child === "object" && child !== null && !GROWING.has(key))
        visit(child, `${path}.${isList ? "*" : key}`);
    }
  };
  visit(takeSnapshot(world), "world");
  return counts;
}

/** The paths whose count never fell from one census to the next, and rose in each third of the flight. */
function onlyGrowing(censuses: readonly Census[]): string[] {
  const third = Math.floor((censuses.length - 1) / 3);
  return [...censuses[censuses.length - 1].keys()].filter((path) => {
    const counts = censuses.map((counts) => counts.get(path) ?? 0);
    const neverFalls = counts.every((count, index) => index === 0 || count >= counts[index - 1]);
    return neverFalls && [1, 2, 3].every((part) => counts[part * third] > counts[(part - 1) * third]);
  });
}
