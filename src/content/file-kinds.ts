/** What a player's file is, going by its name and, for JSON, by its keys. */

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export async function namedBytesOf(file: File): Promise<NamedBytes> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function fileOf({ name, bytes }: NamedBytes): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], name);
}

export type FileKind = "raster" | "model" | "mission" | "description" | "archive" | "save";

export const DESCRIPTION_FILE = "terrain.json";

// biome-ignore format: a table
const KINDS: Readonly<Record<string, FileKind>> = {
  png: "raster", raw: "raster", r16: "raster", hgt: "raster", tif: "raster", tiff: "raster",
  r32: "raster", exr: "raster", asc: "raster", xyz: "raster",
  jpg: "raster", jpeg: "raster", webp: "raster", bmp: "raster", gif: "raster", avif: "raster",
  map: "model", json: "mission", jsonc: "mission", zip: "archive",
};

const EXTENSIONS = Object.keys(KINDS).map((extension) => `.${extension}`);
const GZIP = /\.gz$/i;

export function isGzipped(name: string): boolean {
  return GZIP.test(name);
}

/** Of a gzipped file, it is the extension before `.gz`. */
export function extensionOf(name: string): string {
  return (
    name
      .replace(GZIP, "")
      .match(/\.([^./\\]*)$/)?.[1]
      .toLowerCase() ?? ""
  );
}

/** The name with no folder and no extension. */
export function stemOf(name: string): string {
  return name
    .replace(GZIP, "")
    .replace(/^.*[/\\]/, "")
    .replace(/(?<=.)\.[^.]*$/, "");
}

/** Names that differ only in letter case, or in how an accent is encoded, are one name. */
export function nameKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}

/** Null if the game reads nothing with such a name. */
export function kindOf(name: string): FileKind | null {
  const extension = extensionOf(name);
  const kind = Object.hasOwn(KINDS, extension) ? KINDS[extension] : null;
  if (isGzipped(name) && kind !== "raster") return null;
  return `${nameKey(stemOf(name))}.${extension}` === DESCRIPTION_FILE ? "description" : kind;
}

/** `kindByContent` reads no further than this. */
export const HEAD_BYTES = 2 ** 20;

/** Missions, saves and terrains' descriptions are all JSON, and a mission may have any name. */
export function kindByContent({ name, bytes }: NamedBytes): FileKind | null {
  const kind = kindOf(name);
  if (kind !== "mission" && kind !== "description") return kind;
  if (/"format"\s*:\s*"ridgeline-/.test(headOf(bytes))) return "save";
  return looksLikeMission(bytes) ? "mission" : kind;
}

export function looksLikeMission(bytes: Uint8Array): boolean {
  const head = headOf(bytes);
  return /\b(terrain|objectives)\W\s*:/.test(head) && !head.includes('"heightRangeMetres"');
}

function headOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
}

export function requireKind(name: string): FileKind {
  const kind = kindOf(name);
  if (!kind) throw new Error(`the game does not read this type of file, only ${EXTENSIONS.join(" ")}`);
  return kind;
}

/** Puts the file's name before the message of whatever `work` throws. */
export async function naming<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
