/** A colour for a texture that the game has never seen, from the words in its name. */
import type { Rgb } from "../math/colour.ts";
import { hash } from "../math/random.ts";
import { lerp } from "../math/scalar.ts";
import type { Material } from "./model.ts";

type Keyword = readonly [words: RegExp, colour: Rgb, finish?: Material["finish"]];

/** The first match wins. Mappers run words together and drop vowels, so most match anywhere. */
// biome-ignore format: a table
const KEYWORDS: readonly Keyword[] = [
  [/lava|magma|fire(?!place)|flame/,                       [255, 112, 32], "glow"],
  [/tele(?:port|\d|$)/,                                    [150, 120, 230], "glow"],
  [/lamp|neon|^(?:\+.)?t?li(?:ght|te)s?(?:_?\d|$)|ceil_?light/, [255, 236, 176], "glow"],
  [/slime|sewer|toxic|acid/,                               [92, 140, 48]],
  [/water|wter|lake|river|ocean|^[*!]/,                    [56, 108, 156]],
  [/glass|window|wndow/,                                   [128, 178, 204]],
  [/brick|brik|brck/,                                      [164, 86, 64]],
  [/roof|shingle|terracotta/,                              [168, 88, 62]],
  [/wood|plank|timber|crate|board|bark|door|box/,          [140, 102, 62]],
  [/rust|copper|bronze|^cop\d/,                            [146, 92, 58]],
  [/metal|met\d|steel|iron|chrome|pipe|grate|vent|tech/,   [122, 130, 140]],
  [/grass|turf|moss|lea[fv]|shrub|bush|hedge|vine|tree/,   [88, 134, 60]],
  [/snow|(?<![a-z])ice|frost/,                             [226, 236, 246]],
  [/sand|desert|adobe/,                                    [212, 188, 138]],
  [/dirt|mud|earth|ground|soil|gravel/,                    [122, 96, 68]],
  [/asphalt|road|tarmac|street/,                           [78, 78, 84]],
  [/conc|crete|cement/,                                    [168, 166, 158]],
  [/plaster|stucco|marble/,                                [226, 216, 194]],
  [/rock|stone|cliff|cobble|granite/,                      [142, 136, 126]],
];

/** These count only as whole words: `armoured` is not red. */
// biome-ignore format: a table
const COLOUR_WORDS = new Map<string, Rgb>([
  ["red", [190, 56, 44]], ["orange", [230, 130, 44]], ["yellow", [228, 194, 66]], ["gold", [212, 170, 60]],
  ["green", [70, 146, 72]], ["cyan", [72, 178, 190]], ["blue", [66, 104, 184]], ["purple", [126, 78, 160]],
  ["pink", [226, 146, 170]], ["brown", [122, 84, 52]], ["tan", [200, 172, 126]], ["beige", [214, 198, 164]],
  ["white", [232, 232, 224]], ["grey", [140, 140, 142]], ["gray", [140, 140, 142]], ["black", [36, 36, 40]],
]);
const BRIGHTNESS_WORDS = new Map([
  ["dark", 0.68],
  ["light", 1.18],
  ["bright", 1.18],
  ["pale", 1.18],
]);

/** For a name with no known word: masonry colours, far enough apart to tell a wall from a floor. */
// biome-ignore format: a table
const FALLBACK_COLOURS: readonly Rgb[] = [
  [176, 156, 124], [150, 118, 92], [128, 140, 152], [136, 144, 112], [172, 132, 112], [188, 180, 162], [112, 128, 128], [146, 132, 144],
];
/** `brick1` and `brick2` differ by up to this much in brightness, so that trim shows against its wall. */
const VARIETY = { least: 0.86, most: 1.1 } as const;
const HASH_BASE = 31;

/** `name` is in lower case, without folders. The same name always gives the same material. */
export function guessMaterial(name: string): Material {
  const words = name.split(/[^a-z]+/);
  const [, keywordColour, finish = "matte"] = KEYWORDS.find(([pattern]) => pattern.test(name)) ?? [];
  const family = words.find(Boolean) ?? name;
  const base =
    firstKnown(words, COLOUR_WORDS) ??
    keywordColour ??
    FALLBACK_COLOURS[Math.floor(hashText(family) * FALLBACK_COLOURS.length)];
  if (finish === "glow") return { colour: base, finish };
  const gain = firstKnown(words, BRIGHTNESS_WORDS) ?? lerp(VARIETY.least, VARIETY.most, hashText(name));
  const [red, green, blue] = base.map((channel) => Math.min(255, Math.round(channel * gain)));
  return { colour: [red, green, blue], finish };
}

function firstKnown<Meaning>(
  words: readonly string[],
  meanings: ReadonlyMap<string, Meaning>,
): Meaning | undefined {
  return meanings.get(words.find((word) => meanings.has(word)) ?? "");
}

/** A hash from 0 to 1. */
function hashText(text: string): number {
  return hash([...text].reduce((bits, letter) => Math.imul(bits, HASH_BASE) + letter.charCodeAt(0), 0));
}
