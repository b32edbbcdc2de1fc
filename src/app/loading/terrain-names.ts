import { shippedTerrainId, TERRAIN_IDS } from "../../content/catalogue.ts";
import { quote } from "../../content/quote.ts";
import { type Library, OWN } from "../../storage/library.ts";

const SHIPPED_NAMES = import.meta.glob<string>("./*/terrain.json", {
  base: "../../../maps",
  import: "name",
  eager: true,
});
/** The title's chooser is sure to show this many letters, and cuts a name that is much longer. */
const LETTERS_SHOWN = 10;
/** A name that loses its start keeps this many letters before the one that tells it apart. */
const LETTERS_BEFORE = 4;

export function shippedTerrainName(id: string): string {
  return SHIPPED_NAMES[`./${id}/terrain.json`] ?? id;
}

/** Elevation tiles have long names that begin alike, so such a name is shown from where it differs. */
function tellingPart(name: string, names: readonly string[]): string {
  const letters = [...name];
  const sharedWith = (other: string): number => {
    const others = [...other];
    return [...letters, ""].findIndex((letter, at) => letter !== others[at]);
  };
  const differences = names
    .filter((other) => other !== name)
    .map(sharedWith)
    .filter((at) => at >= LETTERS_SHOWN);
  if (differences.length === 0) return name;
  return `…${letters.slice(Math.min(...differences) - LETTERS_BEFORE).join("")}`;
}

/** The name of each shipped and imported terrain, by id. No terrain is fetched. */
export function terrainNames(library: Library): ReadonlyMap<string, string> {
  const imported = library.all.filter(({ kind }) => kind === "terrain");
  const names = imported.map(({ name }) => name);
  return new Map([
    ...TERRAIN_IDS.map((id) => [id, shippedTerrainName(id)] as const),
    ...imported.map(({ id, name }) => [id, tellingPart(name, names)] as const),
  ]);
}

/** The terrain that an address means, by its id or by an import's name. */
export function findTerrain(library: Library, text: string): { id: string } | { problem: string } {
  const id = shippedTerrainId(text) ?? (library.terrain(text) ?? library.find("terrain", text))?.id;
  if (id) return { id };
  if (text.startsWith(OWN))
    return {
      problem:
        "This link needs a terrain that its sender imported. Ask for its file, and drop it on the game.",
    };
  return { problem: `There is no terrain called ${quote(text)}. Try: ${TERRAIN_IDS.join(", ")}.` };
}
