/** What pilots are called. */

export const LONGEST_NAME = 12;
/** For those who have given none. */
const CALLSIGNS = ["Lead", "Heron", "Swift", "Plover"] as const;

/** Letters, figures and a few marks are kept. So a name cannot hide, turn the text round, or pass for a key's name in braces. */
export function cleanName(text: string): string {
  const plain = text
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N} .'!?_+-]/gu, " ")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return [...plain.trim().replace(/ +/g, " ")].slice(0, LONGEST_NAME).join("").trim();
}

/** Gives a callsign to each who has no name, or has that of an earlier one. */
export function distinctNames(names: readonly string[]): string[] {
  const given: string[] = [];
  const isFree = (name: string): boolean =>
    name !== "" && !given.some((other) => other.toLowerCase() === name.toLowerCase());
  for (const [index, name] of names.entries())
    given.push([name, CALLSIGNS[index], ...CALLSIGNS].find(isFree) ?? name);
  return given;
}
