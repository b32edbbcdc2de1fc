import { expect, test } from "vitest";
import { idleCommand } from "../../src/game/state/command.ts";
import { Mouse } from "../../src/input/mouse.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { Tape } from "../../src/session/tape.ts";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A flight one second old in a picture of 1000 x 600 that spans 80° x 60°, with the pointer at rest in its middle. */
function setUp() {
  const target = new EventTarget();
  const state = { hasFocus: true, tremble: 0 };
  const picture = {
    bounds: () => ({ left: 0, top: 0, width: 1000, height: 600 }),
    hasFocus: () => state.hasFocus,
  };
  const sight = {
    aimAt: (across, down) => ({
      heading: (across - 0.5) * 80 * DEGREE,
      pitch: ((0.5 - down) * 60 + state.tremble) * DEGREE,
    }),
  };
  const mouse = new Mouse(target, picture, () => {});
  const send = (type, more) =>
    !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), more));
  const point = (clientX, clientY, buttons = 0, { type = "pointermove", pointerType = "mouse" } = {}) =>
    send(type, { clientX, clientY, buttons, pointerType });
  /** Returns the last step's command. */
  const fly = (seconds, keys = {}) =>
    Array.from({ length: Math.max(1, seconds * 60) }, () =>
      mouse.command(sight, [{ ...idleCommand(), ...keys }]),
    ).at(-1);
  point(500, 300);
  fly(1);
  return { mouse, state, send, point, fly };
}

test("a knock on the desk does nothing, and a real move aims", () => {
  const { point, fly } = setUp();
  point(520, 315);
  expect(fly(2)).toEqual(idleCommand());
  point(575, 400);
  const { aimHeading, aimPitch, turn } = fly(1);
  expect(aimHeading / DEGREE).toBeCloseTo(6);
  expect(aimPitch / DEGREE).toBeCloseTo(-10);
  expect(turn).toBe(0);
});

test("toward the sides it turns, gently at first, and a turn key overrules it", () => {
  const { point, fly } = setUp();
  point(0, 300);
  expect(fly(0.05).turn).toBeCloseTo(0);
  expect(fly(1).turn).toBe(-1);
  point(750, 300);
  expect(fly(0).turn).toBeCloseTo(0.35, 1);
  expect(fly(0, { turn: -1 })).toMatchObject({ turn: 0, aimHeading: expect.any(Number) });
});

test("its buttons fire, launch and pop up, and a click shorter than a step counts", () => {
  const { point, fly } = setUp();
  point(500, 300, LEFT);
  point(500, 300, LEFT | RIGHT);
  point(500, 300, LEFT | MIDDLE);
  expect(fly(0)).toMatchObject({ fire: true, missile: true, deed: "decoy", popUp: true, aimHeading: 0 });
  expect(fly(0)).toMatchObject({ fire: true, missile: false, deed: null, popUp: true });
  point(500, 300);
  expect(fly(0)).toMatchObject({ fire: false, popUp: false });
});

test("a finger, a click that focuses the window and a double click on Resume do not fire", () => {
  const { mouse, state, point, fly } = setUp();
  point(900, 300, LEFT, { pointerType: "touch" });
  expect(fly(1)).toEqual(idleCommand());
  state.hasFocus = false;
  point(500, 300, LEFT);
  state.hasFocus = true;
  point(501, 300, LEFT);
  expect(fly(1)).toEqual(idleCommand());
  point(500, 300);
  mouse.changeScreen(false);
  fly(0.15);
  point(500, 300, LEFT);
  expect(fly(1)).toEqual(idleCommand());
});

test("the keys take the aim back from a still mouse: at once if it was only moved, later if it was clicked", () => {
  const { mouse, point, fly } = setUp();
  point(700, 300);
  fly(10, { forward: 1 });
  expect(mouse.isAiming).toBe(true);
  expect(fly(0, { turn: 1 })).toEqual(idleCommand());
  point(700, 300, LEFT);
  point(700, 300);
  fly(2, { turn: 1 });
  expect(mouse.isAiming).toBe(true);
  expect(fly(2, { turn: 1 })).toEqual(idleCommand());
});

test("a pointer that leaves the window turns on for a moment, and then lets go", () => {
  const { point, fly } = setUp();
  point(1010, 300, 0, { type: "pointerout" });
  expect(fly(1).turn).toBe(1);
  expect(fly(1)).toEqual(idleCommand());
});

test("the context menu is kept out of the flight only", () => {
  const { mouse, send } = setUp();
  expect(send("contextmenu", { button: 2 })).toBe(true);
  mouse.changeScreen(true);
  expect(send("contextmenu", { button: 2 })).toBe(false);
});

test("a trembling hand and a shaking camera add nothing to the tape", () => {
  const { state, point, fly } = setUp();
  const tape = new Tape();
  point(560, 300);
  fly(1);
  for (let step = 0; step < 60; step++) {
    state.tremble = 0.4 * Math.sin(step);
    point(560 + (step % 2), 300);
    tape.record(fly(0));
  }
  expect(tape.runs).toHaveLength(1);
});
