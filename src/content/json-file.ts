/** Reads JSON as people write it, comments and trailing commas included, and reports a mistake by its line and column. */
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import * as v from "valibot";

export type Path = readonly (string | number)[];

/** A mistake in what a file says, found at `path`. */
export interface Fault {
  readonly path: Path;
  readonly cause: string;
}

const LONGEST_QUOTE = 40;
const DEEPEST = 16;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

export class JsonFile {
  private readonly root: Node;
  private readonly text: string;

  /** Throws unless the file is well formed. */
  constructor(source: string | Uint8Array) {
    const text = typeof source === "string" ? source : decode(source);
    this.text = text;
    const errors: ParseError[] = [];
    const root = parse(text, errors);
    if (errors.length > 0 || !root) {
      const { offset, error } = errors[0];
      const cause = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      throw this.errorAt(
        offset,
        offset >= text.trimEnd().length ? "the file ends too soon" : `not JSON: ${cause}`,
      );
    }
    this.root = root;
    this.refuseTwins(root, 0);
  }

  /** The value at the top of the file under a key, unchecked. */
  peek(key: string): unknown {
    return findNodeAtLocation(this.root, [key])?.value;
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
    const place = path.map((key) =>
      typeof key === "number" ? `[${key}]` : `.${key.slice(0, LONGEST_QUOTE)}`,
    );
    return this.errorAt(node.offset, `${place.join("").slice(1) || "the file"} ${cause}`);
  }

  private errorAt(offset: number, cause: string): Error {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return new Error(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${cause}`);
  }

  /** JSON lets the last of two equal keys win in silence, which would lose what the first one holds. */
  private refuseTwins({ type, offset, children = [] }: Node, depth: number): void {
    if (depth > DEEPEST) throw this.errorAt(offset, "nested too deeply");
    const keys = new Set<string>();
    for (const child of children) {
      const key = type === "object" ? child.children?.[0].value : undefined;
      if (key !== undefined && keys.has(key))
        throw this.errorAt(child.offset, `${quote(key)} is given twice`);
      keys.add(key);
      this.refuseTwins(child, depth + 1);
    }
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text: save it with that encoding", { cause });
  }
}

function parse(text: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { allowTrailingComma: true });
  } catch (cause) {
    // The parser recurses, so thousands of brackets overflow its stack.
    throw new Error("nested too deeply", { cause });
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
  string: "text",
};
