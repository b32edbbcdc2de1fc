/** Where the enemy's radars and launchers would see a low helicopter. The rest is radar shadow. */
import { BLINDED_FACTOR, exposureAt } from "../../../game/sensors/awareness.ts";
import { UNITS } from "../../../game/tables/unit-table.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { mixPixels } from "../../../math/colour.ts";
import { type Vec3, vec3 } from "../../../math/vector.ts";
import { BLUEPRINTS, locate } from "../../../operation/layout/blueprints.ts";
import { aimedBy, radarOf } from "../../../operation/sorties/backdrop.ts";
import type { Operation, Place } from "../../../operation/state/operation.ts";
import { surfaceHit } from "../../../terrain/ray.ts";
import { surfaceHeight, type Terrain } from "../../../terrain/terrain.ts";
import { type Crop, pixelOf, siteOfPixel } from "../../maps/crop.ts";

/** Where both see a pixel, the launcher counts. */
const Watcher = { none: 0, radar: 1, launcher: 2 } as const;

const LOW_METRES = 20;
const STRIPES = { everyPixels: 4, share: 0.8, washShare: 0.1, rimShare: 0.6, shade: 0.2 } as const;

/** A `Watcher` for each pixel. */
export function watchedGround(crop: Crop, terrain: Terrain, war: Operation): Uint8Array {
  const watched = new Uint8Array(crop.width * crop.height);
  for (const kind of ["launcher", "radar"] as const) {
    for (const place of war.places.filter(({ holder }) => holder === "foe")) {
      const eye = eyeOf(terrain, place, kind);
      if (!eye) continue;
      const isBlinded = kind === "launcher" && aimedBy(radarOf(war, place)).blinded;
      const metres =
        (UNITS[kind].eyes?.sightMetres ?? 0) * exposureAt(LOW_METRES) * (isBlinded ? BLINDED_FACTOR : 1);
      markSeen(watched, crop, terrain, eye, metres, Watcher[kind]);
    }
  }
  return watched;
}

/** One eye serves a whole place: over its middle, as high as the highest of these units that still stands. */
function eyeOf(terrain: Terrain, place: Place, kind: "launcher" | "radar"): Vec3 | null {
  const sites = BLUEPRINTS[place.type].targets
    .filter(([target], index) => target.kind === kind && !place.ruins.includes(index))
    .map((plot) => locate(place, plot));
  if (sites.length === 0) return null;
  const groundMetres = Math.max(...[place, ...sites].map(({ x, z }) => surfaceHeight(terrain, x, z)));
  return [place.x, groundMetres + UNITS[kind].halfHeightMetres, place.z];
}

function markSeen(
  watched: Uint8Array,
  crop: Crop,
  terrain: Terrain,
  eye: Vec3,
  metres: number,
  watcher: number,
): void {
  const [middle, centre] = pixelOf(crop, { x: eye[0], z: eye[2] });
  const reach = Math.ceil(metres / crop.metresPerPixel);
  const line: Vec3 = [0, 0, 0];
  for (let row = Math.max(0, centre - reach); row <= Math.min(crop.height - 1, centre + reach); row++) {
    for (
      let column = Math.max(0, middle - reach);
      column <= Math.min(crop.width - 1, middle + reach);
      column++
    ) {
      const index = row * crop.width + column;
      if (watched[index]) continue;
      const { x, z } = siteOfPixel(crop, column, row);
      vec3.set(line, x - eye[0], surfaceHeight(terrain, x, z) + LOW_METRES - eye[1], z - eye[2]);
      if (vec3.squaredLength(line) < metres ** 2 && surfaceHit(terrain, eye, line) > 1)
        watched[index] = watcher;
    }
  }
}

/** Stripes, as on the map in the cockpit. The two kinds lean opposite ways, so that they differ in more than colour. */
export function stripeWatched(ground: Uint32Array, width: number, watched: Uint8Array): void {
  for (let index = 0; index < ground.length; index++) {
    const watcher = watched[index];
    if (!watcher) continue;
    const isRadar = watcher === Watcher.radar;
    const diagonal = (index % width) + Math.floor(index / width) * (isRadar ? 1 : -1);
    const isRim =
      watched[index - 1] < watcher ||
      watched[index + 1] < watcher ||
      watched[index - width] < watcher ||
      watched[index + width] < watcher;
    const share =
      diagonal % STRIPES.everyPixels === 0 ? STRIPES.share : isRim ? STRIPES.rimShare : STRIPES.washShare;
    ground[index] = mixPixels(
      mixPixels(ground[index], PALETTE.outline, STRIPES.shade),
      isRadar ? PALETTE.ground : PALETTE.air,
      share,
    );
  }
}
