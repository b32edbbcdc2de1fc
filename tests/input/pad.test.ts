import { expect, test } from "vitest";
import { idleCommand } from "../../src/game/state/command.ts";
import { BOUND_ACTIONS, NUMBERED } from "../../src/input/bindings.ts";
import { Pad } from "../../src/input/pad.ts";
import { PAD_BUTTONS } from "../../src/input/pad-layout.ts";

function plugged(axes, ...names) {
  const buttons = PAD_BUTTONS.map(({ name }) => ({ pressed: names.includes(name) }));
  return [null, { index: 1, connected: true, mapping: "standard", axes, buttons }];
}

function setUp() {
  const heard = [];
  const pad = new Pad({
    onPress: (action) => heard.push(action),
    onRepeat: (action) => heard.push(`${action} again`),
    onUnplug: () => heard.push("unplugged"),
    onUse() {},
  });
  const fly = (axes, ...names) => {
    pad.poll(plugged(axes, ...names), 0);
    return pad.levers.command();
  };
  return { pad, heard, fly };
}

test("sticks are analogue, dead near the centre, and deaf to a tremble", () => {
  const { fly } = setUp();
  expect(fly([0.9, -0.9, -1, -1])).toMatchObject({ turn: 1, forward: 1, strafe: -1, lift: 1 });
  expect(fly([0.15, -0.15, 0.1, 0.17])).toEqual(idleCommand());
  const half = fly([0, -0.515, 0, 0]);
  expect(half.forward).toBe(0.5);
  expect(fly([0.01, -0.52, 0, 0])).toEqual(half);
});

test("it has a button for all that the keys do in flight", () => {
  const bySticks = [
    "forward",
    "back",
    "turnLeft",
    "turnRight",
    "strafeLeft",
    "strafeRight",
    "higher",
    "lower",
  ];
  const reached = [
    ...bySticks,
    ...NUMBERED,
    "quit",
    ...PAD_BUTTONS.flatMap(({ flight, also }) => [flight, also]),
  ];
  expect(BOUND_ACTIONS.filter((action) => !reached.includes(action))).toEqual([]);
});

test("a stick held in a menu moves once, then repeats; one held since the flight does neither", () => {
  const { pad, heard } = setUp();
  pad.poll(plugged([0, -1, 0, 0]), 0);
  pad.changeScreen(true);
  pad.poll(plugged([0, -1, 0, 0]), 1);
  for (const seconds of [2, 2.1, 2.5]) pad.poll(plugged([0.65, 0.75, 0, 0]), seconds);
  expect(heard).toEqual(["back", "back again"]);
});

test("unplugging lets go of everything, and is told once", () => {
  const { pad, heard, fly } = setUp();
  expect(fly([0, -1, 0, 0], "RT").fire).toBe(true);
  pad.poll([], 1);
  pad.poll([], 2);
  expect(pad.levers.command()).toEqual(idleCommand());
  expect(heard).toEqual(["fire", "unplugged"]);
});

test("LB is both the missile and the decoy", () => {
  expect(setUp().fly([0, 0, 0, 0], "LB")).toMatchObject({ missile: true, deed: "decoy" });
});

test.each([
  [0.1, { boost: false }, "nextTarget"],
  [0.3, { boost: true }, null],
])("A that is down for %d s either boosts or changes the target", (seconds, whileDown, deed) => {
  const { pad } = setUp();
  for (const at of [0, seconds]) pad.poll(plugged([0, 0, 0, 0], "A"), at);
  expect(pad.levers.command()).toMatchObject({ ...whileDown, deed: null });
  pad.poll(plugged([0, 0, 0, 0]), seconds + 0.02);
  expect(pad.levers.command()).toMatchObject({ boost: false, deed });
});
