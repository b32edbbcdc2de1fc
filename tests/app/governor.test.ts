import { expect, test } from "vitest";
import { Governor } from "../../src/app/flight/governor.ts";

/** Runs a display on which a frame misses its turn if the work takes over 85% of it. The page's first frames are light. */
function run(seconds, workAt, hertz = 60) {
  const governor = new Governor();
  for (let frame = 0; frame < hertz; frame++) governor.observe(1 / hertz, 1);
  return Array.from({ length: seconds * hertz }, (_, frame) => {
    const work = workAt(governor.shedding, frame);
    const isLate = work > 850 / hertz;
    governor.observe((isLate ? 2 : 1) / hertz, work);
    return { isLate, shedding: governor.shedding };
  });
}

const mostShed = (frames) => Math.max(...frames.map(({ shedding }) => shedding));

test("a slow machine sheds within a second, only what it must, and then is never late", () => {
  const settled = run(100, (shedding) => 20 - 12 * shedding).slice(60);
  expect(settled.filter(({ isLate }) => isLate)).toEqual([]);
  expect(mostShed(settled)).toBeLessThan(0.65);
});

test("the detail comes back when the load has passed", () => {
  const frames = run(20, (_, frame) => (frame < 120 ? 25 : 3));
  expect([mostShed(frames), frames.at(-1).shedding]).toEqual([1, 0]);
});

test("one late frame among heavy ones sheds little, and not for long", () => {
  const frames = run(15, (_, frame) => (frame === 100 ? 40 : 13));
  expect([mostShed(frames), frames.at(-1).shedding]).toEqual([0.1, 0]);
});

test("a long frame now and then among light ones sheds nothing", () => {
  expect(mostShed(run(10, (_, frame) => (frame % 60 === 59 ? 200 : 4)))).toBe(0);
});

test("nor does a display that saves power at 30 frames a second", () => {
  expect(mostShed(run(10, () => 20, 30))).toBe(0);
});

/** The shedding after a minute in which no frame is late. */
function sheddingAfter(millisecondsAt) {
  const governor = new Governor();
  for (let frame = 0; frame < 3600; frame++) governor.observe(1 / 60, millisecondsAt(frame));
  return governor.shedding;
}

test("a lone frame that is nearly late sheds nothing, but a run of them does", () => {
  expect(sheddingAfter((frame) => (frame % 60 === 0 ? 14 : 9))).toBe(0);
  expect(sheddingAfter((frame) => (frame % 2 === 0 ? 14 : 9))).toBe(1);
});
