/** `npm run gallery` also draws the sheet of generated wars in docs/generators.md, two on each terrain. */
import { TERRAIN_IDS } from "../src/content/catalogue.ts";
import { PALETTE } from "../src/hud/drawing/palette.ts";
import { Surface } from "../src/hud/drawing/surface.ts";
import { standardSetup } from "../src/operation/state/operation.ts";
import { createOperation } from "../src/operation/war/turns.ts";
import { WarDrawing } from "../src/ui/operation/map/war-drawing.ts";
import { shippedTerrain } from "./checkout.ts";
import { savePalettePicture } from "./palette-picture.ts";

const MAP_PIXELS = 280;
const GAP_PIXELS = 4;
const COLUMNS = 4;
const WARS_PER_TERRAIN = 2;

const pitch = MAP_PIXELS + GAP_PIXELS;
const rows = Math.ceil((TERRAIN_IDS.length * WARS_PER_TERRAIN) / COLUMNS);
const sheet = new Surface(COLUMNS * pitch + GAP_PIXELS, rows * pitch + GAP_PIXELS);
sheet.pixels.fill(PALETTE.outline);
let count = 0;
for (const id of TERRAIN_IDS) {
  const terrain = await shippedTerrain(id);
  for (let again = 0; again < WARS_PER_TERRAIN; again++, count++) {
    const war = createOperation(standardSetup(count + 1, id), terrain);
    const map = new WarDrawing(war, terrain, MAP_PIXELS, MAP_PIXELS).paint(war.offers[0]);
    sheet.stamp(
      map,
      MAP_PIXELS,
      GAP_PIXELS + (count % COLUMNS) * pitch,
      GAP_PIXELS + Math.floor(count / COLUMNS) * pitch,
    );
  }
}
savePalettePicture("docs/pictures/wars.png", sheet.pixels, sheet.width);
