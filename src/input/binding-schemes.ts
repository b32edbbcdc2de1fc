/** The keyboard and the gamepad as the Controls page rebinds them, so that one table serves both. */
import {
  type Bindings,
  type BoundAction,
  type Changes,
  changesWith,
  conflictOn,
  isBindable,
} from "./bindings.ts";
import { keyName, type Layout } from "./key-names.ts";
import { isBindableButton, PAUSE_BUTTON, padConflictOn } from "./pad-layout.ts";
import type { Prompts } from "./prompts.ts";

export interface BindingScheme {
  /** The setting that holds the player's changes. */
  readonly setting: "keys" | "padButtons";
  /** The event by which a press of this device comes to a slot. */
  readonly event: "keydown" | "padbutton";
  readonly noun: string;
  /** How to leave a slot that is waiting. */
  readonly waysOut: string;
  bindingsOf(prompts: Prompts): Partial<Bindings>;
  isBindable(code: string): boolean;
  /** Whether pressing `code` empties a slot that holds `held`. */
  clears(code: string, held: string | undefined): boolean;
  nameOf(code: string, layout: Layout): string;
  conflictOn(bindings: Partial<Bindings>, code: string): BoundAction[];
  changesWith(changes: Changes, action: BoundAction, codes: readonly string[]): Changes;
}

export const BINDING_SCHEMES: Readonly<Record<"keyboard" | "gamepad", BindingScheme>> = {
  keyboard: {
    setting: "keys",
    event: "keydown",
    noun: "key",
    waysOut: "Delete clears it, Esc keeps it.",
    bindingsOf: ({ bindings }) => bindings,
    isBindable,
    clears: (code) => code === "Delete",
    nameOf: keyName,
    conflictOn,
    changesWith,
  },
  gamepad: {
    setting: "padButtons",
    event: "padbutton",
    noun: "button",
    waysOut: `The same one clears it, ${PAUSE_BUTTON} keeps it.`,
    bindingsOf: ({ padBindings }) => padBindings,
    isBindable: isBindableButton,
    clears: (code, held) => code === held || code === "Delete",
    nameOf: (name) => name.replace("D-pad ", "D-"),
    conflictOn: padConflictOn,
    changesWith: (changes, action, codes) => ({ ...changes, [action]: codes }),
  },
};
