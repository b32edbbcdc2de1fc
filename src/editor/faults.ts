/** All that is wrong with a mission, in the player's words, each with its place on the map if it has one. */
import * as v from "valibot";
import type { Fault, Path } from "../content/json-file.ts";
import { namingFaults } from "../content/mission-names.ts";
import { faultsOnGround } from "../content/mission-places.ts";
import { sizeWarnings } from "../content/mission-size.ts";
import type { Assets } from "../game/spec/flight-spec.ts";
import { type MissionFile, MissionSchema } from "../game/spec/mission-format.ts";
import { type Handle, handlesOf, keyOf, nameAt } from "./handles.ts";
import { groupsOfObjectives, isAtTheEnd } from "./names.ts";
import { labelOf } from "./sentences.ts";

export interface Finding {
  readonly path: Path;
  readonly words: string;
  readonly handle?: Handle;
  /** It can be flown all the same. */
  readonly isWarning: boolean;
}

/** `ground` has the mission's yards and scenery on it already. */
export function findFaults(file: MissionFile, ground: Assets): Finding[] {
  const byKey = new Map(handlesOf(file).map((handle) => [handle.key, handle]));
  const found = new Map<string, Finding>();
  const note = (faults: Iterable<Fault>, isWarning: boolean): void => {
    for (const { path, cause } of faults) {
      if (found.has(keyOf(path))) continue;
      const handle = path.map((_, depth) => byKey.get(keyOf(path.slice(0, depth + 1)))).findLast(Boolean);
      found.set(keyOf(path), { path, words: wordsFor(file, path, cause), handle, isWarning });
    }
  };
  note(shapeFaults(file), false);
  note(namingFaults(file), false);
  note(faultsOnGround(file, ground), false);
  note([...sizeWarnings(file), ...idleFaults(file)], true);
  return [...found.values()];
}

function wordsFor(file: MissionFile, path: Path, cause: string): string {
  if (keyOf(path) === keyOf(["objectives"]) && file.objectives.length === 0)
    return "The mission needs an objective.";
  const gone = cause.match(/^is (".+"), but no (?:unit|objective) has/)?.[1];
  if (gone) return `${nameAt(file, path)} names ${gone}, which is no longer there. Choose another.`;
  const key = path.findLast((part, depth) => typeof part === "string" && (depth > 1 || path.length === 1));
  const about =
    key === undefined || key === "points"
      ? ""
      : `${path.includes("radio") ? "radio " : ""}${labelOf(String(key)).label} `;
  return `${nameAt(file, path)}${about ? ":" : ""} ${about}${cause.replace(/^is an? [\w-]+ placed/, "stands").replace(/^begins a leg that /, "")}.`;
}

function shapeFaults(file: MissionFile): Fault[] {
  return (v.safeParse(MissionSchema, file).issues ?? []).map(({ path = [], type, input, message }) => ({
    path: path.map(({ key }) => key as string | number),
    cause: type === "min_length" && (input as string).length === 0 ? "is empty" : message,
  }));
}

/** Reserves and triggers that are valid but have no effect. */
function* idleFaults(file: MissionFile): Generator<Fault> {
  const { units, triggers } = file;
  const sent = new Set<string | undefined>([
    ...triggers.flatMap(({ send }) => send),
    ...groupsOfObjectives(file),
  ]);
  for (const [index, { group, reserve, parked }] of units.entries()) {
    if (!reserve || parked || sent.has(group)) continue;
    sent.add(group);
    yield { path: ["units", index], cause: "is in reserve, and no trigger sends it in" };
  }
  for (const [index, { when, send }] of triggers.entries())
    if (send.length > 0 && isAtTheEnd(file, when))
      yield {
        path: ["triggers", index],
        cause: "sends its group in just as the mission is won. Add an objective after that",
      };
  for (const [index, { send, alert, radio, wind }] of triggers.entries())
    if (send.length + alert.length + radio.length === 0 && !wind)
      yield { path: ["triggers", index], cause: "does nothing yet. Send in a group, or add a radio line" };
}
