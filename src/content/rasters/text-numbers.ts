/** Numbers in the text formats of surveys. */
import { quote } from "../quote.ts";

const VOID = /^(?:-?nan|na|null)$/i;

/** A decimal comma reads as a point, and the usual words for a void as NaN. Null if it is no number. */
export function numberIn(word: string): number | null {
  const value = Number(word.replace(",", "."));
  if (word !== "" && !Number.isNaN(value)) return value;
  return VOID.test(word) ? NaN : null;
}

export function errorAt(text: string, offset: number, cause: string): Error {
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++;
  return new Error(`line ${line}: ${cause}`);
}

/** `offset` is where the word is in the text. */
export function notANumber(word: string, text: string, offset: number): Error {
  return errorAt(text, offset, `expected a number but found ${quote(word)}`);
}
