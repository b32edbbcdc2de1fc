/** What to call each action's key in a prompt. Texts name an action in braces: "Hold {popUp} to rise". */
import { type Action, type Bindings, DEFAULT_BINDINGS } from "./bindings.ts";

export type KeyNames = Readonly<Record<Action, string>>;

/** A stretch of a text: plain words, or the name of a key. */
export interface Phrase {
  readonly text: string;
  /** Whose key it is, if it is one. */
  readonly action: Action | null;
}

/** What is printed on each key, where the browser tells it. */
export type Layout = Pick<ReadonlyMap<string, string>, "get">;

export const NO_LAYOUT: Layout = new Map();
export const NO_KEY = "(no key)";

// biome-ignore format: a table
const SHORT_NAMES: Readonly<Record<string, string | undefined>> = {
  Escape: "Esc", Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/", IntlBackslash: "<",
  ShiftLeft: "L shift", ShiftRight: "R shift", PageUp: "Pg up", PageDown: "Pg down", ContextMenu: "Menu",
  NumpadAdd: "Num +", NumpadSubtract: "Num -", NumpadMultiply: "Num x", NumpadDivide: "Num /", NumpadDecimal: "Num .",
};
/** What both fonts can draw. Keyboards for other scripts carry the Latin letters too. */
const DRAWABLE = /^[a-zà-ý;:'[\]=\\`,./<+!)-]$/;

/** "ArrowUp" is "Up", and "KeyW" is "W", or "Z" on a French keyboard. The number row goes by its numbers everywhere. */
export function keyName(code: string, layout: Layout): string {
  const printed = layout.get(code) ?? "";
  if (DRAWABLE.test(printed) && !code.startsWith("Digit")) return printed.toUpperCase();
  return SHORT_NAMES[code] ?? code.replace(/^(Arrow|Key|Digit)/, "").replace("Numpad", "Num ");
}

/** Whether these are the two Shift keys, which together are just "Shift". */
export function isEitherShift(codes: readonly string[]): boolean {
  return codes.includes("ShiftLeft") && codes.includes("ShiftRight");
}

/** Each action goes by its first key. */
export function keyNamesOf(bindings: Bindings, layout: Layout): KeyNames {
  const names = Object.entries(bindings).map(([action, codes]) => {
    if (isEitherShift(codes)) return [action, "Shift"];
    return [action, codes.length > 0 ? keyName(codes[0], layout) : NO_KEY];
  });
  return { ...Object.fromEntries(names), pause: "Esc", confirm: "Enter" };
}

export const DEFAULT_KEY_NAMES = keyNamesOf(DEFAULT_BINDINGS, NO_LAYOUT);

/** Cuts a text at its placeholders. One that names no action stays as written. */
export function phrasesOf(text: string, names: KeyNames): Phrase[] {
  return text.split(/(\{\w+\})/).map((part) => {
    const action = part.slice(1, -1);
    const isKey = part === `{${action}}` && Object.hasOwn(names, action);
    return isKey ? { text: names[action as Action], action: action as Action } : { text: part, action: null };
  });
}

export function withKeys(text: string, names: KeyNames): string {
  return phrasesOf(text, names)
    .map((phrase) => phrase.text)
    .join("");
}
