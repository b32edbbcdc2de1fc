import { expect, test } from "vitest";
import { idleCommand } from "../../src/game/command.ts";
import {
  BOUND_ACTIONS,
  bindingsWith,
  DEFAULT_BINDINGS,
  meaningsOf,
  rebound,
} from "../../src/input/bindings.ts";
import { combine } from "../../src/input/combine.ts";
import { keyName, NO_LAYOUT } from "../../src/input/key-names.ts";
import { promptsFor } from "../../src/input/prompts.ts";

test("no binding takes the menus' keys or the pause away", () => {
  const worst = bindingsWith(
    Object.fromEntries(BOUND_ACTIONS.map((action) => [action, ["Escape", "Enter", "ArrowUp"]])),
  );
  expect(["ArrowUp", "Enter", "Escape"].map((code) => meaningsOf(worst, code, true))).toEqual([
    ["forward"],
    ["confirm"],
    ["pause"],
  ]);
  expect(meaningsOf(worst, "Escape", false)).toEqual(["pause"]);
});

test("a key in conflict does both things in flight", () => {
  expect(meaningsOf(bindingsWith({ fire: ["KeyX"] }), "KeyX", false)).toEqual(["popUp", "fire"]);
});

test("rebinding leaves no gap and no key twice", () => {
  expect(rebound(["KeyA", "KeyB"], 0, null)).toEqual(["KeyB"]);
  expect(rebound(["KeyA", "KeyB"], 0, "KeyB")).toEqual(["KeyB"]);
  expect(rebound([], 1, "KeyC")).toEqual(["KeyC"]);
});

test("a key takes its layout's letter, unless it is a number or the fonts lack it", () => {
  const layout = new Map(Object.entries({ KeyQ: "a", Digit2: "é", KeyW: "ц" }));
  expect([...layout.keys()].map((code) => keyName(code, layout))).toEqual(["A", "2", "W"]);
});

test("two devices are no faster than one, and the preferences are in the command", () => {
  const push = { ...idleCommand(), forward: 1, turn: 1 };
  const preferences = { turnSensitivity: 1.5, isStickInverted: true, hasAutomaticDecoys: false };
  expect(combine([push, { ...push, fire: true }], preferences, false)).toMatchObject({
    forward: -1,
    turn: 1.5,
    fire: true,
    autoDecoys: false,
    isAssisted: false,
  });
});

test("with the stick inverted, a prompt to fly forward says to pull back", () => {
  expect(promptsFor("gamepad", DEFAULT_BINDINGS, NO_LAYOUT, true).names.forward).toBe("Stick down");
});
