import { expect, test, vi } from "vitest";
import { idleCommand } from "../../src/game/state/command.ts";
import { BOUND_ACTIONS, DEFAULT_BINDINGS, NUMBERED } from "../../src/input/bindings.ts";
import { NO_LAYOUT } from "../../src/input/key-names.ts";
import { Pad } from "../../src/input/pad.ts";
import {
  DEFAULT_PAD_BINDINGS,
  PAD_BUTTONS,
  padBindingsWith,
  padConflictOn,
  padMeaningsOf,
} from "../../src/input/pad-layout.ts";
import { promptsFor } from "../../src/input/prompts.ts";

function plugged(axes, ...names) {
  const buttons = PAD_BUTTONS.map(({ name }) => ({ pressed: names.includes(name) }));
  return [null, { index: 1, connected: true, mapping: "standard", axes, buttons }];
}

function setUp(listener) {
  const heard = [];
  const pad = new Pad({
    onPress: (action) => heard.push(action),
    onRepeat: (action) => heard.push(`${action} again`),
    onUnplug: () => heard.push("unplugged"),
    onUse() {},
    takesButton: () => false,
    ...listener,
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
    ...PAD_BUTTONS.flatMap(({ name }) => padMeaningsOf(DEFAULT_PAD_BINDINGS, name)),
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

test("triggers that come as axes 4 and 5 fire and pop up, and at rest are no use of the pad", () => {
  const onUse = vi.fn();
  const { fly } = setUp({ onUse });
  for (const rest of [0, -1]) expect(fly([0, 0, 0, 0, rest, rest])).toEqual(idleCommand());
  expect(onUse).not.toHaveBeenCalled();
  expect(fly([0, 0, 0, 0, -1, 1])).toEqual({ ...idleCommand(), fire: true });
  expect(fly([0, 0, 0, 0, 1, -1])).toEqual({ ...idleCommand(), popUp: true });
});

test("rebound buttons do their new work at once, and the prompts name them", () => {
  const { pad, fly } = setUp();
  pad.bindings = padBindingsWith({ fire: ["R3"], boost: ["RT"], hook: [] });
  expect(fly([0, 0, 0, 0], "R3")).toEqual({ ...idleCommand(), fire: true });
  expect(fly([0, 0, 0, 0], "RT", "X")).toEqual({ ...idleCommand(), boost: true });
  expect(fly([0, 0, 0, 0], "A")).toEqual({ ...idleCommand(), deed: "nextTarget" });
  const { names, shortcuts } = promptsFor("gamepad", DEFAULT_BINDINGS, NO_LAYOUT, false, pad.bindings);
  expect(names).toMatchObject({ fire: "R3", boost: "RT", hook: "(no key)", pause: "Start" });
  expect(shortcuts).toMatchObject({ confirm: "A", pause: "B" });
});

test("no saved binding takes Start, or names a button that there is not", () => {
  const bindings = padBindingsWith({ fire: ["Start", "Z", "B"], pause: ["A"] });
  expect(bindings).toEqual({ ...DEFAULT_PAD_BINDINGS, fire: ["B"] });
  expect(padMeaningsOf(bindings, "Start")).toEqual(["pause"]);
});

test("the defaults share buttons without a clash, and a third action makes one", () => {
  expect(PAD_BUTTONS.flatMap(({ name }) => padConflictOn(DEFAULT_PAD_BINDINGS, name))).toEqual([]);
  expect(padConflictOn(padBindingsWith({ fire: ["A"] }), "A")).toEqual(["boost", "fire", "nextTarget"]);
});

test("a button that a menu takes makes no move, however long it is held", () => {
  const { pad, heard } = setUp({ takesButton: (name) => name === "B" });
  pad.changeScreen(true);
  for (const seconds of [0, 1]) pad.poll(plugged([0, 0, 0, 0], "B"), seconds);
  pad.poll(plugged([0, 0, 0, 0], "A"), 2);
  expect(heard).toEqual(["confirm"]);
});
