/** Where a patch's main rivers run. A survey does not show them, but it shows where water must go. */
import FlatQueue from "flatqueue";
import { hash } from "../../math/random.ts";
import type { Grid } from "../fitting/voids.ts";
import { NEIGHBOURS } from "../paint/field.ts";

/** A stretch of river, in the patch's own cells. */
export interface Reach {
  readonly from: Point;
  readonly to: Point;
  readonly levelMetres: number;
  /** The share of the patch that drains through it. */
  readonly catchment: number;
}

type Point = readonly [column: number, row: number];

/** Water is followed over a coarse grid of about this many blocks a side. */
const BLOCKS = 150;
/** Bumps of up to this height make a river wander over a plain, where it would run as if ruled. */
const WANDER_METRES = 2.5;

/** `isWet` marks the sea and the lakes. A river starts where `leastCatchment` of the patch drains into it. */
export function findRivers(grid: Grid, isWet: Uint8Array, leastCatchment: number): Reach[] {
  const { width, height, values } = grid;
  const step = Math.ceil(Math.max(width, height) / BLOCKS);
  const [across, down] = [Math.ceil(width / step), Math.ceil(height / step)];
  const lowest = new Int32Array(across * down).fill(-1);
  for (let row = 0, cell = 0; row < height; row++) {
    for (let column = 0; column < width; column++, cell++) {
      const block = Math.floor(row / step) * across + Math.floor(column / step);
      if (lowest[block] < 0 || values[cell] < values[lowest[block]]) lowest[block] = cell;
    }
  }

  // A priority flood: from the edges inward, lowest first, so that even a hollow finds its way out.
  const receivers = new Int32Array(lowest.length).fill(-1);
  const queue = new FlatQueue<number>();
  const reach = (block: number, receiver: number): void => {
    receivers[block] = receiver;
    queue.push(block, values[lowest[block]] + hash(block) * WANDER_METRES);
  };
  for (let block = 0; block < lowest.length; block++) {
    const isEdge =
      block % across === 0 || (block + 1) % across === 0 || block < across || block >= lowest.length - across;
    if (isEdge || isWet[lowest[block]]) reach(block, block);
  }
  const upstream: number[] = [];
  for (let block = queue.pop(); block !== undefined; block = queue.pop()) {
    upstream.push(block);
    for (let way = 0; way < NEIGHBOURS.east.length; way++) {
      const next = block + NEIGHBOURS.south[way] * across + NEIGHBOURS.east[way];
      if (receivers[next] === -1) reach(next, block);
    }
  }

  const catchments = new Float32Array(lowest.length).fill(1 / lowest.length);
  for (const block of upstream.toReversed())
    if (receivers[block] !== block) catchments[receivers[block]] += catchments[block];
  // Halfway to its receiver, which rounds off the corners of the grid.
  const pointOf = (block: number): Point => {
    const [own, next] = [lowest[block], lowest[receivers[block]]];
    return [((own % width) + (next % width)) / 2, (Math.floor(own / width) + Math.floor(next / width)) / 2];
  };
  return upstream
    .filter((block) => catchments[block] >= leastCatchment && receivers[block] !== block)
    .map((block) => ({
      from: pointOf(block),
      to: pointOf(receivers[block]),
      levelMetres: values[lowest[block]],
      catchment: catchments[block],
    }));
}
