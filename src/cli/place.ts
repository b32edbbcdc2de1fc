/** `ridgeline place`: fetches a real place, and writes the zip that the game would share. */
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packTerrain } from "../content/importing/archive.ts";
import { readGround } from "../content/places/atlas.ts";
import { SEARCH_CREDIT } from "../content/places/credit.ts";
import { Earth, squareOf } from "../content/places/earth.ts";
import { findPlaces } from "../content/places/search.ts";
import { SUGGESTIONS } from "../content/places/suggestions.ts";
import { queryFor } from "../content/places/where.ts";
import { writePlace } from "../content/places/write-place.ts";
import { serversIn } from "../content/servers.ts";
import type { PlaceCall } from "./call.ts";
import { printFailure, printResult } from "./output.ts";

/** `game` is the folder of the built game, whose servers are the default. Returns whether the zip was written. */
export async function place(game: string, call: PlaceCall): Promise<boolean> {
  const { where, path, wantsJson } = call;
  try {
    const { tiles, search } = {
      ...serversIn(await readFile(join(game, "index.html"), "utf8")),
      ...call.servers,
    };
    if (!tiles) throw new Error("Real places are switched off. Name a server with --tiles.");
    const [found, ...others] = await findPlaces(where, search, {});
    const { name, region } = found;
    const square = { ...squareOf(found), kilometres: call.kilometres ?? found.kilometres };
    const earth = new Earth(tiles);
    const origin = earth.originOf(square);
    await writeFile(
      path,
      packTerrain(name, writePlace(await readGround(earth, square), name, origin), origin.credit),
    );
    const lines = [
      `${path}: ${[name, region].filter(Boolean).join(", ")}, ${square.kilometres} km across`,
      `  in the game: ?${queryFor(origin.place, name)}`,
      ...others.map(
        (other) => `  also found: ${other.name}, ${other.region} (${other.latitude},${other.longitude})`,
      ),
      `  ${origin.credit[0]}`,
      ...(region && !SUGGESTIONS.includes(found) ? [`  ${SEARCH_CREDIT}`] : []),
    ];
    printResult(wantsJson, { file: path, name, ...origin.place }, ...lines);
    return true;
  } catch (error) {
    printFailure(wantsJson, path, error, "ridgeline");
    return false;
  }
}
