import { expect, test } from "vitest";
import { idleCommand } from "../../src/game/state/command.ts";
import { Keyboard } from "../../src/input/keyboard.ts";
import { key } from "../fixtures.ts";

function setUp() {
  const target = new EventTarget();
  const presses = [];
  return { target, presses, keyboard: new Keyboard(target, (action) => presses.push(action)) };
}

test("keys go by their place, whatever letter is on them", () => {
  const { target, keyboard } = setUp();
  expect(key(target, "keydown", "KeyW", { key: "z" })).toBe(true);
  expect(keyboard.command()).toEqual({ ...idleCommand(), forward: 1 });
});

test("a tap shorter than a step counts, once", () => {
  const { target, keyboard } = setUp();
  key(target, "keydown", "Space");
  key(target, "keyup", "Space");
  expect([keyboard.command().fire, keyboard.command().fire]).toEqual([true, false]);
});

test("letting go of one of two keys for an action leaves it held", () => {
  const { target, keyboard } = setUp();
  key(target, "keydown", "KeyW");
  key(target, "keydown", "ArrowUp");
  keyboard.command();
  key(target, "keyup", "KeyW");
  expect(keyboard.command().forward).toBe(1);
});

test.each(["ctrlKey", "altKey", "metaKey"])("a combination with %s stays the browser's", (modifier) => {
  const { target, keyboard, presses } = setUp();
  expect(key(target, "keydown", "KeyR", { [modifier]: true })).toBe(false);
  expect(keyboard.command()).toEqual(idleCommand());
  expect(presses).toEqual([]);
});

test("a key that repeats is one press", () => {
  const { target, presses } = setUp();
  key(target, "keydown", "KeyP");
  key(target, "keydown", "KeyP", { repeat: true });
  expect(presses).toEqual(["pause"]);
});

test("losing focus releases every key", () => {
  const { target, keyboard } = setUp();
  for (const code of ["KeyW", "KeyA", "Space"]) key(target, "keydown", code);
  target.dispatchEvent(new Event("blur"));
  expect(keyboard.command()).toEqual(idleCommand());
});

test("a number chooses its weapon, and a deed is done once however long its key is held", () => {
  const { target, keyboard } = setUp();
  key(target, "keydown", "Digit3");
  key(target, "keydown", "KeyT");
  expect([keyboard.command(), keyboard.command()]).toMatchObject([
    { weapon: 2, deed: "nextTarget" },
    { weapon: null, deed: null },
  ]);
});

test("a key held over from another screen does not repeat on this one", () => {
  const target = new EventTarget();
  const repeats = [];
  const keyboard = new Keyboard(
    target,
    () => {},
    (action) => repeats.push(action),
  );
  key(target, "keydown", "ArrowUp");
  key(target, "keydown", "ArrowUp", { repeat: true });
  keyboard.changeScreen(true);
  key(target, "keydown", "ArrowUp", { repeat: true });
  expect(repeats).toEqual(["forward"]);
});

test("Shift boosts, and disturbs no other key", () => {
  const { target, keyboard } = setUp();
  for (const code of ["ShiftLeft", "KeyW", "KeyC", "Digit2"])
    key(target, "keydown", code, { shiftKey: true });
  expect(keyboard.command()).toMatchObject({
    boost: true,
    forward: 1,
    missile: true,
    deed: "decoy",
    weapon: 1,
  });
  key(target, "keyup", "ShiftLeft");
  expect(keyboard.command()).toMatchObject({ boost: false, forward: 1 });
});

test("one release for both Shift keys ends the boost", () => {
  const { target, keyboard } = setUp();
  for (const code of ["ShiftLeft", "ShiftRight"]) key(target, "keydown", code, { shiftKey: true });
  keyboard.command();
  key(target, "keyup", "ShiftRight", { shiftKey: false });
  expect(keyboard.command().boost).toBe(false);
});

test("keys that are tapped while the world is frozen all count when it goes on", () => {
  const { target, keyboard } = setUp();
  for (const code of ["KeyT", "KeyC", "Space"])
    for (const type of ["keydown", "keyup"]) key(target, type, code);
  expect(keyboard.command()).toMatchObject({ fire: true, missile: true, deed: "decoy" });
  expect(keyboard.command()).toEqual({ ...idleCommand(), deed: "nextTarget" });
  expect(keyboard.command()).toEqual(idleCommand());
});
