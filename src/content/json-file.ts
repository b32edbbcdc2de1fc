/** Reads JSON as people write it, comments and trailing commas included, and reports a mistake by its line and column. */
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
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
/** The validator passes over keys with these names, and would lose what they hold without a word. */
const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];
const DIALECT = { allowTrailingComma: true } as const;

export class JsonFile {
  private readonly root: Node;
  private readonly text: string;

  /** Throws unless the file is well formed. */
  constructor(source: string | Uint8Array) {
    this.text = typeof source === "string" ? source : decode(source);
    this.survey();
    this.root = parseTree(this.text, [], DIALECT) as Node;
  }

  /** Call first, or a newer file would be blamed for fields that this release does not know. */
  refuseNewerThan(newest: number): void {
    const version = findNodeAtLocation(this.root, ["version"])?.value;
    if (typeof version === "number" && version > newest)
      throw this.error({ path: ["version"], cause: `is ${version}: this file needs a newer Ridgeline` });
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, getNodeValue(this.root));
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
    let node: Node | undefined;
    for (let depth = path.length; !node; depth--) node = findNodeAtLocation(this.root, path.slice(0, depth));
    return this.errorAt(node.offset, `${placeOf(path)} ${cause}`);
  }

  private errorAt(offset: number, cause: string): Error {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return new Error(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${cause}`);
  }

  /** One pass that builds nothing, so that a file past a limit is refused before the rest of it is read. */
  private survey(): void {
    const open: Set<string>[] = [];
    const onValue = (offset: number, pathOf: () => Path): void => {
      const path = pathOf();
      if (path.length > DEEPEST) throw this.errorAt(offset, "nested too deeply");
      if (path.at(-1) === LONGEST_LIST)
        throw this.errorAt(
          offset,
          `${placeOf(path.slice(0, -1))} is past the limit of ${LONGEST_LIST} entries`,
        );
    };
    visit(
      this.text,
      {
        onObjectBegin: (offset, _length, _line, _column, pathOf) => {
          onValue(offset, pathOf);
          open.push(new Set());
        },
        onObjectEnd: () => open.pop(),
        onObjectProperty: (key, offset) => {
          if (RESERVED_KEYS.includes(key))
            throw this.errorAt(offset, `${quote(key)} is a reserved word: choose another name`);
          // JSON lets the last of two equal keys win in silence, which would lose what the first one holds.
          if (open.at(-1)?.has(key)) throw this.errorAt(offset, `${quote(key)} is given twice`);
          open.at(-1)?.add(key);
        },
        onArrayBegin: (offset, _length, _line, _column, pathOf) => onValue(offset, pathOf),
        onLiteralValue: (_value, offset, _length, _line, _column, pathOf) => onValue(offset, pathOf),
        onError: (error, offset) => {
          const cause = printParseErrorCode(error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
          const isCutShort = offset >= this.text.trimEnd().length;
          throw this.errorAt(offset, isCutShort ? "the file ends too soon" : `not JSON: ${cause}`);
        },
      },
      DIALECT,
    );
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
