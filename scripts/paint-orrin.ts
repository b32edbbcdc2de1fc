/** Paints assets/orrin.png, the ground of the campaign's map, so that the page needs none of the six terrains. */
import { COUNTRIES, ORRIN } from "../assets/orrin.ts";
import { TERRAIN_IDS } from "../src/content/catalogue.ts";
import { hex, mixPixels } from "../src/math/colour.ts";
import { createRandom } from "../src/math/random.ts";
import { smoothstep } from "../src/math/scalar.ts";
import { noiseField } from "../src/terrain/paint/noise.ts";
import { GRID_CELLS, isWater } from "../src/terrain/terrain.ts";
import { siteOfPixel } from "../src/ui/maps/crop.ts";
import { landOf } from "../src/ui/operation/map/ground.ts";
import { shippedTerrain } from "./checkout.ts";
import { savePalettePicture } from "./palette-picture.ts";

const METRES_PER_PIXEL = 32;
/** The site of each terrain that lies in the middle of its country. */
const HEART = { x: 2560, z: 2300 } as const;
/** Noise moves a border by about `share` of its country's reach, and two countries mingle over `blendShare` of it. */
const BORDER = { share: 0.2, blendShare: 0.12, largestMetres: 320, smallestMetres: 20 } as const;
/** Land fills the corner between two countries, out to this share of their reach. */
const JOIN_SHARE = 0.3;
/** Among the islands, what has water this near is a sea stack, and is left out. */
const STACK_METRES = 45;
/** From the shore outward, a pixel each. The last is the open sea. */
const SEA = [
  0xe0d4a0, 0x58c0c0, 0x38a0b4, 0x2c88ac, 0x2470a0, 0x2470a0, 0x1c5c90, 0x1c5c90, 0x1c5c90, 0x14467c,
];

const { width, height } = ORRIN;
const countries = await Promise.all(
  TERRAIN_IDS.map(async (id, index) => {
    const { x, z, across, down } = COUNTRIES[id];
    const terrain = await shippedTerrain(id);
    const centre = {
      x: HEART.x + (width / 2 - x) * METRES_PER_PIXEL,
      z: HEART.z + (height / 2 - z) * METRES_PER_PIXEL,
    };
    const crop = { centre, metresPerPixel: METRES_PER_PIXEL, width, height };
    const noise = noiseField(createRandom(index), BORDER.largestMetres, BORDER.smallestMetres);
    return {
      isMainland: id !== "islands",
      land: landOf(crop, terrain),
      /** Above zero within the country, and 1 in its middle. */
      claim: (column: number, row: number): number =>
        1 -
        Math.hypot((column - x) / across, (row - z) / down) +
        BORDER.share * noise[row * GRID_CELLS + column],
      isSea(column: number, row: number): boolean {
        const site = siteOfPixel(crop, column, row);
        const isWetAt = (by: number): boolean =>
          isWater(terrain, site.x + by, site.z) || isWater(terrain, site.x, site.z + by);
        return id === "islands" && [-STACK_METRES, 0, STACK_METRES].some(isWetAt);
      },
    };
  }),
);

/** Zero where there is sea. */
const land = new Uint32Array(width * height).map((_, index) => {
  const [column, row] = [index % width, Math.floor(index / width)];
  // The page extends the picture's rim, so that must be open sea.
  if (Math.min(column, row, width - column, height - row) <= SEA.length) return 0;
  const [first, second] = countries
    .map((country) => ({ ...country, claim: country.claim(column, row) }))
    .sort((a, b) => b.claim - a.claim);
  const joined =
    first.claim +
    JOIN_SHARE * smoothstep(-2 * JOIN_SHARE, 0, second.claim) * Number(first.isMainland && second.isMainland);
  if (joined < 0 || first.isSea(column, row)) return 0;
  const share = smoothstep(-BORDER.blendShare, BORDER.blendShare, second.claim - first.claim);
  return mixPixels(first.land[index], second.land[index], share);
});

function pixelsToLand(index: number): number {
  let nearest = SEA.length;
  for (let down = -SEA.length; down <= SEA.length; down++)
    for (let across = -SEA.length; across <= SEA.length; across++)
      if (land[index + down * width + across]) nearest = Math.min(nearest, Math.hypot(across, down));
  return Math.round(nearest);
}

savePalettePicture(
  "assets/orrin.png",
  land.map((colour, index) => colour || hex(SEA[pixelsToLand(index) - 1])),
  width,
);
