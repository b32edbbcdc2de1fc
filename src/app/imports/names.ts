/** What imports are called, and which of them a mission means by the names in its file. */
import { shippedTerrainId } from "../../content/catalogue.ts";
import { nameKey } from "../../content/file-kinds.ts";
import { readMission } from "../../content/mission-file.ts";
import { type MissionFile, modelsOf } from "../../game/spec/mission-format.ts";
import type { Alias, Import, Library } from "../../storage/library.ts";

type Kind = Import["kind"];

/** The longest name that a mission file can refer to, any numeric suffix included. */
const LONGEST_NAME = 60;

export function nameFrom(text: string, ending = ""): string {
  const start = [...text.trim()].slice(0, LONGEST_NAME - ending.length).join("");
  return (start.trim() || "unnamed") + ending;
}

/** An import of a shipped terrain's name would move every mission that is set there. */
export function isReserved(kind: Kind, name: string): boolean {
  return kind === "terrain" && shippedTerrainId(name) !== undefined;
}

/** The name, numbered if need be. */
export function freeName(library: Library, kind: Kind, name: string): string {
  let free = name;
  for (let count = 2; isReserved(kind, free) || library.find(kind, free); count++)
    free = nameFrom(name, `-${count}`);
  return free;
}

/** The terrain and then the models that a mission names, each with its name in the library. The last alias wins. */
export function needsOf(file: MissionFile, aliases: readonly Alias[]): Alias[] {
  const need = (kind: Kind, written: string): Alias => {
    const alias = aliases.findLast(
      (other) => other.kind === kind && nameKey(other.written) === nameKey(written),
    );
    return { kind, written, name: alias?.name ?? written };
  };
  return [need("terrain", file.terrain), ...[...modelsOf(file)].map((name) => need("model", name))];
}

/** What a mission's entry says of the imports that it needs. */
export function linked(file: MissionFile, aliases: readonly Alias[]): Pick<Import, "summary" | "aliases"> {
  const needs = needsOf(file, aliases);
  return {
    summary: `${file.title}, on ${needs[0].name}`,
    aliases: needs.filter(({ written, name }) => nameKey(written) !== nameKey(name)),
  };
}

export interface Dependant {
  readonly mission: Import;
  /** The same mission, for when what it needs has this name. */
  following(name: string): Import;
}

/** The imported missions that need this import. */
export async function dependantsOf(library: Library, { kind, name }: Import): Promise<Dependant[]> {
  const dependants: Dependant[] = [];
  for (const mission of library.all.filter((entry) => entry.kind === "mission")) {
    // One that cannot be read needs nothing, and its own page says why.
    const file = await mission.sources[0].blob
      .arrayBuffer()
      .then((bytes) => readMission(new Uint8Array(bytes)).file)
      .catch(() => null);
    if (!file) continue;
    const needs = needsOf(file, mission.aliases);
    const uses = needs.filter((need) => need.kind === kind && nameKey(need.name) === nameKey(name));
    const following = (name: string): Import => ({
      ...mission,
      ...linked(file, [...needs, ...uses.map((use) => ({ ...use, name }))]),
    });
    if (uses.length > 0) dependants.push({ mission, following });
  }
  return dependants;
}
