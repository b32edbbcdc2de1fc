/** Reads JSON as people write it, comments and trailing commas included, and reports a mistake by its line and column. */
import { printParseErrorCode, visit } from "jsonc-parser";
import * as v from "valibot";
import { LONGEST_QUOTE, quote } from "./quote.ts";

export type Path = readonly (string | number)[];

/** A mistake in what a file says, found at `path`. */
export interface Fault {
  readonly path: Path;
  readonly cause: string;
}

const DEEPEST = 16;
/** No list in any of the game's formats may be longer. */
const LONGEST_LIST = 2000;
/** Some 50 MB of numbers. Far more would not fit in a page's memory. */
const MOST_VALUES = 10_000_000;
/** In a longer text the validator stops at the first mistake, since listing them all could take minutes. */
const LONGEST_FULLY_CHECKED = 1_000_000;
/** The validator passes over keys with these names, and would lose what they hold without a word. */
const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];
const CURLY_QUOTE = /[\u2018-\u201f\u00ab\u00bb]/;
const DIALECT = { allowTrailingComma: true } as const;

type Container = Record<string | number, unknown>;

export class JsonFile {
  private readonly root: unknown;
  private readonly text: string;

  /** Throws unless the file is well formed. */
  constructor(source: string | Uint8Array) {
    this.text = typeof source === "string" ? source : decode(source);
    this.root = this.parse();
  }

  /** Call first, or a newer file would be blamed for fields that this release does not know. */
  refuseNewerThan(newest: number): void {
    const version = (this.root as Container | null)?.version;
    if (typeof version === "number" && version > newest)
      throw this.error({ path: ["version"], cause: `is ${version}: this file needs a newer Ridgeline` });
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, this.root, { abortEarly: this.text.length > LONGEST_FULLY_CHECKED });
    if (result.success) return result.output;
    // A misspelt key also leaves the right one missing, and it is the one to point at.
    const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
    throw this.error({
      path: issue.path?.map(({ key }) => key as string | number) ?? [],
      cause: causeOf(issue),
    });
  }

  /** Points at the fault or, if that is something missing, at what should hold it. */
  error({ path, cause }: Fault): Error {
    let found = 0;
    /** Returning false skips a value's children. The library then needs the callbacks for its end. */
    const enter = (
      offset: number,
      _length: number,
      _line: number,
      _column: number,
      pathOf: () => Path,
    ): boolean => {
      const isOnTheWay = pathOf().every((key, depth) => key === path[depth]);
      if (isOnTheWay) found = offset;
      return isOnTheWay;
    };
    visit(
      this.text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd() {},
        onArrayEnd() {},
        onLiteralValue: (_value, ...place) => enter(...place),
      },
      DIALECT,
    );
    return this.errorAt(found, `${placeOf(path)} ${cause}`);
  }

  private errorAt(offset: number, cause: string): Error {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return new Error(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${cause}`);
  }

  /** One pass, so that a file past a limit is refused before the rest of it is read. */
  private parse(): unknown {
    const file: unknown[] = [];
    /** The lists and objects that have not been closed, and the key that is being read in each. */
    const open: (Container | unknown[])[] = [file];
    const keys: (string | number)[] = [0];
    let count = 0;
    const add = (value: unknown, offset: number): void => {
      const depth = open.length - 1;
      const holder = open[depth];
      if (Array.isArray(holder)) keys[depth] = holder.push(value) - 1;
      else holder[keys[depth]] = value;
      if (depth > DEEPEST) throw this.errorAt(offset, "nested too deeply");
      if (keys[depth] === LONGEST_LIST)
        throw this.errorAt(
          offset,
          `${placeOf(keys.slice(1, depth))} is past the limit of ${LONGEST_LIST} entries`,
        );
      if (++count > MOST_VALUES)
        throw this.errorAt(
          offset,
          `the file is past the limit of ${MOST_VALUES.toLocaleString("en")} values`,
        );
    };
    const begin = (container: Container | unknown[], offset: number): void => {
      add(container, offset);
      open.push(container);
    };
    visit(
      this.text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onLiteralValue: add,
        onObjectProperty: (key, offset) => {
          const depth = open.length - 1;
          if (RESERVED_KEYS.includes(key))
            throw this.errorAt(offset, `${quote(key)} is a reserved word: choose another name`);
          // JSON lets the last of two equal keys win in silence, which would lose what the first one holds.
          if (Object.hasOwn(open[depth], key)) throw this.errorAt(offset, `${quote(key)} is given twice`);
          keys[depth] = key;
        },
        onError: (error, offset, length) => {
          const curly = this.text.slice(offset, offset + length).search(CURLY_QUOTE);
          if (curly >= 0)
            throw this.errorAt(
              offset + curly,
              `${this.text[offset + curly]} is a curly quote, as word processors write: JSON needs the straight one, "`,
            );
          const cause = printParseErrorCode(error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
          const isCutShort = offset >= this.text.trimEnd().length;
          throw this.errorAt(offset, isCutShort ? "the file ends too soon" : `not JSON: ${cause}`);
        },
      },
      DIALECT,
    );
    return file[0];
  }
}

function placeOf(path: Path): string {
  const keys = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key.slice(0, LONGEST_QUOTE)}`));
  return keys.join("").replace(/^\./, "") || "the file";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text: save it with that encoding", { cause });
  }
}

function causeOf({ type, expected, input, received, message, path }: v.BaseIssue<unknown>): string {
  if (expected === "never")
    return type === "strict_tuple" ? "is one number too many" : "is not a known field";
  if (input === undefined || (path?.at(-1)?.value === undefined && path)) return "is missing";
  const given = typeof input === "string" ? quote(input) : received.toLowerCase();
  const choices = expected?.replace(/[()]/g, "").replaceAll(" | ", ", ");
  if (type === "picklist" || type === "variant") return `is ${given}, but must be one of ${choices}`;
  if (!message.startsWith("Invalid")) return message;
  return `must be ${WORDS[expected ?? ""] ?? expected}, not ${given}`;
}

const WORDS: Readonly<Record<string, string>> = {
  Object: "{ ... }",
  boolean: "true or false",
  number: "a number",
  string: "text",
};
