import { expect, test } from "vitest";
import { DEFAULT_KEY_NAMES, withKeys } from "../../src/input/key-names.ts";

test("a prompt names the first key of each action", () => {
  expect(withKeys("{forward}, {fire}, {weapon2}{popUp} {pause}", DEFAULT_KEY_NAMES)).toBe(
    "Up, Space, 2X Esc",
  );
});

test("braces that name no action stay as written", () => {
  const text = "{jump} {constructor} {} {fire (fire)";
  expect(withKeys(text, DEFAULT_KEY_NAMES)).toBe(text);
});
