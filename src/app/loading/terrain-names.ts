import { TERRAIN_IDS } from "../../content/catalogue.ts";
import { type Library, OWN } from "../../storage/library.ts";

const SHIPPED_NAMES = import.meta.glob<string>("./*/terrain.json", {
  base: "../../../maps",
  import: "name",
  eager: true,
});

/** The name of each shipped and imported terrain, by id. No terrain is fetched. */
export function terrainNames(library: Library): ReadonlyMap<string, string> {
  const imported = library.all.filter(({ kind }) => kind === "terrain");
  return new Map([
    ...TERRAIN_IDS.map((id) => [id, SHIPPED_NAMES[`./${id}/terrain.json`] ?? id] as const),
    ...imported.map(({ name }) => [OWN + name, name] as const),
  ]);
}
