/** The page's address parameters: docs/reference.md lists them. */

import { MISSION_IDS, readSeed, SEEDS } from "../../content/catalogue.ts";
import { quote } from "../../content/quote.ts";

export interface Address {
  readonly mission: string | null;
  readonly seed: number | null;
  /** As it was written. Whether there is such a terrain is known only once the imports have been listed. */
  readonly terrain?: string;
  /** As they were written. Only Hunt and an operation of a seed are flown over a place. */
  readonly place?: { readonly where: string; readonly name: string };
  /** All the parameters, if `operation` is among them. app/operation/link.ts reads them. */
  readonly operation?: URLSearchParams;
  /** The whole fragment, if it holds a mission. */
  readonly missionLink?: string;
  /** The whole fragment, if it is an invitation. */
  readonly invitation?: string;
  /** Open the flight to friends. */
  readonly invite: boolean;
  readonly autopilot: boolean;
  readonly probe: boolean;
  /** What is wrong with it, in words for the title screen. No mission starts by itself then. */
  readonly problems: readonly string[];
}

export function readAddress(search: string, fragment = ""): Address {
  const parameters = new URLSearchParams(search);
  const mission = parameters.get("mission")?.trim() ?? null;
  const seed = parameters.get("seed")?.trim() ?? null;
  const problems: string[] = [];
  if (mission !== null && !MISSION_IDS.some((id) => id === mission.toLowerCase())) {
    problems.push(`There is no mission called ${quote(mission)}. Try: ${MISSION_IDS.join(", ")}.`);
  }
  if (seed !== null && readSeed(seed) === null)
    problems.push(`The seed must be a whole number from 0 to ${SEEDS - 1}, not ${quote(seed)}.`);
  const where = parameters.get("place");
  const takesPlace =
    (mission ?? "hunt").toLowerCase() === "hunt" && !/daily/i.test(parameters.get("operation") ?? "");
  return {
    place: where !== null && takesPlace ? { where, name: parameters.get("name") ?? "" } : undefined,
    mission: problems.length > 0 ? null : (mission?.toLowerCase() ?? null),
    seed: readSeed(seed ?? ""),
    terrain: parameters.get("terrain")?.trim(),
    operation: parameters.has("operation") ? parameters : undefined,
    missionLink: fragment.startsWith("#mission=") ? fragment : undefined,
    invitation: fragment.startsWith("#join=") ? fragment : undefined,
    invite: parameters.has("invite"),
    autopilot: parameters.has("autopilot"),
    probe: parameters.has("probe"),
    problems,
  };
}
