/** New values for any field of the format. */

import type { Field } from "../content/schema-fields.ts";
import { fieldAt } from "../content/schema-fields.ts";
import type { MissionFile, ObjectiveEntry, TriggerEntry, UnitEntry } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { clamp } from "../math/scalar.ts";
import { inWorld } from "../operation/sorties/draft.ts";
import { ensureObjectiveId } from "./names.ts";
import { orderFor } from "./sentences.ts";

/** Starting values for the fields whose minimum would be of no use. */
const STARTING: Readonly<Partial<Record<string, unknown>>> = {
  radiusMetres: 200,
  from: "Lantern",
  gold: 60,
  silver: 70,
};

/** `given` holds values to keep, by key, and `site` is where anything with a place goes. */
export function blankOf(field: Field, site: Site, given: object = {}): unknown {
  switch (field.kind) {
    case "variant": {
      const type = "type" in given ? String(given.type) : Object.keys(field.options)[0];
      return blankOf(field.options[type], site, given);
    }
    case "object": {
      const known: Record<string, unknown> = { ...inWorld(site), ...given };
      const entries = Object.entries(field.entries).map(([key, entry]) => {
        const starting = entry.isOptional
          ? structuredClone(entry.fallback)
          : (STARTING[key] ?? blankOf(entry, site));
        const value = known[key] ?? starting;
        return [
          key,
          typeof value === "number" && entry.kind === "number"
            ? clamp(value, entry.least, entry.most)
            : value,
        ];
      });
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    case "point":
      return Object.values(inWorld(site));
    case "constant":
      return field.value;
    case "choice":
      return field.options[0];
    default:
      return { text: "", number: field.least, flag: false, list: [], record: {} }[field.kind];
  }
}

type ListName = "units" | "scenery" | "yards" | "craters" | "objectives" | "triggers";

/** Adds an entry with its defaults filled in, and returns its path. */
export function append<List extends ListName>(
  file: MissionFile,
  list: List,
  given: Partial<MissionFile[List][number]>,
  site: Site = file.start,
): [List, number] {
  const field = fieldAt(file, [list]);
  if (field?.kind === "list") (file[list] as unknown[]).push(blankOf(field.item, site, given));
  return [list, file[list].length - 1];
}

/** Returns its index. Any objective that has lost all its groups is removed first. */
export function addObjective(file: MissionFile, given: Partial<ObjectiveEntry>, site: Site): number {
  file.objectives = file.objectives.filter((each) => !("groups" in each) || each.groups.length > 0);
  const [, index] = append(file, "objectives", given, site);
  ensureObjectiveId(file, index);
  file.objectives[index].text = orderFor(file.objectives[index]);
  return index;
}

/** What a player is most likely to want done about a unit's group. */
export function objectiveFor(
  { routes }: MissionFile,
  { kind, route }: UnitEntry,
  group: string,
): Partial<ObjectiveEntry> {
  const { side, isPassenger, isLiftable, resupplies } = UNITS[kind];
  const isLeaving = route !== undefined && routes[route]?.loops === false;
  const groups = [group];
  if (isPassenger) return { type: "rescue", groups };
  if (isLiftable) return { type: "carry", groups };
  if (resupplies === "landing") return { type: "land", on: group };
  if (side) return { type: isLeaving ? "escort" : "defend", groups };
  return { type: isLeaving ? "intercept" : "destroy", groups };
}

export function triggerFor(group: string | undefined): Partial<TriggerEntry> {
  return { when: group === undefined ? { type: "start" } : { type: "destroyed", group } };
}
