import { expect, test } from "vitest";
import { MashGuard } from "../../src/input/mash-guard.ts";

/** Which of the presses are admitted, when the page comes up at ten seconds. */
function admitted(action, times) {
  const guard = new MashGuard();
  return times.filter((seconds) => {
    if (seconds >= 10) guard.raise(10);
    return guard.admits(action, seconds) && seconds >= 10;
  });
}

test("a fresh press counts at once", () => {
  expect(admitted("higher", [5, 10.01])).toEqual([10.01]);
});

test("a key that is still being hammered counts only after a break", () => {
  expect(admitted("fire", [9.7, 9.9, 10.1, 10.3, 11])).toEqual([11]);
});

test("hammering is never refused for long", () => {
  expect(admitted("higher", [9.9, 10.3, 10.7, 11.1, 11.6])).toEqual([11.6]);
});

test("Enter is no flight key, and always counts", () => {
  expect(admitted("confirm", [9.9, 10.1])).toEqual([10.1]);
});
