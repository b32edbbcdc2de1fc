/** A player's terrain on the disk: a terrain's folder, a zip of one, or a height map. */
import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { type NamedBytes, nameKey, naming } from "../content/file-kinds.ts";
import { unpack } from "../content/importing/archive.ts";
import { Draft } from "../content/importing/draft.ts";
import { readGround } from "../content/places/atlas.ts";
import { middleSquare, SurveyReader, surveyAtlas } from "../content/places/survey-atlas.ts";
import { writePlace } from "../content/places/write-place.ts";
import { isSurvey } from "../content/rasters/survey.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { readMapsInNode } from "./disk.ts";
import { type FindByName, inArchive, inFolder, type Neighbour, onDisk, terrainAmong } from "./neighbours.ts";

export async function openTerrain(path: string): Promise<Terrain> {
  const files = await naming(path, () => filesOf(path));
  if (isTerrain(files)) return naming(path, () => terrainAmong(files));
  const maps = files.filter(({ kind }) => kind === "raster");
  if (maps.length === 0) throw new Error(`${path}: it holds no height map and no terrain`);
  return asSuggested(maps);
}

async function filesOf(path: string): Promise<Neighbour[]> {
  if ((await stat(path)).isDirectory()) return inFolder(path);
  const file = onDisk(path);
  if (file.kind === "description") return inFolder(dirname(path));
  return file.kind === "archive" ? inArchive(path, unpack(await file.read())) : [file];
}

function isTerrain(files: readonly Neighbour[]): boolean {
  return files.some(({ kind }) => kind === "description");
}

/** The terrain of that name among a mission's neighbours, if there is one. */
export async function ownTerrain(
  name: string,
  find: FindByName,
  neighbours: readonly Neighbour[],
): Promise<Terrain | null> {
  for (const { path } of find(name, "folder")) {
    const files = await inFolder(path);
    if (isTerrain(files)) return naming(path, () => terrainAmong(files));
  }
  const maps = find(name, "raster");
  if (maps.length > 0) return asSuggested(maps);
  // Files from a zip have lost their folder, so the terrain's own name is compared.
  const loose = isTerrain(neighbours) ? await terrainAmong(neighbours) : null;
  return loose && nameKey(loose.name) === nameKey(name) ? loose : null;
}

/** The terrain that the game makes if the player changes nothing. Of a large survey, that is the square in its middle. */
async function asSuggested(maps: readonly Neighbour[]): Promise<Terrain> {
  const files = await Promise.all(maps.map(({ path, open }) => naming(path, open)));
  const {
    names: [name],
    heights,
    colours,
  } = await readMapsInNode(files);
  const write = async (): Promise<NamedBytes[]> => {
    if (isSurvey(heights)) {
      const atlas = surveyAtlas(heights, new SurveyReader(heights).read);
      return writePlace(await readGround(atlas, middleSquare(heights, atlas)), name, {});
    }
    if (heights.doubt)
      throw new Error(`${heights.doubt}. Drop it on the game, and give its type and width there`);
    const draft = new Draft(heights, colours);
    return draft.write(name, draft.offer().choices);
  };
  return naming(name, async () => terrainAmong(inArchive(name, await write())));
}
