/** `npm run bench [-- --json]`: docs/performance.md says what is measured, and how. */
import { parseArgs } from "node:util";
import { buildRenderer, shippedTerrain } from "../../scripts/checkout.ts";
import { benchFrame, benchMarch } from "./drawing.ts";
import { BODIES, benchStep } from "./stepping.ts";
import { benchTogether } from "./together.ts";

const SIZES = [
  { width: 320, height: 200, rounds: 400 },
  { width: 1280, height: 800, rounds: 80 },
];

const { values } = parseArgs({
  options: { json: { type: "boolean" }, terrain: { type: "string", default: "valley" } },
});
const terrain = await shippedTerrain(values.terrain);

const bySize = (bench) => {
  const renderer = buildRenderer(terrain);
  return Object.fromEntries(
    SIZES.map(({ width, height, rounds }) => [`${width}x${height}`, bench(renderer, width, height, rounds)]),
  );
};
const result = {
  march: bySize(benchMarch),
  frame: bySize(benchFrame),
  step: benchStep(terrain, 300),
  together: { keys: benchTogether(terrain, false), mice: benchTogether(terrain, true) },
};

if (values.json) {
  console.log(JSON.stringify(result));
} else {
  const times = ({ baselineMs, gameMs }) =>
    `baseline ${baselineMs.toFixed(3)} ms, game ${gameMs.toFixed(3)} ms`;
  for (const [size, run] of Object.entries(result.march)) {
    const speed = (run.baselineMs / run.gameMs).toFixed(2);
    console.log(
      `march ${size}: ${times(run)}: ${speed} times as fast, ${(100 * run.agreement).toFixed(2)}% of pixels equal`,
    );
  }
  for (const [size, run] of Object.entries(result.frame)) {
    console.log(`frame ${size}: ${times(run)}: ${(run.gameMs / run.baselineMs).toFixed(2)} times the time`);
  }
  const [few, many] = BODIES.map((count) => result.step[count]);
  console.log(
    `step: ${BODIES[0]} bodies ${few.toFixed(3)} ms, ${BODIES[1]} bodies ${many.toFixed(3)} ms: ${(many / few).toFixed(1)} times the time`,
  );
  console.log(
    `      which is ${(many / result.march["320x200"].baselineMs).toFixed(1)} baseline frames at 320x200`,
  );
  for (const [controls, run] of Object.entries(result.together)) {
    const share = (ms) => `${((100 * (ms - run.stepMs)) / result.frame["320x200"].gameMs).toFixed(0)}%`;
    console.log(
      `together, ${controls}: a guest sends ${run.upBytesPerSecond} and gets ${run.downBytesPerSecond} bytes a second`,
    );
    console.log(
      `      its steps take ${run.guestMs.toFixed(2)} ms a frame against ${run.stepMs.toFixed(2)} alone, which adds ${share(run.guestMs)} of a drawn frame (${share(run.guest99thMs)} at the 99th percentile)`,
    );
  }
}
