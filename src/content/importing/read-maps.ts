/**
 * The map files of one drop or one zip, as the ground of one place: its tiles joined, its colour map told from its heights,
 * and what else a download holds left out.
 */
import { extensionOf, naming, stemOf } from "../file-kinds.ts";
import { checkBytes, fitsWhole, isReadByWindows } from "../limits.ts";
import type { Encoding, Picture, Raster } from "../rasters/raster.ts";
import { type BrowserDecoder, openMap } from "../rasters/read-raster.ts";
import {
  asRaster,
  asSurvey,
  isSurvey,
  join,
  type OpenMap,
  overlapOf,
  range,
  type Tile,
} from "../rasters/survey.ts";

interface NamedMap {
  readonly name: string;
  readonly map: OpenMap;
}

export interface Maps {
  /** Those of the height map, or of each of its tiles. */
  readonly names: readonly string[];
  /** A survey only if it is too large to hold. */
  readonly heights: OpenMap;
  readonly colours: Picture | null;
  readonly warnings: readonly string[];
}

/** The classic pairs are called C1W and D1, and so on. */
const COLOUR_NAME = /colou?r|texture|diffuse|albedo|satellite|^c\d+w?$/i;
const HEIGHT_NAME = /height|elev|depth|(?<![a-z])d[est]m(?![a-z])|^d\d+$/i;
/** The quality layers of ASTER, AW3D30 and Copernicus, and the small pictures that show what a download holds. */
const COMPANION_NAME =
  /[-_. ](?:num|msk|stk|qa|edm|flm|hem|wbm|acm|mask|ql(?:_\w+)?)$|(?:thumb(?:nail)?|preview|browse|quicklook)$/i;
/** What map programs work out from heights. */
const DERIVED_NAME = /shade|(?<![a-z])(?:slope|aspect|curvature|roughness|tri|tpi|hs)(?![a-z])/i;
const SURVEY_EXTENSION = /^(?:tiff?|hgt|asc|xyz)$/;
/** What a file holds counts for more than both clues in its name together. */
const CONTENT_WEIGHT = 3;
/** Maps that share more of their ground than this are layers of one tile. */
const MOST_OVERLAP = 0.5;
/** Layers are compared by this many cells a side. */
const GLANCE_CELLS = 48;

export async function readMaps(files: readonly File[], decodeInBrowser: BrowserDecoder): Promise<Maps> {
  const wanted = files.filter(({ name }) => !COMPANION_NAME.test(stemOf(name)));
  const opened = wanted.some(({ name }) => SURVEY_EXTENSION.test(extensionOf(name))) ? wanted : files;
  const allNames = opened.map(({ name }) => name).join(opened.length === 2 ? " and " : ", ");
  const held = opened.reduce((sum, { name, size }) => sum + (isReadByWindows(name) ? 0 : size), 0);
  if (opened.length > 2 && held > 0) await naming(allNames, () => checkBytes(held));
  const maps: NamedMap[] = [];
  for (const file of opened)
    maps.push({ name: file.name, map: await naming(file.name, () => openMap(file, decodeInBrowser)) });

  const colours = colourMapAmong(maps);
  const tiles = await withoutLayers(maps.filter((each) => each !== colours));
  const names = tiles.map(({ name }) => name);
  const joined = tiles.length > 1 ? await naming(allNames, () => joinMaps(tiles)) : null;
  const ground = joined ?? tiles[0].map;
  const leftOut = files
    .map(({ name }) => name)
    .filter((name) => !names.includes(name) && name !== colours?.name);
  const isHeld = fitsWhole(ground.width, ground.height);
  return {
    names,
    heights: isHeld ? await naming(names.join(", "), () => asRaster(ground)) : ground,
    colours: colours ? (colours.map as Raster).picture : null,
    warnings: [
      ...(joined ? [`Joined from ${names.length} tiles.`, ...warningsOf(surestOf(tiles))] : []),
      !!joined?.missingTiles &&
        `Tiles missing from the set: ${joined.missingTiles}. The ground there is made up from that around it.`,
      leftOut.length > 0 && `Left out, as not its heights: ${leftOut.join(", ")}.`,
    ].filter((warning) => warning !== false),
  };
}

