/** Plane geometry on an operation's map, whose coordinates do not wrap. */
import type { Site } from "../../game/state/site.ts";
import { compassAngle, headingOf, TAU } from "../../math/angle.ts";
import { hypot } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";

export type Path = readonly Site[];

const COMPASS_WORDS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

export function distance(from: Site, to: Site): number {
  return hypot(to.x - from.x, to.z - from.z);
}

export function headingTo(from: Site, to: Site): number {
  return headingOf([to.x - from.x, 0, to.z - from.z]);
}

export function compassWord(from: Site, to: Site): string {
  const { length } = COMPASS_WORDS;
  return COMPASS_WORDS[Math.round((compassAngle(headingTo(from, to)) / TAU) * length) % length];
}

export function partWay(from: Site, to: Site, share: number): Site {
  return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
}

export function rounded({ x, z }: Site): Site {
  return { x: Math.round(x), z: Math.round(z) };
}

/** The item with the least `cost`; undefined if there is none. */
export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((a, b) => Math.min(a, b), Infinity))];
}

export function nearestTo<Item extends Site>(site: Site, items: readonly Item[]): Item | undefined {
  return least(items, (item) => distance(site, item));
}

export function lengthOf(path: Path): number {
  return path.slice(1).reduce((sum, site, leg) => sum + distance(path[leg], site), 0);
}

export function endOf(path: Path): Site {
  return path[path.length - 1];
}

/** The point this far along a path, or else its nearer end. */
export function pointAlong(path: Path, metres: number): Site {
  return endOf(upTo(path, metres));
}

/** The first `metres` of a path. */
export function upTo(path: Path, metres: number): Site[] {
  let left = Math.max(0, metres);
  for (let leg = 1; leg < path.length; leg++) {
    const length = distance(path[leg - 1], path[leg]);
    if (left < length) return [...path.slice(0, leg), partWay(path[leg - 1], path[leg], left / length)];
    left -= length;
  }
  return [...path];
}

/** A path without its first `metres`. */
export function beyond(path: Path, metres: number): Site[] {
  return upTo(path.toReversed(), lengthOf(path) - metres).reverse();
}

/** Drops every point that it can while staying within `toleranceMetres` of the path, with no leg over `longestMetres`. */
export function straighten(path: Path, toleranceMetres: number, longestMetres: number): Site[] {
  const kept = path.slice(0, 1);
  let from = 0;
  for (let to = 2; to < path.length; to++) {
    const strays = (site: Site): boolean => offLine(site, path[from], path[to]) > toleranceMetres;
    if (distance(path[from], path[to]) <= longestMetres && !path.slice(from + 1, to).some(strays)) continue;
    from = to - 1;
    kept.push(path[from]);
  }
  return [...kept, ...path.slice(1).slice(-1)].map(rounded);
}

function offLine(site: Site, from: Site, to: Site): number {
  const cross = (to.x - from.x) * (site.z - from.z) - (to.z - from.z) * (site.x - from.x);
  return Math.abs(cross) / (distance(from, to) || 1);
}
