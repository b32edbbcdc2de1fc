import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { idleCommand } from "../../src/game/state/command.ts";
import { isAssisted } from "../../src/input/assist.ts";
import {
  BOUND_ACTIONS,
  bindingsWith,
  changesWith,
  conflictOn,
  DEFAULT_BINDINGS,
  meaningsOf,
  rebound,
} from "../../src/input/bindings.ts";
import { combine } from "../../src/input/combine.ts";
import { keyName, NO_LAYOUT, withKeys } from "../../src/input/key-names.ts";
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

test("Missile and Decoy share C without a conflict, which a third action would make", () => {
  expect(meaningsOf(DEFAULT_BINDINGS, "KeyC", false)).toEqual(["missile", "decoy"]);
  expect(
    Object.values(DEFAULT_BINDINGS)
      .flat()
      .flatMap((code) => conflictOn(DEFAULT_BINDINGS, code)),
  ).toEqual([]);
  expect(conflictOn(bindingsWith(changesWith({}, "fire", ["KeyC"])), "KeyC")).toEqual([
    "fire",
    "missile",
    "decoy",
  ]);
});

test("the bindings of version 1 open as they were saved, with a missile and a boost beside them", () => {
  const { changes } = JSON.parse(readFileSync("tests/storage/fixtures/settings-v1.json", "utf8"));
  expect(bindingsWith(changes.keys.value)).toEqual({ ...DEFAULT_BINDINGS, fire: ["KeyJ"] });
});

test("a key that was saved before Missile and Boost existed does only what it did", () => {
  const older = BOUND_ACTIONS.filter((action) => action !== "missile" && action !== "boost");
  const codes = fc.uniqueArray(fc.constantFrom("KeyC", "KeyL", "ShiftLeft", "ShiftRight", "KeyX", "KeyJ"), {
    maxLength: 2,
  });
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...older), codes), (saved) => {
      for (const code of Object.values(saved).flat())
        expect(meaningsOf(bindingsWith(saved), code, false)).toEqual(
          older.filter((action) => (saved[action] ?? DEFAULT_BINDINGS[action]).includes(code)),
        );
    }),
  );
});

test("with Decoy moved away, C only fires missiles", () => {
  const bindings = bindingsWith({ decoy: ["KeyJ"] });
  expect(["KeyC", "KeyJ"].map((code) => meaningsOf(bindings, code, false))).toEqual([["missile"], ["decoy"]]);
});

test("giving Decoy a second key leaves Missile on C", () => {
  expect(bindingsWith(changesWith({}, "decoy", ["KeyC", "KeyJ"])).missile).toEqual(["KeyC", "KeyL"]);
});

test.each([
  ["keyboard", "C, Shift, Down, C"],
  ["gamepad", "LB, A, Stick down, LB"],
  ["touch", "Missile, Boost, Stick down, Missile"],
])("prompts name the controls of the %s", (device, expected) => {
  const { names } = promptsFor(device, DEFAULT_BINDINGS, NO_LAYOUT, false);
  expect(withKeys("{missile}, {boost}, {back}, {decoy}", names)).toBe(expected);
});

test.each([
  ["auto", false, "keyboard", false],
  ["auto", true, "gamepad", true],
  ["auto", false, "touch", true],
  ["off", true, "touch", false],
  ["on", false, "keyboard", true],
])("the assist set to %s, with Easy %s and the %s, is %s", (setting, isEasy, device, expected) => {
  expect(isAssisted(setting, isEasy, device)).toBe(expected);
});
