/** A player's own text, as a message repeats it. */

export const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}
