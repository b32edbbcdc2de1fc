/** A prompt with the player's own keys put in. It is drawn every frame, so each is spelt out only once. */
import { type KeyNames, withKeys } from "../input/key-names.ts";

const spelt = new WeakMap<KeyNames, Map<string, string>>();

export function spell(text: string, names: KeyNames): string {
  const texts = spelt.get(names) ?? new Map<string, string>();
  spelt.set(names, texts);
  const words = texts.get(text) ?? withKeys(text, names).normalize();
  texts.set(text, words);
  return words;
}
