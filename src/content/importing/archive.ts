/** Zip files: how elevation tiles are often handed out, and how a terrain's folder is saved. */
import { unzipSync, zipSync } from "fflate";
import { kindByContent, kindOf, looksLikeMission, type NamedBytes } from "../file-kinds.ts";
import { checkBytes } from "../limits.ts";

/** What macOS and others add to an archive for their own use. */
const HIDDEN = /(?:^|\/)(?:\.|__MACOSX\/)/;
/** A web map's tiles lie in folders by zoom and column, which are part of their names. */
const WEB_TILE = /(?<=^|\/)(\d+)\/(\d+)\/(\d+\.\w+)$/;

/** The files in it that the game reads, without their folders. */
export function unpack(bytes: Uint8Array): NamedBytes[] {
  const isWanted = (name: string): boolean => !HIDDEN.test(name) && (kindOf(name) ?? "archive") !== "archive";
  let total = 0;
  unzip(bytes, ({ name, originalSize }) => {
    if (isWanted(name)) total += originalSize;
    return false;
  });
  if (total === 0) throw new Error("it holds no terrain, model or mission");
  checkBytes(total);
  const files = Object.entries(unzip(bytes, ({ name }) => isWanted(name)));
  if (files.filter(([path]) => kindOf(path) === "description").length > 1)
    throw new Error("it holds the folders of several terrains: give each a zip of its own");
  const named = files.map(([path, bytes]) => ({
    name: path.replace(WEB_TILE, "$1_$2_$3").replace(/^.*[/\\]/, ""),
    bytes,
  }));
  // A download may describe itself in JSON.
  const isMetadata = (file: NamedBytes): boolean =>
    kindByContent(file) === "mission" && !looksLikeMission(file.bytes);
  return named.some(({ name }) => kindOf(name) === "raster")
    ? named.filter((file) => !isMetadata(file))
    : named;
}

export function pack(folder: string, files: readonly NamedBytes[]): Uint8Array {
  return zipSync({ [folder]: Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])) });
}

/** A terrain's folder, with whatever credit it carries in a plain file too. */
export function packTerrain(
  name: string,
  files: readonly NamedBytes[],
  credit: readonly string[] = [],
): Uint8Array {
  const text = { name: "credit.txt", bytes: new TextEncoder().encode(`${credit.join(".\n")}.\n`) };
  return pack(name, credit.length > 0 ? [...files, text] : files);
}

function unzip(
  bytes: Uint8Array,
  filter: (entry: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (cause) {
    throw new Error("this zip file cannot be read: it is cut short, damaged or locked", { cause });
  }
}
