/** The saved operations: an entry for each that was ever begun. It holds the war while that lasts, and then its result. */
import * as v from "valibot";
import { OperationSchema } from "../operation/state/operation.ts";
import { type ById, byId, mergeTables, table } from "./by-id.ts";
import { fields, type SaveFormat } from "./save-format.ts";

const Count = v.pipe(
  v.number("must be a number"),
  v.safeInteger("must be a whole number"),
  v.minValue(0, "must not be negative"),
);
const Text = v.string("must be text");

/** Wins, unlocks and bests are all counted from these, so that two browsers' add up. */
const Result = fields({
  edition: Count,
  terrain: Text,
  tier: Count,
  day: v.nullable(Text),
  isWon: v.boolean("must be true or false"),
  score: Count,
});

const Entry = fields({
  /** It grows with each change. Of two copies of an entry, the later revision counts. */
  revision: Count,
  /** In milliseconds since 1970. */
  changed: Count,
  /** What an imported terrain was called, so that it can be named when it is gone. */
  terrainName: Text,
  /** Null once it has been given up for another, or its end has been seen. */
  war: v.nullable(v.message(OperationSchema, "is not as an operation has it")),
  result: v.nullable(Result),
});

export type Result = v.InferOutput<typeof Result>;
export type Entry = v.InferOutput<typeof Entry>;

export interface Operations {
  readonly entries: ById<Entry>;
}

/** Of two that were written at once, the one that holds more is kept. */
function later(a: Entry, b: Entry): Entry {
  if (a === b || a.revision !== b.revision) return a.revision > b.revision ? a : b;
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  return (textA.length === textB.length ? textA > textB : textA.length > textB.length) ? a : b;
}

export const OPERATIONS: SaveFormat<Operations> = {
  name: "operations",
  version: 1,
  schema: fields({ entries: table(Entry) }),
  empty: { entries: byId([]) },
  merge: (a, b) => ({ entries: mergeTables(a.entries, b.entries, later) }),
};
