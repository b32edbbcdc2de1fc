/** What must hold of a world however long it runs and whatever is pressed. */

import { takeSnapshot } from "../../src/game/snapshot.ts";
import { groundHeight } from "../../src/terrain/terrain.ts";

/** These list every change to the ground, so they grow for as long as the flight lasts. */
const LOGS = new Set(["earthworks", "paving", "scorches"]);

/** Walks the world's state. Throws at a NaN, and returns how many entries its collections hold, by path. */
export function census(world) {
  const counts = new Map();
  const queue = [[takeSnapshot(world), "world"]];
  for (const [value, path] of queue) {
    const isList = Array.isArray(value);
    const children = isList ? [...value.values()].map((child) => ["*", child]) : Object.entries(value);
    if (isList) counts.set(path, (counts.get(path) ?? 0) + children.length);
    for (const [key, child] of children) {
      if (Number.isNaN(child)) throw new Error(`${path}.${key} is NaN`);
      if (typeof child !== "object" || child === null || LOGS.has(key)) continue;
      queue.push([child, `${path}.${key}`]);
    }
  }
  return counts;
}

export function checkBodies({ units, debris, relief }) {
  for (const { kind = "debris", body } of [...units, ...debris]) {
    const [x, y, z] = body.position;
    if (!Number.isFinite(x + y + z)) throw new Error(`a ${kind} is at ${body.position}`);
    const depth = groundHeight(relief, x, z) - y;
    if (depth > 0) throw new Error(`a ${kind} is ${depth.toFixed(2)} m under the ground at ${body.position}`);
  }
}

/** The paths whose count never fell from one census to the next, and rose in each third of the flight. */
export function onlyGrowing(censuses) {
  const third = Math.floor((censuses.length - 1) / 3);
  return [...censuses.at(-1).keys()].filter((path) => {
    const counts = censuses.map((counts) => counts.get(path) ?? 0);
    const neverFalls = counts.every((count, index) => index === 0 || count >= counts[index - 1]);
    return neverFalls && [1, 2, 3].every((part) => counts[part * third] > counts[(part - 1) * third]);
  });
}
