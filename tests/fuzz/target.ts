/** A parser under test, and the rule that it must keep: a sane result, or a refusal in the project's own words. */
import assert from "node:assert";
import { readFileSync } from "node:fs";
import type fc from "fast-check";
import { MapError } from "../../src/models/map-error.ts";

export interface Target {
  readonly inputs: fc.Arbitrary<Uint8Array>;
  /** Throws the parser's refusal, or fails an assertion about what it made. */
  read(input: Uint8Array): unknown;
}

/** By name. Each is made only when it is run. */
export type Targets = Readonly<Record<string, () => Target | Promise<Target>>>;

const LONGEST_REFUSAL = 1000;

/** `path` is from the project's root. */
export function textOf(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

export function decoded(input: Uint8Array): string {
  return new TextDecoder().decode(input);
}

export function assertFinite(value: unknown, path = "it"): void {
  if (typeof value === "number") assert(Number.isFinite(value), `${path} is ${value}`);
  else if (typeof value === "object" && value !== null)
    for (const [key, part] of Object.entries(value)) assertFinite(part, `${path}.${key}`);
}

/** An error that only repeats an engine's, with a file's name before it, is no refusal. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof MapError || (error instanceof Error && error.constructor === Error))) return false;
  const { message, cause } = error;
  if (message.length > LONGEST_REFUSAL) return false;
  return cause instanceof Error && message.includes(cause.message) ? isRefusal(cause) : true;
}

/** Rejects if the parser breaks the rule. */
export async function attempt(target: Target, input: Uint8Array): Promise<"accepted" | "refused"> {
  try {
    await target.read(input);
    return "accepted";
  } catch (error) {
    if (isRefusal(error)) return "refused";
    throw error;
  }
}
