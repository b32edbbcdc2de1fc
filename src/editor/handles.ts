/** Everything in a mission that has a place, and so can be seen on the map, selected and dragged. */

import type { Path } from "../content/json-file.ts";
import { type Field, MISSION_FIELD, resolved, valueAt } from "../content/schema-fields.ts";
import type { MissionFile, UnitEntry } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { shortest } from "../math/wrap.ts";
import { inWorld } from "../operation/sorties/draft.ts";

export interface Handle extends Site {
  readonly path: Path;
  readonly key: string;
  /** The field of the mission that it is under. */
  readonly list: keyof MissionFile;
  readonly headingDegrees?: number;
  readonly radiusMetres?: number;
  readonly unit?: UnitEntry;
  /** It is a pair of numbers, as in a route. */
  readonly isPoint: boolean;
}

const handlesByFile = new WeakMap<MissionFile, readonly Handle[]>();

export function keyOf(path: Path): string {
  return JSON.stringify(path);
}

export function hasPlace(field: Field): boolean {
  return field.kind === "point" || (field.kind === "object" && "x" in field.entries && "z" in field.entries);
}

export function handlesOf(file: MissionFile): readonly Handle[] {
  const handles = handlesByFile.get(file) ?? [...handlesIn(MISSION_FIELD, file, [])];
  handlesByFile.set(file, handles);
  return handles;
}

function* handlesIn(declared: Field, value: unknown, path: Path): Generator<Handle> {
  const field = resolved(declared, value);
  const list = path[0] as Handle["list"];
  if (field.kind === "point") {
    const [x, z] = value as [number, number];
    yield { path, key: keyOf(path), list, x, z, isPoint: true };
  } else if (hasPlace(field)) {
    const { x, z, headingDegrees, radiusMetres } = value as Handle;
    const unit = list === "units" ? (value as UnitEntry) : undefined;
    yield { path, key: keyOf(path), list, x, z, headingDegrees, radiusMetres, unit, isPoint: false };
    if (unit) return;
  }
  if (field.kind !== "object" && field.kind !== "list" && field.kind !== "record") return;
  for (const [key, part] of Object.entries(value as object))
    if (typeof part === "object")
      yield* handlesIn(field.kind === "object" ? field.entries[key] : field.item, part, [
        ...path,
        field.kind === "list" ? Number(key) : key,
      ]);
}

export function setPlace(file: MissionFile, path: Path, site: Site): void {
  const { x, z } = inWorld(site);
  const value = valueAt(file, path) as object;
  Object.assign(value, Array.isArray(value) ? [x, z] : { x, z });
}

export function middleOf(sites: readonly Site[]): Site {
  const mean = (axis: keyof Site): number =>
    sites[0][axis] +
    sites.reduce((sum, site) => sum + shortest(site[axis] - sites[0][axis]), 0) / sites.length;
  return { x: mean("x"), z: mean("z") };
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, depth) => path[depth] === key);
}

/** What the player would call the thing that a path leads into. */
export function nameAt(file: MissionFile, [list, key, ...rest]: Path): string {
  const number = Number(key) + 1;
  switch (list) {
    case "units": {
      const { kind, group, label: own } = file.units[number - 1];
      const label = own ?? UNITS[kind].label;
      return group ? `${label} of “${group}”` : label;
    }
    case "scenery":
      return sentenceCase(file.scenery[number - 1]?.model ?? list);
    case "routes":
      return `Route “${key}”`;
    case "objectives":
      return rest[0] === "gates" && rest.length > 1 ? `Gate ${Number(rest[1]) + 1}` : `Objective ${number}`;
    case "triggers":
      return `Trigger ${number}`;
    case "yards":
    case "craters":
      return sentenceCase(list.slice(0, -1));
    default:
      return list === "start" ? "Your start" : "The mission";
  }
}

export function sentenceCase(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("-", " ");
}
