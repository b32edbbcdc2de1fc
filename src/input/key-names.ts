/** What to call each action's key in a prompt. Texts name an action in braces: "Hold {popUp} to rise". */
import { type Action, BINDINGS } from "./bindings.ts";

export type KeyNames = Readonly<Record<Action, string>>;

/** A stretch of a text: plain words, or the name of a key. */
export interface Phrase {
  readonly text: string;
  readonly isKey: boolean;
}

/** "ArrowUp" is "Up", "KeyX" is "X". */
export function keyName(code: string): string {
  return code === "Escape" ? "Esc" : code.replace(/^(Arrow|Key|Digit)/, "");
}

export const DEFAULT_KEY_NAMES = Object.fromEntries(
  Object.entries(BINDINGS).map(([action, codes]) => [action, keyName(codes[0])]),
) as KeyNames;

/** Cuts a text at its placeholders. One that names no action stays as written. */
export function phrasesOf(text: string, names: KeyNames): Phrase[] {
  return text.split(/(\{\w+\})/).map((part) => {
    const action = part.slice(1, -1);
    const isKey = part === `{${action}}` && Object.hasOwn(names, action);
    return { text: isKey ? names[action as Action] : part, isKey };
  });
}

export function withKeys(text: string, names: KeyNames): string {
  return phrasesOf(text, names)
    .map((phrase) => phrase.text)
    .join("");
}
