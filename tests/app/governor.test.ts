import { expect, test } from "vitest";
import { Governor } from "../../src/app/flight/governor.ts";

/** Runs a display of 60 frames a second, on which a frame of over 14 ms misses its turn. Returns the share that did. */
function run(governor, frames, workAt) {
  let late = 0;
  for (let frame = 0; frame < frames; frame++) {
    const work = workAt(governor.shedding, frame);
    late += Number(work > 14);
    governor.observe((work > 14 ? 2 : 1) / 60, work);
  }
  return late / frames;
}

test("a slow machine sheds within a second, only what it must, and gets it back when the load passes", () => {
  const governor = new Governor();
  const slow = (shedding) => 16 - 12 * shedding;
  run(governor, 60, slow);
  expect(run(governor, 3600, slow)).toBe(0);
  expect(governor.shedding).toBeGreaterThan(0.4);
  expect(governor.shedding).toBeLessThan(0.7);
  run(governor, 600, () => 3);
  expect(governor.shedding).toBe(0);
});

test("a long frame now and then sheds nothing", () => {
  const governor = new Governor();
  let most = 0;
  run(governor, 600, (shedding, frame) => {
    most = Math.max(most, shedding);
    return frame % 60 === 59 ? 200 : 4;
  });
  expect(most).toBe(0);
});

test("nor does a display that saves power at 30 frames a second, or heavy frames that are never late", () => {
  for (const [seconds, work] of [
    [1 / 30, 5],
    [1 / 60, 13],
  ]) {
    const governor = new Governor();
    for (let frame = 0; frame < 600; frame++) governor.observe(seconds, work);
    expect(governor.shedding).toBe(0);
  }
});
