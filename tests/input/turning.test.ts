import { expect, test } from "vitest";
import { Keyboard } from "../../src/input/keyboard.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { arena, key, run } from "../fixtures.ts";

function turn(steps) {
  const { world, player } = arena();
  const target = new EventTarget();
  const keyboard = new Keyboard(target, () => {});
  const fly = (seconds) => {
    const before = player.attitude.heading;
    run(world, seconds, () => keyboard.command());
    return (player.attitude.heading - before) / DEGREE;
  };
  key(target, "keydown", "ArrowRight");
  const held = fly(steps / 60);
  key(target, "keyup", "ArrowRight");
  return { held, coasted: fly(2) };
}

test.each([4, 5, 6])("a tap of %d steps turns 2-5°", (steps) => {
  const { held, coasted } = turn(steps);
  expect(held + coasted).toBeGreaterThanOrEqual(2);
  expect(held + coasted).toBeLessThanOrEqual(5);
});

test("each step of a held key turns more than the last, up to the full rate within 200 ms", () => {
  const totals = Array.from({ length: 13 }, (_, steps) => turn(steps + 1)).map(
    ({ held, coasted }) => held + coasted,
  );
  const gains = totals.map((total, index) => total - (totals[index - 1] ?? 0));
  expect(gains[0]).toBeGreaterThan(0.5);
  for (let step = 1; step < 11; step++) expect(gains[step]).toBeGreaterThan(gains[step - 1]);
  expect(gains[11] * 60).toBeCloseTo(110, 0);
});

test("a held key turns 110° a second, and stops within 10° of release", () => {
  expect(turn(120).held - turn(60).held).toBeCloseTo(110, 0);
  expect(turn(60).coasted).toBeLessThan(10);
});
