/** The enemy's moves as they are shown: the war before each, and what runs along its path. */
import { MAP_SIGNS } from "../../../../assets/place-icons.ts";
import type { Site } from "../../../game/state/site.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { drawArc } from "../../../hud/drawing/shapes.ts";
import { lerp, smoothstep } from "../../../math/scalar.ts";
import { beyond, endOf, lengthOf, type Path, pointAlong, upTo } from "../../../operation/ground/geometry.ts";
import type { Convoy, Move, Operation } from "../../../operation/state/operation.ts";
import { isWater, type Terrain } from "../../../terrain/terrain.ts";
import { along, pixelOf } from "../../maps/crop.ts";
import { squareAround } from "../../maps/labels.ts";
import type { Plotter } from "../../maps/plotter.ts";
import { drawArrowhead } from "../../maps/route.ts";

/** The share of a move's time after which it has arrived, and the place changes. */
export const ARRIVAL = 0.6;
/** How far along its road a convoy is drawn, with one sortie left and with more. */
const CONVOY = { nearShare: 0.62, farShare: 0.35, vehicles: 2, gapPixels: 9 } as const;
const ARROW = { shaftPixels: 3, headPixels: 8, shortPixels: 8 } as const;
const RINGS = { count: 2, fromPixels: 9, toPixels: 26, gapPixels: 5 } as const;

/** The war before its first move, and after each. */
export function stagesOf(war: Operation): Operation[] {
  const stages = [war];
  for (const move of war.moves.toReversed()) stages.unshift(undo(stages[0], move));
  return stages;
}

function undo(after: Operation, { type, to }: Move): Operation {
  const war = { ...after, places: after.places.map((place) => ({ ...place })) };
  const place = war.places[to];
  if (type === "reinforced") place.level--;
  if (type === "seized") place.holder = "friend";
  if (type === "rebuilt") place.holder = "nobody";
  if (type === "dispatched") war.convoys = war.convoys.filter((convoy) => convoy.to !== to);
  if (type === "joined") war.magpie = "waiting";
  return war;
}

function shareDriven({ sortiesLeft }: Pick<Convoy, "sortiesLeft">): number {
  return sortiesLeft > 1 ? CONVOY.farShare : CONVOY.nearShare;
}

export function siteOfConvoy(convoy: Convoy): Site {
  return pointAlong(convoy.path, shareDriven(convoy) * lengthOf(convoy.path));
}

/** The road that is left to it is dotted. It goes by boat where that is a ferry lane. */
function drawConvoy(plotter: Plotter, terrain: Terrain, path: Path, share: number): void {
  const { surface, crop } = plotter;
  const metres = share * lengthOf(path);
  plotter.line(beyond(path, metres), PALETTE.reward, "dotted");
  const facesLeft = endOf(path).x < path[0].x;
  for (let vehicle = CONVOY.vehicles - 1; vehicle >= 0; vehicle--) {
    const site = pointAlong(path, metres - vehicle * CONVOY.gapPixels * crop.metresPerPixel);
    const sign = MAP_SIGNS[isWater(terrain, site.x, site.z) ? "boat" : "truck"];
    const rows = sign.map((row) => (facesLeft ? [...row].reverse().join("") : row));
    surface.pattern(...pixelOf(crop, site), rows, PALETTE.reward);
  }
}

export function drawConvoys(plotter: Plotter, terrain: Terrain, { convoys }: Operation): void {
  for (const convoy of convoys) drawConvoy(plotter, terrain, convoy.path, shareDriven(convoy));
}

/** `share` is how much of the move's time has passed, and `after` the war once it is over. */
export function drawMove(
  plotter: Plotter,
  terrain: Terrain,
  move: Move,
  after: Operation,
  share: number,
): void {
  const { type, path, to } = move;
  const run = smoothstep(0, ARRIVAL, share);
  const convoy = after.convoys.find((each) => each.to === to);
  if (type === "dispatched") {
    if (convoy && run < 1) drawConvoy(plotter, terrain, path, run * shareDriven(convoy));
  } else if (type === "rebuilt") {
    if (run < 1) drawConvoy(plotter, terrain, path, lerp(CONVOY.nearShare, 1, run));
  } else {
    const metres = lengthOf(path) - ARROW.shortPixels * plotter.crop.metresPerPixel;
    drawArrow(plotter, upTo(path, run * metres));
  }
  if (run < 1) return;
  const radius = lerp(RINGS.fromPixels, RINGS.toPixels, (share - ARRIVAL) / (1 - ARRIVAL));
  for (let ring = 0; ring < RINGS.count; ring++)
    drawArc(
      plotter.surface,
      ...pixelOf(plotter.crop, after.places[to]),
      radius - ring * RINGS.gapPixels,
      0,
      1,
      PALETTE.bright,
      1 + 2 * ring,
    );
}

/** A broad shaft along the path, and a head that narrows to its end. */
function drawArrow(plotter: Plotter, path: Path): void {
  const { surface, crop } = plotter;
  const headMetres = ARROW.headPixels * crop.metresPerPixel;
  const shaft = upTo(path, lengthOf(path) - headMetres);
  for (const site of along(shaft, crop.metresPerPixel)) {
    const { x, y, width, height } = squareAround(pixelOf(crop, site), ARROW.shaftPixels);
    surface.box(x, y, width, height, PALETTE.ground);
  }
  drawArrowhead(plotter, path, ARROW.headPixels, PALETTE.ground);
}
