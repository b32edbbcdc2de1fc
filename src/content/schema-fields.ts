/** The mission's schema as a plain tree of fields, for code that must work on whatever the format holds. */
import * as v from "valibot";
import {
  type MissionFile,
  type MissionInput,
  MissionSchema,
  type Named,
} from "../game/spec/mission-format.ts";
import type { Path } from "./json-file.ts";

interface Common {
  readonly about: string;
  readonly isOptional: boolean;
  /** What it is when it is left out. */
  readonly fallback: unknown;
  /** Of a number, or of the length of a text or a list. */
  readonly least: number;
  readonly most: number;
}

export interface ObjectField extends Common {
  readonly kind: "object";
  readonly entries: Readonly<Record<string, Field>>;
}

export type Field =
  | ObjectField
  | (Common &
      (
        | { readonly kind: "text"; readonly names?: Named }
        | { readonly kind: "number"; readonly isWhole: boolean }
        | { readonly kind: "flag" | "point" }
        | { readonly kind: "choice"; readonly options: readonly string[] }
        | { readonly kind: "constant"; readonly value: unknown }
        | { readonly kind: "list" | "record"; readonly item: Field }
        /** By the value of their `type`. */
        | { readonly kind: "variant"; readonly options: Readonly<Record<string, ObjectField>> }
      ));

/** The properties that valibot's schemas and actions have between them. */
interface Part {
  readonly type: string;
  readonly pipe?: readonly Part[];
  readonly wrapped: Part;
  readonly item: Part;
  readonly value: Part;
  readonly entries: Readonly<Record<string, Part>>;
  readonly options: readonly never[];
  readonly literal: string;
  readonly requirement: number;
  readonly description: string;
  readonly metadata: { readonly names?: Named };
}

function actionsOf({ pipe }: Part): Part[] {
  return pipe ? [...actionsOf(pipe[0]), ...pipe.slice(1)] : [];
}

function fieldOf(part: Part): Field {
  if (part.type === "optional")
    return {
      ...fieldOf(part.wrapped),
      isOptional: true,
      fallback: v.parse(part as unknown as v.GenericSchema, undefined),
    };
  const action = (...types: string[]): Part | undefined =>
    actionsOf(part).findLast(({ type }) => types.includes(type));
  const common: Common = {
    about: action("description")?.description ?? "",
    isOptional: false,
    fallback: undefined,
    least: action("min_value", "min_length")?.requirement ?? 0,
    most: action("max_value", "max_length")?.requirement ?? Infinity,
  };
  switch (part.type) {
    case "string":
      return { ...common, kind: "text", names: action("metadata")?.metadata.names };
    case "number":
      return { ...common, kind: "number", isWhole: action("integer") !== undefined };
    case "boolean":
      return { ...common, kind: "flag" };
    case "strict_tuple":
      return { ...common, kind: "point" };
    case "picklist":
      return { ...common, kind: "choice", options: part.options };
    case "literal":
      return { ...common, kind: "constant", value: part.literal };
    case "array":
      return { ...common, kind: "list", item: fieldOf(part.item) };
    case "record":
      return { ...common, kind: "record", item: fieldOf(part.value) };
    case "strict_object": {
      const entries = Object.entries(part.entries).map(([key, entry]) => [key, fieldOf(entry)]);
      return { ...common, kind: "object", entries: Object.fromEntries(entries) };
    }
    case "variant": {
      const options = part.options.map((option: Part) => [option.entries.type.literal, fieldOf(option)]);
      return { ...common, kind: "variant", options: Object.fromEntries(options) };
    }
    default:
      throw new Error(`A schema of the type ${part.type} has no kind of field.`);
  }
}

export const MISSION_FIELD = fieldOf(MissionSchema as unknown as Part) as ObjectField;

/** For a variant, the option that this value is. */
export function resolved(field: Field, value: unknown): Field {
  return field.kind === "variant" ? field.options[(value as { type: string }).type] : field;
}

function childOf(field: Field, key: string | number): Field | undefined {
  if (field.kind === "object") return field.entries[key];
  return field.kind === "list" || field.kind === "record" ? field.item : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);
}

export function fieldAt(file: MissionFile, path: Path): Field | undefined {
  return path.reduce<Field | undefined>(
    (field, key, depth) => field && childOf(resolved(field, valueAt(file, path.slice(0, depth))), key),
    MISSION_FIELD,
  );
}

/** Visits a value and then all that it holds. `path` is reused, so a visitor copies what it keeps. */
export function walk(
  field: Field,
  value: unknown,
  visit: (field: Field, value: unknown, path: Path) => void,
  path: (string | number)[] = [],
): void {
  const own = resolved(field, value);
  visit(own, value, path);
  if (own.kind !== "object" && own.kind !== "list" && own.kind !== "record") return;
  for (const [key, part] of Object.entries(value as object)) {
    const child = childOf(own, key);
    if (!child || part === undefined) continue;
    path.push(own.kind === "list" ? Number(key) : key);
    walk(child, part, visit, path);
    path.pop();
  }
}

export function isDefault({ isOptional, fallback }: Field, value: unknown): boolean {
  return isOptional && (value === fallback || JSON.stringify(value) === JSON.stringify(fallback));
}

/** The mission as a person would write it: in the schema's order, with every default left out. */
export function withoutDefaults(file: MissionFile): MissionInput {
  return pruned(MISSION_FIELD, file) as MissionInput;
}

function pruned(field: Field, value: unknown): unknown {
  const own = resolved(field, value);
  const parts = value as Record<string, unknown>;
  if (own.kind === "list") return (value as unknown[]).map((item) => pruned(own.item, item));
  if (own.kind === "record")
    return Object.fromEntries(Object.entries(parts).map(([key, item]) => [key, pruned(own.item, item)]));
  if (own.kind !== "object") return value;
  const kept = Object.entries(own.entries).filter(
    ([key, entry]) => parts[key] !== undefined && !isDefault(entry, parts[key]),
  );
  return Object.fromEntries(kept.map(([key, entry]) => [key, pruned(entry, parts[key])]));
}
