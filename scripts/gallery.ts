/** `npm run gallery` draws the pictures in docs/gallery.md with the game's own renderer, at its default detail. */
import type { Conditions } from "../src/game/spec/conditions.ts";
import { DEGREE } from "../src/math/angle.ts";
import { type Vec3, vec3 } from "../src/math/vector.ts";
import { drawPrecipitation } from "../src/render/effects/precipitation.ts";
import { atmosphereOf } from "../src/render/landscape/atmosphere.ts";
import { createCamera, updateMatrices } from "../src/render/raster/camera.ts";
import { Frame } from "../src/render/raster/frame.ts";
import { surfaceHeight } from "../src/terrain/terrain.ts";
import { buildRenderer, savePicture, shippedModels, shippedTerrain } from "./checkout.ts";

interface Shot extends Partial<Conditions> {
  readonly terrain: string;
  /** x, metres above the ground, z. */
  readonly place: Vec3;
  readonly headingDegrees: number;
  readonly bankDegrees?: number;
}

// biome-ignore format: a table
const SHOTS: Readonly<Record<string, Shot>> = {
  valley: { terrain: "valley", place: [2250, 20, 2260], headingDegrees: 85 },
  canyon: { terrain: "canyon", place: [1200, 20, 1700], headingDegrees: 0, bankDegrees: -10 },
  islands: { terrain: "islands", place: [2250, 20, 2420], headingDegrees: 315 },
  peaks: { terrain: "peaks", place: [2900, 20, 2150], headingDegrees: 190, bankDegrees: 8 },
  dunes: { terrain: "dunes", place: [2950, 20, 2560], headingDegrees: 310 },
  volcano: { terrain: "volcano", place: [1680, 25, 3640], headingDegrees: 35 },
  dawn: { terrain: "islands", place: [3350, 25, 3330], headingDegrees: 100, hour: "dawn" },
  dusk: { terrain: "valley", place: [2750, 25, 2230], headingDegrees: 268, hour: "dusk" },
  night: { terrain: "volcano", place: [1680, 25, 3640], headingDegrees: 35, hour: "night" },
  snow: { terrain: "peaks", place: [1120, 20, 2260], headingDegrees: 135, weather: "snow" },
};
const SIZE = { width: 320, height: 200, zoom: 2 };
const WIND: Vec3 = [8, 0, 2];

const models = shippedModels();
for (const [name, shot] of Object.entries(SHOTS)) {
  const { place, headingDegrees, bankDegrees = 0, hour = "day", weather = "clear" } = shot;
  const { width, height, zoom } = SIZE;
  const terrain = await shippedTerrain(shot.terrain);
  const renderer = buildRenderer(terrain, atmosphereOf({ hour, weather }), models);
  const frame = new Frame(renderer.kernel, width, height);
  const camera = createCamera();
  vec3.add(camera.position, place, [0, surfaceHeight(terrain, place[0], place[2]), 0]);
  Object.assign(camera.attitude, { heading: headingDegrees * DEGREE, bank: bankDegrees * DEGREE });
  updateMatrices(camera, width / height);
  renderer.draw(frame, camera, WIND, 0);
  drawPrecipitation(renderer, camera, WIND, [0, 0, 0], 0);
  savePicture(`docs/pictures/${name}.png`, frame.colours.view, width, height, zoom);
}
