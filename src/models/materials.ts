/** What a texture name means. Faces have no pictures: a name stands for one flat colour and a finish. */
import { guessMaterial } from "./guess-material.ts";
import type { Brush, Material } from "./model.ts";

export const MATERIALS: Readonly<Record<string, Material>> = {
  // The player's side.
  olive: { colour: [132, 138, 92], finish: "matte" },
  olive_light: { colour: [212, 210, 164], finish: "matte" },
  olive_dark: { colour: [50, 62, 46], finish: "matte" },
  blade: { colour: [122, 128, 134], finish: "matte" },
  glass_blue: { colour: [96, 190, 228], finish: "matte" },
  blue_grey: { colour: [120, 150, 186], finish: "matte" },
  navy: { colour: [44, 58, 88], finish: "matte" },
  green: { colour: [32, 176, 76], finish: "matte" },
  orange: { colour: [248, 128, 32], finish: "matte" },

  // The enemy: whatever the ground, one of dark, pale and red stands out from it.
  charcoal: { colour: [60, 62, 74], finish: "matte" },
  sand: { colour: [226, 206, 160], finish: "matte" },
  red: { colour: [226, 44, 30], finish: "matte" },
  glass_amber: { colour: [255, 176, 48], finish: "matte" },

  // Either side.
  black: { colour: [24, 25, 29], finish: "matte" },
  gunmetal: { colour: [88, 94, 104], finish: "matte" },
  steel: { colour: [164, 172, 180], finish: "matte" },
  white: { colour: [238, 238, 228], finish: "matte" },
  yellow: { colour: [244, 200, 56], finish: "matte" },
  exhaust: { colour: [255, 132, 44], finish: "glow" },
  lamp_red: { colour: [255, 64, 48], finish: "glow" },
  lamp_green: { colour: [88, 255, 128], finish: "glow" },
  lamp_blue: { colour: [96, 200, 255], finish: "glow" },
  lamp_white: { colour: [255, 248, 208], finish: "glow" },
  blur: { colour: [40, 44, 48], finish: "blur" },

  // Plants and rocks. Foliage is lighter than the floor of a wood, so that crowns show against it.
  needles: { colour: [62, 116, 68], finish: "matte" },
  needles_light: { colour: [82, 136, 74], finish: "matte" },
  needles_frosted: { colour: [164, 190, 188], finish: "matte" },
  leaves: { colour: [84, 134, 54], finish: "matte" },
  leaves_light: { colour: [116, 158, 62], finish: "matte" },
  leaves_dark: { colour: [38, 70, 40], finish: "matte" },
  scrub: { colour: [112, 124, 62], finish: "matte" },
  scrub_light: { colour: [144, 150, 78], finish: "matte" },
  cactus: { colour: [88, 136, 80], finish: "matte" },
  bark: { colour: [98, 72, 50], finish: "matte" },
  driftwood: { colour: [150, 132, 110], finish: "matte" },
  snow: { colour: [236, 242, 250], finish: "matte" },
  rock: { colour: [134, 132, 128], finish: "matte" },
  rock_light: { colour: [164, 160, 150], finish: "matte" },
  sandstone: { colour: [172, 94, 60], finish: "matte" },
  sandstone_light: { colour: [204, 132, 86], finish: "matte" },
  basalt: { colour: [62, 58, 62], finish: "matte" },
  basalt_light: { colour: [90, 84, 86], finish: "matte" },

  // Buildings.
  plaster: { colour: [238, 224, 194], finish: "matte" },
  tile: { colour: [196, 92, 56], finish: "matte" },
  slate: { colour: [98, 110, 128], finish: "matte" },
  barn_red: { colour: [168, 54, 42], finish: "matte" },
  timber: { colour: [140, 102, 62], finish: "matte" },
  thatch: { colour: [206, 172, 96], finish: "matte" },
  clay: { colour: [218, 166, 116], finish: "matte" },
  clay_light: { colour: [240, 204, 156], finish: "matte" },
  turquoise: { colour: [52, 164, 170], finish: "matte" },
  stone: { colour: [196, 182, 156], finish: "matte" },
  stone_dark: { colour: [146, 134, 116], finish: "matte" },
  asphalt: { colour: [78, 78, 84], finish: "matte" },
  girder: { colour: [214, 58, 38], finish: "matte" },
  window: { colour: [255, 206, 112], finish: "glow" },
};

/** The tool textures of Quake-family editors, which are never rendered. */
const NEVER_DRAWN =
  /^(?:\w*clip|clip_\w*|\w*caulk\w*|nodraw\w*|(?:aaa)?trigger\w*|(?:hint)?skip|hint|null|origin|bevel|invisible|\w*(?:area|cluster|vis)portal|nodrop|donotenter|lightgrid)$/;
/** Names are cut to this length, which bounds the time that the regular expressions take. */
const LONGEST_NAME = 128;

/** The name in lower case, without its folders: `caulk` for `common/CAULK`. */
export function bareName(texture: string): string {
  return texture
    .slice(texture.lastIndexOf("/") + 1)
    .slice(0, LONGEST_NAME)
    .toLowerCase();
}

/** A cache: a level has hundreds of names on many thousands of faces. */
const materialsByTexture = new Map<string, Material | null>();

/** Null for a face that is never drawn. */
export function materialOf(texture: string): Material | null {
  if (!materialsByTexture.has(texture)) materialsByTexture.set(texture, findMaterial(texture));
  return materialsByTexture.get(texture) ?? null;
}

function findMaterial(texture: string): Material | null {
  const name = bareName(texture);
  if (Object.hasOwn(MATERIALS, name)) return MATERIALS[name];
  return NEVER_DRAWN.test(name) || isSky(texture) ? null : guessMaterial(name);
}

export function isDrawn({ faces }: Brush): boolean {
  return faces.some(({ texture }) => materialOf(texture));
}

export function isSky(texture: string): boolean {
  return /^sky(?!light|scraper)/.test(bareName(texture)) || /(?:^|\/)skies\//i.test(texture);
}
