/**
 * Rain, a drop at a time: each runs downhill, picks up soil where the way is steep and leaves it where
 * the way levels out. That scores rills into slopes and spreads fans at their feet.
 */
import { between, type Random } from "../../src/math/random.ts";
import { lerp } from "../../src/math/scalar.ts";
import { type Field, indexIn, sideOf } from "../../src/terrain/paint/field.ts";

const LIFE_STEPS = 48;
/** A drop spreads all that it still carries over its last steps. */
const DRYING_STEPS = 10;
/** How much of its heading a drop keeps from one step to the next. */
const INERTIA = 0.45;
/** Metres of soil that a drop can carry for each metre that it falls in a step. */
const CAPACITY = 0.5;
/** The shares of spare capacity taken up, and of surplus load let go, in a step. */
const SCOUR = 0.06;
const SETTLE = 0.12;

/** Moves soil about; none is made or lost. */
export function rain(heights: Field, drops: number, random: Random): void {
  const side = sideOf(heights);
  for (let drop = 0; drop < drops; drop++) {
    runDrop(heights, side, between(random, 0, side), between(random, 0, side));
  }
}

/** `x` and `z` are in cells, and a step is one cell long. */
function runDrop(heights: Field, side: number, x: number, z: number): void {
  let eastward = 0;
  let southward = 0;
  let loadMetres = 0;
  for (let stepsLeft = LIFE_STEPS; stepsLeft > 0; stepsLeft--) {
    const column = Math.floor(x);
    const row = Math.floor(z);
    const east = x - column;
    const south = z - row;
    const nw = indexIn(side, column, row);
    const ne = indexIn(side, column + 1, row);
    const sw = indexIn(side, column, row + 1);
    const se = indexIn(side, column + 1, row + 1);
    const fallEast = lerp(heights[nw] - heights[ne], heights[sw] - heights[se], south);
    const fallSouth = lerp(heights[nw] - heights[sw], heights[ne] - heights[se], east);
    eastward = lerp(fallEast, eastward, INERTIA);
    southward = lerp(fallSouth, southward, INERTIA);
    const speed = Math.sqrt(eastward * eastward + southward * southward) || 1;
    x += eastward / speed;
    z += southward / speed;

    const fallMetres = Math.max(0, (fallEast * eastward + fallSouth * southward) / speed);
    const surplus = loadMetres - CAPACITY * fallMetres;
    const left =
      stepsLeft <= DRYING_STEPS ? loadMetres / stepsLeft : surplus * (surplus > 0 ? SETTLE : SCOUR);
    loadMetres -= left;
    heights[nw] += left * (1 - east) * (1 - south);
    heights[ne] += left * east * (1 - south);
    heights[sw] += left * (1 - east) * south;
    heights[se] += left * east * south;
  }
}
