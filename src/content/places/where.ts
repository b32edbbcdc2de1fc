/**
 * Coordinates as people type and paste them, and as links hold them. The parsers on npm read "45.98N 7.66E" as degrees and
 * minutes, and refuse whole degrees, so this is done here.
 */
import type { Coordinates } from "../../math/mercator.ts";
import { modulo } from "../../math/scalar.ts";
import type { Place } from "../../terrain/terrain.ts";
import { quote } from "../quote.ts";
import { KILOMETRES } from "./atlas.ts";

/** Web maps end at 85.05°. */
export const MOST_LATITUDE = 85;
/** Places are held to this many parts of a degree, about 11 m, so that a link gives exactly the same square. */
const PARTS = 10_000;
/** The rest is not read, which bounds the time that the patterns take. */
const LONGEST_LINK = 4000;

const LINK = /^(?:https?:|geo:|www\.|[\w.-]+\.(?:[a-z]{2,3}|maps)\/)/i;
const NUMBER = String.raw`([-+]?\d+(?:\.\d+)?)`;
/** Latitude and then longitude, in the links of web maps. A pin comes before the middle of the view. */
const IN_LINKS = [
  `!3d${NUMBER}!4d${NUMBER}`,
  `[?&#]m?lat=${NUMBER}.*&m?(?:lon|lng)=${NUMBER}`,
  `(?:[?&#](?:q|query|map|ll|sll|center|coordinate|cp|place|destination)=(?:loc:)?|/place/|/search/)${NUMBER}[,~][ +]?${NUMBER}`,
  `(?:@|^geo:|windy.*\\?(?:[a-z]+,)?)${NUMBER},${NUMBER}`,
  `[#&](?:map=|marker=)?[\\d.]+/${NUMBER}/${NUMBER}`,
].map((pattern) => new RegExp(pattern, "i"));
/** These give the longitude first. */
const BACKWARD_LINKS = [
  `(?:yandex\\..*[?&]ll|(?:arcgis|esri).*[?&#](?:center|marker))=${NUMBER}[,;]${NUMBER}`,
  `[?&#]m?(?:lon|lng)=${NUMBER}&m?lat=${NUMBER}`,
  `mapy\\..*[?&]x=${NUMBER}&y=${NUMBER}`,
].map((pattern) => new RegExp(pattern, "i"));
const LABELS =
  /\b(?:lat(?:itude)?|lon(?:g(?:itude)?)?|lng)\b\.?|(?<![a-z])(?:deg(?:rees)?|min(?:utes)?|sec(?:onds)?)\b/gi;
