/** Sets out the places, their names and the wrecks, for the map between sorties and the picture at the end alike. */
import { MAP_SIGNS } from "../../../../assets/place-icons.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { hex } from "../../../math/colour.ts";
import type { Path } from "../../../operation/ground/geometry.ts";
import {
  type Convoy,
  headquartersOf,
  type Operation,
  type Place,
} from "../../../operation/state/operation.ts";
import { counterOf, drawCounter, drawName } from "../../maps/counters.ts";
import { along, type Crop, pixelOf } from "../../maps/crop.ts";
import { type Label, Labeller, type Rectangle, squareAround } from "../../maps/labels.ts";
import type { Plotter } from "../../maps/plotter.ts";
import { LEGEND_ROWS } from "./legend.ts";
import { siteOfConvoy } from "./moves.ts";

const CONVOY_PIXELS = 9;
const WRECK = hex(0x8c7c70);
/** Names stand this far clear of the top of a counter, where its pips are. */
const PIP_ROWS = 2;

/** Once the war is won, headquarters is a ruin like any other. */
export function asShown(war: Operation): Operation {
  const fallen = war.outcome === "won" ? headquartersOf(war) : null;
  return {
    ...war,
    places: war.places.map((place) => (place === fallen ? { ...place, holder: "nobody" } : place)),
  };
}

/** A labeller that keeps off the places, the convoys and the legend, and off these paths if it can. */
export function labellerFor(crop: Crop, { places, convoys }: Operation, paths: readonly Path[]): Labeller {
  return new Labeller(
    { width: crop.width, height: crop.height - LEGEND_ROWS },
    [...places.map((place) => roomOf(crop, place)), ...convoys.map((convoy) => boxOfConvoy(crop, convoy))],
    paths.flatMap((path) => [...along(path, crop.metresPerPixel)].map((site) => pixelOf(crop, site))),
  );
}

export function boxOfConvoy(crop: Crop, convoy: Convoy): Rectangle {
  return squareAround(pixelOf(crop, siteOfConvoy(convoy)), CONVOY_PIXELS);
}

function roomOf(crop: Crop, place: Place): Rectangle {
  const box = counterOf(crop, place);
  const rows = place.level > 0 ? PIP_ROWS : 0;
  return { ...box, y: box.y - rows, height: box.height + rows };
}

/** By the places' ids. */
export function nameAll(labeller: Labeller, crop: Crop, { places }: Operation): (Label | null)[] {
  return places.map((place) => labeller.name(roomOf(crop, place), place.name));
}

export function drawWrecks({ surface, crop }: Plotter, { wrecks }: Operation): void {
  for (const wreck of wrecks) surface.pattern(...pixelOf(crop, wreck), MAP_SIGNS.wreck, WRECK);
}

export function drawPlaces(
  { surface, crop }: Plotter,
  war: Operation,
  names: readonly (Label | null)[],
  frame: number,
): void {
  for (const place of war.places) drawCounter(surface, counterOf(crop, place), place, frame);
  for (const [id, name] of names.entries()) if (name) drawName(surface, name, war.places[id]);
  if (war.magpie !== "allied" || war.outcome === "won") return;
  const { x, y } = counterOf(crop, headquartersOf(war));
  surface.pattern(x - 1, y + (frame >> 1), MAP_SIGNS.magpie, PALETTE.bright);
}
