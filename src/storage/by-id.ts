/** A stored table whose keys are any text, always in sorted order. */
import * as v from "valibot";

/** It has no prototype, so that an id such as "constructor" finds nothing until it has been played. */
export type ById<Best> = Readonly<Record<string, Readonly<Best>>>;

export function byId<Best>(entries: Iterable<[string, Best]>): ById<Best> {
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.setPrototypeOf(Object.fromEntries(sorted), null);
}

/** Goes by way of a Map because `v.record` silently drops "constructor", "prototype" and "__proto__". */
export function table<Best>(best: v.GenericSchema<unknown, Best>): v.GenericSchema<unknown, ById<Best>> {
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

export function mergeTables<Best>(
  a: ById<Best>,
  b: ById<Best>,
  best: (a: Best, b: Best) => Best,
): ById<Best> {
  const merged = new Map<string, Best>(Object.entries(a));
  for (const [id, entry] of Object.entries(b)) merged.set(id, best(merged.get(id) ?? entry, entry));
  return byId(merged);
}
