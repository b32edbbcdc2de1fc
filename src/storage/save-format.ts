/** The text of a save: one JSON object in which `format` and `version` come before the fields of its value. */
import * as v from "valibot";

export interface SaveFormat<Value extends object> {
  /** One lower-case word, used in the storage key, in the `format` field and in messages. */
  name: string;
  version: number;
  /** Reads this version and every earlier one. Its messages follow a field's name: "must be a number". */
  schema: v.GenericSchema<unknown, Value>;
  empty: Value;
  /**
   * Commutative, associative and idempotent, down to the order of keys in the result. Two tabs stop
   * correcting each other only when they arrive at the same text.
   */
  merge(a: Value, b: Value): Value;
}

/** A `problem` is a clause that follows "because". */
export type Reading<Value> = { value: Value } | { problem: string };

const LONGEST_PATH_SHOWN = 120;

/** An id may be of any length, and a message may not. */
export function fieldPath(dotted: string): string {
  return dotted.slice(0, LONGEST_PATH_SHOWN);
}

/** An object with exactly these fields. An unknown field is refused because the next write would drop it. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === "never") return "is not a known field";
    return input === undefined ? "is missing" : "must be an object";
  });
}

export function toSave<Value extends object>(format: SaveFormat<Value>, value: Value): object {
  return { format: `ridgeline-${format.name}`, version: format.version, ...value };
}

export function writeSave<Value extends object>(format: SaveFormat<Value>, value: Value, indent = 0): string {
  return JSON.stringify(toSave(format, value), null, indent);
}

export function parseJson(text: string): Reading<unknown> {
  try {
    // JSON allows no byte-order mark, which `trim` counts as white space.
    return { value: JSON.parse(text.trim()) };
  } catch {
    return { problem: "it is not JSON in UTF-8" };
  }
}

export function readSave<Value extends object>(format: SaveFormat<Value>, text: string): Reading<Value> {
  const json = parseJson(text);
  return "value" in json ? fromSave(format, json.value) : json;
}

export function fromSave<Value extends object>(format: SaveFormat<Value>, save: unknown): Reading<Value> {
  const header = v.object({
    format: v.literal(`ridgeline-${format.name}`),
    version: v.optional(v.unknown()),
  });
  if (!v.is(header, save)) return { problem: `it is not a Ridgeline save of ${format.name}` };

  const { format: _, version, ...body } = save;
  if (!v.is(v.pipe(v.number(), v.integer(), v.minValue(1)), version)) {
    return { problem: "version must be a whole number, 1 or more" };
  }
  if (version > format.version) {
    return { problem: `it is from a newer version of Ridgeline (save version ${version})` };
  }

  const result = v.safeParse(format.schema, body, { abortEarly: true });
  if (result.success) return { value: result.output };
  const [issue] = result.issues;
  return { problem: `${fieldPath(v.getDotPath(issue) ?? "it")} ${issue.message}` };
}
