import fc from "fast-check";
import { expect, test } from "vitest";
import { gridFor } from "../../src/app/browser/pixel-grid.ts";
import { Clock } from "../../src/app/flight/clock.ts";
import { readAddress } from "../../src/app/screens/address.ts";
import { fitsPanel } from "../../src/hud/instruments/panel-art.ts";
import { Keyboard } from "../../src/input/keyboard.ts";
import { arena, key, run } from "../fixtures.ts";

test("the same keys at the same times fly the same path at 30, 60 and 144 Hz", () => {
  const script = {
    0: ["keydown", "KeyW"],
    1: ["keydown", "KeyD"],
    2: ["keyup", "KeyD"],
    3: ["keyup", "KeyW"],
  };
  const [slow, even, fast] = [30, 60, 144].map((hertz) => {
    const { world, player } = arena();
    const target = new EventTarget();
    const keyboard = new Keyboard(target, () => {});
    const clock = new Clock();
    clock.advance(1 / 1000);
    for (let frame = 0; frame < 4 * hertz; frame++) {
      if (script[frame / hertz]) key(target, ...script[frame / hertz]);
      run(world, clock.advance(1 / hertz) / 60, () => keyboard.command());
    }
    return [world.tick, ...player.body.position];
  });
  expect(even[0]).toBe(240);
  expect(slow).toEqual(even);
  expect(fast).toEqual(even);
});

test("a long stall is not caught up", () => {
  expect(new Clock().advance(30)).toBe(6);
});

test.each([
  [1280, 800, { width: 320, height: 200, scale: 4 }],
  [1920, 1080, { width: 384, height: 216, scale: 5 }],
  [1366, 768, { width: 342, height: 192, scale: 4 }],
  [0, 0, { width: 1, height: 1, scale: 1 }],
])("a window of %d x %d gets whole pixels", (width, height, grid) => {
  expect(gridFor(width, height)).toEqual(grid);
});

test("a good address is read whole", () => {
  expect(readAddress("?mission=Hunt&seed=0&autopilot&probe")).toEqual({
    mission: "hunt",
    seed: 0,
    invite: false,
    autopilot: true,
    probe: true,
    problems: [],
  });
});

test.each(["abc", "-1", "1.5", "1e3", "", "4294967296"])(
  "the seed %j is refused, and nothing starts",
  (seed) => {
    const { mission, problems } = readAddress(`?mission=hunt&seed=${seed}`);
    expect(mission).toBe(null);
    expect(problems).toEqual([`The seed must be a whole number from 0 to 4294967295, not "${seed}".`]);
  },
);

test("every window of 256 x 176 or more has room for the cockpit", () => {
  fc.assert(
    fc.property(fc.integer({ min: 256, max: 5000 }), fc.integer({ min: 176, max: 3000 }), (width, height) =>
      fitsPanel(gridFor(width, height)),
    ),
  );
});