function colourfulness({ name, map }: NamedMap): number {
  if (isSurvey(map) || !map.picture) return -Infinity;
  const stem = stemOf(name);
  return (
    CONTENT_WEIGHT * Number(map.isColourful) + Number(COLOUR_NAME.test(stem)) - Number(HEIGHT_NAME.test(stem))
  );
}

/** The one that is more like a colour map than any other. */
function colourMapAmong(maps: readonly NamedMap[]): NamedMap | undefined {
  const [first, second] = maps.toSorted((a, b) => colourfulness(b) - colourfulness(a) || 0);
  return second && colourfulness(first) > Math.max(0, colourfulness(second)) ? first : undefined;
}

/** Null unless the map holds heights and says where it lies. It is read in `encoding`, if it can be. */
function tileOf({ map }: NamedMap, encoding?: Encoding): Tile | null {
  if (!map.placement || isSurvey(map)) return map.placement && (map as Tile);
  const reading = map.readings.find((each) => each.encoding === encoding);
  return map.isColourful ? null : (asSurvey(map, reading) as Tile);
}

function warningsOf(map: OpenMap): readonly string[] {
  return isSurvey(map) ? [] : (map.warnings ?? []);
}

/** The tiles of one place share an encoding, which some show more plainly than others. */
function surestOf(tiles: readonly NamedMap[]): OpenMap {
  return (tiles.find(({ map }) => warningsOf(map).length === 0) ?? tiles[0]).map;
}

/** Of several layers of one tile, the heights are the one that is named so, or else the one of the most different values. */
async function withoutLayers(maps: readonly NamedMap[]): Promise<NamedMap[]> {
  const tiles = maps.map((map) => tileOf(map));
  const layersOf = (tile: Tile | null): number[] =>
    [...tiles.keys()].filter((at) => tile && tiles[at] && overlapOf(tile, tiles[at]) > MOST_OVERLAP);
  const scores: number[] = [];
  for (const [at, tile] of tiles.entries()) {
    const { name } = maps[at];
    const variety = tile && layersOf(tile).length > 1 ? await naming(name, () => varietyOf(tile)) : 0;
    scores.push(Number(HEIGHT_NAME.test(stemOf(name))) - 2 * Number(isDerived(maps[at])) + variety);
  }
  const beats = (one: number, other: number): boolean =>
    scores[one] > scores[other] || (scores[one] === scores[other] && one < other);
  const isLayer = (map: NamedMap, at: number): boolean =>
    tiles[at]
      ? layersOf(tiles[at]).some((other) => beats(other, at))
      : isDerived(map) && !maps.every(isDerived);
  return maps.filter((map, at) => !isLayer(map, at));
}

function isDerived({ name }: NamedMap): boolean {
  return DERIVED_NAME.test(stemOf(name));
}

/** From 0 to under 1. */
async function varietyOf({ width, height, sample }: Tile): Promise<number> {
  const spread = (cells: number): number[] =>
    range(GLANCE_CELLS).map((at) => Math.floor((at * cells) / GLANCE_CELLS));
  const values = await sample(spread(width), spread(height));
  return new Set(values).size / (values.length + 1);
}

function joinMaps(maps: readonly NamedMap[]): ReturnType<typeof join> {
  const { encoding } = asSurvey(surestOf(maps));
  const tiles = maps.flatMap((each) => tileOf(each, encoding) ?? []);
  if (tiles.length === maps.length) return join(tiles);
  if (maps.length > 2)
    throw new Error(
      "nothing says that they are tiles of one place. Import one height map at a time, and at most one colour map",
    );
  throw new Error(
    maps.some(({ map }) => !isSurvey(map) && map.isColourful)
      ? 'both look like colour maps. If one holds heights, put "height" in its name'
      : 'both look like height maps. Import one at a time, or put "colour" in the name of the colour map',
  );
}
