import { expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/input/bindings.ts";
import { NO_LAYOUT } from "../../src/input/key-names.ts";
import { promptsFor } from "../../src/input/prompts.ts";
import { keysOf } from "../../src/ui/key-list.ts";

test.each([
  [false, "Up Down / W S"],
  [true, "Down Up / S W"],
])("Invert stick swaps both pairs of keys (%s)", (isInverted, expected) => {
  const prompts = promptsFor("keyboard", DEFAULT_BINDINGS, NO_LAYOUT, isInverted);
  expect(keysOf(["forward", "back"], prompts)).toBe(expected);
});
