/** Where rain goes: each cell passes its water to one lower neighbour, and the streams add up. */

import { square } from "../../math/portable.ts";
import { next, type Random } from "../../math/random.ts";
import { type Field, indexIn, NEIGHBOURS, sideOf, spacingMetres } from "./field.ts";

export interface Drainage {
  /** The cell that each cell drains into; a hollow drains into itself. */
  readonly receivers: Int32Array;
  /** The distance to the receiver. */
  readonly runMetres: Field;
  /** Every cell, each before its receiver. */
  readonly downstream: Int32Array;
  /** The area that drains through each cell, its own included. */
  readonly catchmentSquareMetres: Field;
}

export function drain(heights: Field, random: Random): Drainage {
  const { receivers, runMetres } = chooseReceivers(heights, random);
  const downstream = orderDownstream(receivers);
  const catchmentSquareMetres = new Float32Array(heights.length).fill(square(spacingMetres(heights)));
  for (let rank = 0; rank < downstream.length; rank++) {
    const cell = downstream[rank];
    if (receivers[cell] !== cell) catchmentSquareMetres[receivers[cell]] += catchmentSquareMetres[cell];
  }
  return { receivers, runMetres, downstream, catchmentSquareMetres };
}

/** Steeper ways down are likelier. Always taking the steepest would rule the land with lines at 45°. */
function chooseReceivers(heights: Field, random: Random): Pick<Drainage, "receivers" | "runMetres"> {
  const side = sideOf(heights);
  const spacing = spacingMetres(heights);
  const receivers = new Int32Array(heights.length);
  const runMetres = new Float32Array(heights.length);
  const oddsSoFar = new Float64Array(NEIGHBOURS.distance.length);
  for (let row = 0, cell = 0; row < side; row++) {
    for (let column = 0; column < side; column++, cell++) {
      let odds = 0;
      for (let way = 0; way < oddsSoFar.length; way++) {
        const neighbour = indexIn(side, column + NEIGHBOURS.east[way], row + NEIGHBOURS.south[way]);
        const fall = (heights[cell] - heights[neighbour]) / NEIGHBOURS.distance[way];
        if (fall > 0) odds += fall * fall * fall;
        oddsSoFar[way] = odds;
      }
      receivers[cell] = cell;
      if (odds === 0) continue;
      const draw = next(random) * odds;
      let way = 0;
      while (oddsSoFar[way] <= draw) way++;
      receivers[cell] = indexIn(side, column + NEIGHBOURS.east[way], row + NEIGHBOURS.south[way]);
      runMetres[cell] = spacing * NEIGHBOURS.distance[way];
    }
  }
  return { receivers, runMetres };
}

/** A topological sort: a cell joins the queue once all that drain into it have. */
function orderDownstream(receivers: Int32Array): Int32Array {
  const donors = new Uint8Array(receivers.length);
  for (let cell = 0; cell < receivers.length; cell++) if (receivers[cell] !== cell) donors[receivers[cell]]++;
  const queue = new Int32Array(receivers.length);
  let length = 0;
  for (let cell = 0; cell < receivers.length; cell++) if (donors[cell] === 0) queue[length++] = cell;
  for (let head = 0; head < length; head++) {
    const receiver = receivers[queue[head]];
    if (receiver !== queue[head] && --donors[receiver] === 0) queue[length++] = receiver;
  }
  return queue;
}