/** A height, or the width of a square, after decimal degrees. */
const THIRD_NUMBER = /^([-+]?\d+\.\d+, *[-+]?\d+\.\d+), *[-+]?[\d.]+ *(?:k?m)?$/;
const MARKS = /[°º˚'′’‘´"″”“:=;/()[\]_]/g;

export function rounded({ latitude, longitude }: Coordinates): Coordinates {
  const turned = modulo(Math.round((longitude + 180) * PARTS), 360 * PARTS) - 180 * PARTS;
  // Adding 0 turns -0 into 0.
  return { latitude: Math.round(latitude * PARTS) / PARTS + 0, longitude: turned / PARTS };
}

export function describeCoordinates({ latitude, longitude }: Coordinates): string {
  const part = (degrees: number, letters: string): string =>
    Math.abs(degrees).toFixed(2) + letters[Number(degrees < 0)];
  return `${part(latitude, "NS")} ${part(longitude, "EW")}`;
}

/** Throws, with words for the player, unless there are heights for these. */
export function checked(coordinates: Coordinates): Coordinates {
  const { latitude, longitude } = coordinates;
  if (Math.abs(latitude) > 90)
    throw new Error(`There is no latitude ${latitude}. Give the latitude first, then the longitude.`);
  if (Math.abs(longitude) > 360) throw new Error(`There is no longitude ${longitude}.`);
  if (Math.abs(latitude) > MOST_LATITUDE)
    throw new Error(
      `That is too near the pole: the maps of heights end at ${MOST_LATITUDE}° north and south.`,
    );
  return rounded(coordinates);
}

/** Null if the text is neither coordinates nor a link, and so is a name. Throws if it is one of those, and leads nowhere. */
export function readCoordinates(text: string): Coordinates | null {
  // Pages put invisible marks of direction round coordinates.
  const trimmed = text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .slice(0, LONGEST_LINK);
  // Wikipedia gives them twice, with a slash between.
  const found = LINK.test(trimmed) ? inLink(trimmed) : (typed(trimmed) ?? typed(trimmed.split(" / ")[0]));
  return found && checked(found);
}

function inLink(link: string): Coordinates {
  const plain = link.replace(/%(2c|7e|20|2b|40)/gi, decodeURIComponent);
  for (const pattern of [...BACKWARD_LINKS, ...IN_LINKS]) {
    const numbers = plain.match(pattern)?.slice(1).map(Number);
    const [latitude, longitude] = (BACKWARD_LINKS.includes(pattern) ? numbers?.reverse() : numbers) ?? [];
    if (numbers) return { latitude, longitude };
  }
  // Some links spell them out, as Wikipedia's 45_58_35_N_7_39_31_E.
  const marked = plain.replace(/%C2%B0|%22|%27|\+/gi, " ");
  const spelt = typed(marked.match(/(?:params=|\/place\/)([\d._°'" ]+[NS][\d._°'" ]+[EW])/)?.[1] ?? "");
  if (spelt) return spelt;
  throw new Error(
    "No coordinates were found in that link. If it is a short one, open it and copy the long address from there.",
  );
}

/** Degrees, with or without minutes and seconds, and with signs or the letters of the compass. */
function typed(text: string): Coordinates | null {
  const isBackward = /^\W*(?:lon|lng)/i.test(text);
  const plain = text
    .replace(THIRD_NUMBER, "$1")
    .replace(/(\d) ?d ?(\d+) ?m(?: ?([\d.]+) ?s)?/g, "$1 $2 $3")
    .replace(LABELS, " ")
    .replace(/\b(n)orth|\b(s)outh|\b(e)ast|\b(w)est/gi, "$1$2$3$4")
    .replace(MARKS, " ")
    .replace(/[−–]/g, "-")
    .toUpperCase();
  if (!/^[\s\d.,+\-NSEWO]+$/.test(plain)) return null;
  const wordsOf = (spelling: string): string[] => spelling.match(/[-+]?\d+(?:\.\d+)?|[A-Z]/g) ?? [];
  // A comma between digits is a decimal one, if the text reads that way.
  const spellings = plain.includes(".") ? [plain] : [plain.replace(/(\d),(\d+)/g, "$1.$2"), plain];
  for (const words of spellings.map(wordsOf)) {
    const [first, second] = halvesOf(words).map(angleOf);
    if (!first || !second || (first.axis && first.axis === second.axis)) continue;
    const isSwapped = first.axis === "longitude" || second.axis === "latitude" || isBackward;
    const [latitude, longitude] = (isSwapped ? [second, first] : [first, second]).map(
      ({ degrees }) => degrees,
    );
    return { latitude, longitude };
  }
  return null;
}

function isLetter(word: string): boolean {
  return word >= "A";
}

function halvesOf(words: readonly string[]): string[][] {
  const letters = [...words.keys()].filter((at) => isLetter(words[at]));
  if (letters.length !== 2 && (letters.length > 0 || words.length % 2 === 1)) return [];
  const cut = letters.length === 0 ? words.length / 2 : letters[0] === 0 ? letters[1] : letters[0] + 1;
  return [words.slice(0, cut), words.slice(cut)];
}

function angleOf(words: readonly string[]): { degrees: number; axis?: keyof Coordinates } | null {
  const letter = words.find(isLetter);
  const numbers = words.filter((word) => !isLetter(word));
  const parts = numbers.map((word) => Math.abs(Number(word)));
  const isSound = parts.every(
    (part, at) => (at === 0 || part < 60) && (at === parts.length - 1 || Number.isInteger(part)),
  );
  if (!isSound || parts.length < 1 || parts.length > 3) return null;
  // O is east in German, and west in French and Spanish.
  if (letter === "O") throw new Error('"O" may be east or west. Write E or W.');
  const [degrees, minutes = 0, seconds = 0] = parts;
  const sign = numbers[0].startsWith("-") || letter === "S" || letter === "W" ? -1 : 1;
  const axis = letter === undefined ? undefined : "NS".includes(letter) ? "latitude" : "longitude";
  return { degrees: sign * (degrees + minutes / 60 + seconds / 3600), axis };
}

export function readKilometres(text: string, what: string): number {
  const kilometres = Number(text);
  if (kilometres >= KILOMETRES.least && kilometres <= KILOMETRES.most) return kilometres;
  throw new Error(
    `${what} takes from ${KILOMETRES.least} to ${KILOMETRES.most} kilometres, not ${quote(text)}`,
  );
}

/** The address's `place`: LAT,LON or LAT,LON,KILOMETRES. */
export function readPlace(text: string): Place {
  const parts = text.split(",").map((part) => part.trim());
  const [latitude, longitude] = parts.map((part) => Number(part || Number.NaN));
  if (parts.length > 3 || !Number.isFinite(latitude + longitude))
    throw new Error(
      `The link's place must be a latitude and a longitude, as 45.98,7.66, not ${quote(text)}.`,
    );
  const kilometres = parts[2] ? readKilometres(parts[2], "The link's place") : KILOMETRES.usual;
  return { ...checked({ latitude, longitude }), kilometres };
}

/** What `readPlace` reads. */
export function placeText({ latitude, longitude, kilometres }: Place): string {
  return `${latitude},${longitude},${kilometres}`;
}

/** The parameters that open this place for a friend. Commas are left bare, so that the link can be read. */
export function queryFor(place: Place, name: string): string {
  return `place=${placeText(place)}&${new URLSearchParams({ name })}`;
}

/** `page` is the game's address. */
export function linkTo(place: Place, name: string, page: string): string {
  return new URL(`?${queryFor(place, name)}`, page).href;
}
