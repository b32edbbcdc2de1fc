import { expect, test } from "vitest";
import { MashGuard } from "../../src/input/mash-guard.ts";

/** Which of the presses are admitted, when the page comes up at ten seconds. */
function admitted(action, times) {
  const guard = new MashGuard();
  return times.filter((seconds) => {
    if (seconds < 10) guard.noteInFlight(action, seconds);
    return seconds >= 10 && guard.admits(action, seconds);
  });
}

test("a fresh press counts at once", () => {
  expect(admitted("higher", [5, 10.01])).toEqual([10.01]);
});

test("a key that is still being hammered counts only after a break", () => {
  expect(admitted("back", [9.7, 9.9, 10.1, 10.3, 11, 11.1])).toEqual([11, 11.1]);
});

test.each(["fire", "pointer"])(
  "%s presses no button until it has rested, however long it is tapped",
  (press) => {
    const tapping = Array.from({ length: 20 }, (_, index) => 9.5 + 0.8 * index);
    expect(admitted(press, [...tapping, 26, 26.2])).toEqual([26, 26.2]);
  },
);

test("any other key is never refused for long", () => {
  expect(admitted("higher", [9.9, 10.3, 10.7, 11.1, 11.6])).toEqual([11.6]);
});

test("Enter is no flight key, and always counts", () => {
  expect(admitted("confirm", [9.9, 10.1])).toEqual([10.1]);
});
