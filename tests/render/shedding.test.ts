import { expect, test } from "vitest";
import { Governor } from "../../src/app/flight/governor.ts";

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
