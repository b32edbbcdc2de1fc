/** The player's best run of each race, by the fingerprint of its mission. */
import { type Ghost, GhostSchema } from "../content/sharing/ghost.ts";
import { type ById, byId, mergeTables, table } from "./by-id.ts";
import { fields, type SaveFormat } from "./save-format.ts";

function faster(a: Ghost, b: Ghost): Ghost {
  if (a.seconds !== b.seconds) return a.seconds < b.seconds ? a : b;
  return JSON.stringify(a) < JSON.stringify(b) ? a : b;
}

export const GHOSTS: SaveFormat<{ readonly ghosts: ById<Ghost> }> = {
  name: "ghosts",
  version: 1,
  schema: fields({ ghosts: table(GhostSchema) }),
  empty: { ghosts: byId([]) },
  merge: (a, b) => ({ ghosts: mergeTables(a.ghosts, b.ghosts, faster) }),
};
