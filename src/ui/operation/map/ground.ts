/** What lies flat on an operation's map: the relief with its contours, the roads, and the scars of the fighting. */
import type { Site } from "../../../game/state/site.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { channel, hex, mixPixels, pixel } from "../../../math/colour.ts";
import { clamp } from "../../../math/scalar.ts";
import { distance, endOf } from "../../../operation/ground/geometry.ts";
import { footprintMetres } from "../../../operation/layout/blueprints.ts";
import { type Operation, WAR_MAP_METRES } from "../../../operation/state/operation.ts";
import { surfaceHeight, type Terrain } from "../../../terrain/terrain.ts";
import { along, type Crop, pixelOf, siteOfPixel } from "../../maps/crop.ts";
import { type Control, drawFront, shadeOccupied } from "../../maps/front.ts";
import { paintRelief } from "../../maps/relief.ts";
import { stripeWatched } from "./watched.ts";

/** The heights in view are cut into this many bands, unless they would be thinner than `leastMetres`. */
const CONTOURS = { bands: 6, leastMetres: 20, shade: 0.16 } as const;
const EXPOSURE = { leastMean: 98, mostGain: 1.45 } as const;
const ROAD = { colour: hex(0xf4e2b4), share: 0.85, shadowShare: 0.55 } as const;
const FERRY = { colour: hex(0xd8f4ff), share: 0.8, drawn: 2, period: 5 } as const;
const CRATER = { shade: 0.5, lip: hex(0xd8b888), lipShare: 0.35 } as const;

/** The closest view that holds the whole war above the last `footRows`. */
export function warMapCrop({ corner }: Operation, width: number, height: number, footRows = 0): Crop {
  const metresPerPixel = WAR_MAP_METRES / Math.max(1, Math.min(width, height - footRows));
  const centre = {
    x: corner.x + WAR_MAP_METRES / 2,
    z: corner.z + (WAR_MAP_METRES + footRows * metresPerPixel) / 2,
  };
  return { centre, metresPerPixel, width, height };
}

/** The land is slow to paint and is the same after every sortie, so each terrain keeps its last picture. */
const painted = new WeakMap<Terrain, { readonly key: string; readonly land: Uint32Array }>();

/** A copy to draw on. */
export function landOf(crop: Crop, terrain: Terrain): Uint32Array {
  const key = JSON.stringify(crop);
  const last = painted.get(terrain);
  const land = last?.key === key ? last.land : paintLand(crop, terrain);
  painted.set(terrain, { key, land });
  return land.slice();
}

function paintLand(crop: Crop, terrain: Terrain): Uint32Array {
  const { width } = crop;
  const ground = brightened(paintRelief(crop, terrain));
  const heights = new Float32Array(ground.length).map((_, index) => {
    const { x, z } = siteOfPixel(crop, index % width, Math.floor(index / width));
    return surfaceHeight(terrain, x, z);
  });
  const lowest = heights.reduce((a, b) => Math.min(a, b));
  const highest = heights.reduce((a, b) => Math.max(a, b));
  const bandMetres = Math.max(CONTOURS.leastMetres, (highest - lowest) / CONTOURS.bands);
  const bands = heights.map((metres) => Math.floor((metres - lowest) / bandMetres));
  for (let index = width; index < ground.length; index++)
    if (bands[index] !== bands[index - width] || (index % width > 0 && bands[index] !== bands[index - 1]))
      ground[index] = mixPixels(ground[index], PALETTE.outline, CONTOURS.shade);
  return ground;
}

/** Woods and lava are too dark to be shaded again, so such a picture is lightened. */
function brightened(relief: Uint32Array): Uint32Array {
  const mean =
    relief.reduce((sum, colour) => sum + channel(colour, 0) + channel(colour, 1), 0) / (2 * relief.length);
  const gain = clamp(EXPOSURE.leastMean / mean, 1, EXPOSURE.mostGain);
  return relief.map((colour) =>
    pixel(channel(colour, 0) * gain, channel(colour, 1) * gain, channel(colour, 2) * gain),
  );
}

/** Draws the war on the land: who holds it, the ground that is `watched`, the craters, the roads and the front. */
export function drawWar(
  ground: Uint32Array,
  crop: Crop,
  war: Operation,
  control: Control,
  watched?: Uint8Array,
): void {
  shadeOccupied(ground, control);
  if (watched) stripeWatched(ground, crop.width, watched);
  drawCraters(ground, crop, war);
  drawRoads(ground, crop, war);
  drawFront(ground, crop.width, control);
}

/** The index of the pixel at a site, moved by whole pixels; -1 if that is off the map. */
function indexOf(crop: Crop, site: Site, right = 0, down = 0): number {
  const [x, y] = pixelOf(crop, site);
  const isOn = x + right >= 0 && x + right < crop.width && y + down >= 0 && y + down < crop.height;
  return isOn ? (y + down) * crop.width + x + right : -1;
}

function tint(ground: Uint32Array, indexes: readonly number[], colour: number, share: number): void {
  for (const index of new Set(indexes))
    if (index >= 0) ground[index] = mixPixels(ground[index], colour, share);
}

function drawRoads(ground: Uint32Array, crop: Crop, { roads, places }: Operation): void {
  // A road ends at a place's gate, which may lie outside its counter.
  const onTo = (end: Site): Site[] =>
    places.filter((place) => distance(place, end) < footprintMetres(place.type)).slice(0, 1);
  const sitesOf = (isByWater: boolean): Site[] =>
    roads
      .filter(({ isFerry, path }) => isFerry === isByWater && path.length > 0)
      .flatMap(({ path }) => [
        ...along([...onTo(path[0]), ...path, ...onTo(endOf(path))], crop.metresPerPixel),
      ]);
  const paved = sitesOf(false);
  const dashes = sitesOf(true).filter((_, step) => step % FERRY.period < FERRY.drawn);
  const shadows = paved.flatMap((site) => [indexOf(crop, site, 1, 0), indexOf(crop, site, 0, 1)]);
  tint(ground, shadows, PALETTE.outline, ROAD.shadowShare);
  tint(
    ground,
    paved.map((site) => indexOf(crop, site)),
    ROAD.colour,
    ROAD.share,
  );
  tint(
    ground,
    dashes.map((site) => indexOf(crop, site)),
    FERRY.colour,
    FERRY.share,
  );
}

/** A crater is hardly a pixel wide, so each is drawn larger than life, with its far lip lit. */
function drawCraters(ground: Uint32Array, crop: Crop, { craters }: Operation): void {
  for (const crater of craters) {
    const across = Math.ceil((2 * crater.radiusMetres) / crop.metresPerPixel);
    const pit = Array.from({ length: across ** 2 }, (_, at) =>
      indexOf(crop, crater, at % across, Math.floor(at / across)),
    );
    tint(ground, pit, PALETTE.outline, CRATER.shade);
    tint(
      ground,
      [indexOf(crop, crater, across, across - 1), indexOf(crop, crater, across - 1, across)],
      CRATER.lip,
      CRATER.lipShare,
    );
  }
}
