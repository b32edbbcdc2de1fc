/** The names of a mission's groups, routes and objectives, and everything that refers to them. */
import type { Path } from "../content/json-file.ts";
import { type Field, MISSION_FIELD, valueAt, walk } from "../content/schema-fields.ts";
import type { MissionFile, Named, TriggerEntry } from "../game/spec/mission-format.ts";
import { UNITS, type UnitKind } from "../game/tables/unit-table.ts";

export type Own = Extract<Named, "group" | "route" | "objective">;

export interface Reference {
  readonly path: Path;
  readonly field: Field;
  readonly name: string;
}

export function namesIn({ units, routes, objectives }: MissionFile, what: Own): string[] {
  if (what === "route") return Object.keys(routes);
  const names = what === "group" ? units.map(({ group }) => group) : objectives.map(({ id }) => id);
  return [...new Set(names)].filter((name) => name !== undefined);
}

/** The name, numbered if need be. */
export function freeName(file: MissionFile, what: Own, wanted: string): string {
  const taken = namesIn(file, what);
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  return name;
}

/** "tanks", "lorries". */
export function groupNameFor(kind: UnitKind): string {
  const { label, role, boss, isBoss } = UNITS[kind];
  const name = label.toLowerCase();
  const isOne =
    role === "building" || role === "pad" || role === "goods" || boss || isBoss || kind === "wingman";
  return isOne ? name : `${name.replace(/y$/, "ie")}s`;
}

export function referencesIn(file: MissionFile, what: Own): Reference[] {
  const references: Reference[] = [];
  walk(MISSION_FIELD, file, (field, name, path) => {
    if (field.kind === "text" && field.names === what)
      references.push({ path: [...path], field, name: name as string });
  });
  return references;
}

/** With undefined, the field is left out. */
export function setValue(file: MissionFile, path: Path, value: unknown): void {
  const holder = valueAt(file, path.slice(0, -1)) as Record<string | number, unknown>;
  const key = path[path.length - 1];
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

export function renameReferences(file: MissionFile, what: Own, from: string, to: string): void {
  for (const { path, name } of referencesIn(file, what)) if (name === from) setValue(file, path, to);
}

/** The group of a unit, which is given one if it has none. */
export function ensureGroup(file: MissionFile, index: number): string {
  const unit = file.units[index];
  unit.group ??= freeName(file, "group", groupNameFor(unit.kind));
  return unit.group;
}

export function ensureObjectiveId(file: MissionFile, index: number): string {
  const objective = file.objectives[index];
  objective.id ??= freeName(file, "objective", objective.type);
  return objective.id;
}

export function groupsOfObjectives({ objectives }: MissionFile): string[] {
  return objectives.flatMap((each) => [
    ...("groups" in each ? each.groups : []),
    ...("against" in each ? each.against : []),
  ]);
}

/** Whether the mission is won at the very moment that this happens. */
export function isAtTheEnd({ objectives }: MissionFile, when: TriggerEntry["when"]): boolean {
  const last = objectives.at(-1);
  if (when.type === "done") return when.objective === last?.id;
  const isWhole = when.type === "destroyed" && when.count === undefined;
  return (
    isWhole && (last?.type === "destroy" || last?.type === "intercept") && last.groups.join() === when.group
  );
}
