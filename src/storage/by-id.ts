/** A stored table whose keys are any text, always in sorted order. */
import * as v from "valibot";

/** It has no prototype, so that an id such as "constructor" finds nothing until it has been played. */
export type ById<Entry> = Readonly<Record<string, Readonly<Entry>>>;

export function byId<Entry>(entries: Iterable<[string, Entry]>): ById<Entry> {
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.setPrototypeOf(Object.fromEntries(sorted), null);
}

/** Goes by way of a Map because `v.record` silently drops "constructor", "prototype" and "__proto__". */
export function table<Entry>(best: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, ById<Entry>> {
  return v.pipe(
    v.custom<object>(
      (input) => typeof input === "object" && input !== null && !Array.isArray(input),
      "must be an object",
    ),
    v.transform((input) => new Map(Object.entries(input))),
    v.map(v.string(), best),
    v.transform((entries) => byId(entries)),
  );
}

export function mergeTables<Entry>(
  a: ById<Entry>,
  b: ById<Entry>,
  best: (a: Entry, b: Entry) => Entry,
): ById<Entry> {
  const merged = new Map<string, Entry>(Object.entries(a));
  for (const [id, entry] of Object.entries(b)) merged.set(id, best(merged.get(id) ?? entry, entry));
  return byId(merged);
}
