/** TrenchBroom's layers and groups are entities, and their members name them by id. */
import type { MapEntity } from "./parse-map.ts";

/** It has no id of its own: its settings are worldspawn's. */
const DEFAULT_LAYER = "";

/** The layers that are marked "omit from export", and everything in them, however deeply grouped. */
export function omittedEntities(entities: readonly MapEntity[]): Set<MapEntity> {
  const members = new Map<string | undefined, MapEntity[]>();
  for (const entity of entities) {
    const { properties } = entity;
    if (properties.get("_tb_type") === "_tb_layer") continue;
    const parent = properties.get("_tb_group") ?? properties.get("_tb_layer") ?? DEFAULT_LAYER;
    if (!members.has(parent)) members.set(parent, []);
    members.get(parent)?.push(entity);
  }
  const omitted = new Set(
    entities.filter(({ properties }) => properties.get("_tb_layer_omit_from_export") === "1"),
  );
  // A set's iterator also visits what is added on the way.
  for (const { properties } of omitted) {
    const id = properties.get("classname") === "worldspawn" ? DEFAULT_LAYER : properties.get("_tb_id");
    for (const member of members.get(id) ?? []) omitted.add(member);
    members.delete(id);
  }
  return omitted;
}
