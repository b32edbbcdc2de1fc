/** Paints an operation's map between sorties, and finds what lies under a pointer. It needs no page. */
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { drawCorners } from "../../../hud/drawing/shapes.ts";
import { lerp, smoothstep } from "../../../math/scalar.ts";
import { distance, least, nearestTo } from "../../../operation/ground/geometry.ts";
import type { Convoy, Offer, Operation, Place } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { counterOf, drawFlag } from "../../maps/counters.ts";
import { type Crop, pixelOf } from "../../maps/crop.ts";
import { type Control, controlOf, prominence } from "../../maps/front.ts";
import { gapTo, type Label, type Rectangle, squareAround } from "../../maps/labels.ts";
import { Plotter } from "../../maps/plotter.ts";
import { drawRoute } from "../../maps/route.ts";
import { drawWar, landOf, warMapCrop } from "./ground.ts";
import { drawLegend, LEGEND_ROWS, warLegend } from "./legend.ts";
import { ARRIVAL, drawConvoys, drawMove, stagesOf } from "./moves.ts";
import { asShown, boxOfConvoy, drawPlaces, drawWrecks, labellerFor, nameAll } from "./pieces.ts";
import { watchedGround } from "./watched.ts";

/** What lies under a pointer. */
export interface Found {
  readonly offer?: Offer;
  readonly place?: Place;
  readonly convoy?: Convoy;
}

interface Holdings {
  readonly control: Control;
  readonly watched: Uint8Array;
}

const FLAG_PIXELS = 14;
/** A target this near a place is that place. Any other is marked by a square of its own. */
const TARGET = { atPlacePixels: 12, pixels: 7, gap: 1, arm: 4 } as const;

export class WarDrawing {
  readonly crop: Crop;
  readonly names: readonly (Label | null)[];
  /** For each offer: what it is aimed at, and where its number stands. */
  readonly marks: readonly { readonly target: Rectangle; readonly flag: Rectangle }[];
  private readonly war: Operation;
  private readonly stages: readonly Operation[];
  private readonly land: Uint32Array;
  private readonly holdings = new Map<string, Holdings>();
  private readonly grounds = new Map<Holdings, Uint32Array>();

  constructor(
    war: Operation,
    private readonly terrain: Terrain,
    width: number,
    height: number,
  ) {
    this.war = asShown(war);
    this.stages = stagesOf(this.war);
    this.crop = warMapCrop(war, width, height, LEGEND_ROWS);
    this.land = landOf(this.crop, terrain);
    const labeller = labellerFor(
      this.crop,
      war,
      war.offers.map(({ route }) => route),
    );
    this.marks = war.offers.map((offer) => {
      const target = this.targetOf(offer);
      labeller.reserve(target);
      return { target, flag: labeller.flag(target, FLAG_PIXELS) };
    });
    this.names = nameAll(labeller, this.crop, war);
  }

  /** The war as it stands, with its offers. `frame` counts up to `FRAMES`. */
  paint(chosen: Offer | null, frame = 0): Uint32Array {
    const { war } = this;
    const plotter = this.plotterOn(this.groundOf(this.holdingsOf(war)));
    if (chosen) drawRoute(plotter, chosen.route, frame);
    this.drawPieces(plotter, war, frame);
    for (const [index, { target, flag }] of this.marks.entries()) {
      const isChosen = war.offers[index] === chosen;
      const colour = isChosen ? PALETTE.bright : PALETTE.objective;
      drawCorners(plotter.surface, target, isChosen ? TARGET.gap * (frame >> 1) : 0, TARGET.arm, colour);
      drawFlag(plotter.surface, flag, index + 1, colour);
    }
    return plotter.flatten();
  }

  /** The war when `share` of one of its moves has been played. */
  paintMove(index: number, share: number): Uint32Array {
    const [before, after] = this.stages.slice(index);
    const [from, to] = [this.holdingsOf(before), this.holdingsOf(after)];
    const change = smoothstep(ARRIVAL, 1, share);
    const ground =
      from === to || change === 0
        ? this.groundOf(from)
        : this.paintGround({
            ...to,
            control: from.control.map((was, at) => lerp(was, to.control[at], change)),
          });
    const plotter = this.plotterOn(ground);
    this.drawPieces(plotter, share < ARRIVAL ? before : after, 0);
    drawMove(plotter, this.terrain, this.war.moves[index], after, share);
    return plotter.flatten();
  }

  /** The nearest thing within `reachPixels` of a pixel. A place may be an offer's target too. */
  find(x: number, y: number, reachPixels: number): Found {
    const { war, crop, marks, names } = this;
    const offerAt = (box: Rectangle): Offer | undefined =>
      war.offers.find((_, index) => marks[index].target.x === box.x && marks[index].target.y === box.y);
    const things: [Rectangle, Found][] = [
      ...war.places.flatMap((place) => {
        const counter = counterOf(crop, place);
        const found = { place, offer: offerAt(counter) };
        return [counter, names[place.id] ?? counter].map((box): [Rectangle, Found] => [box, found]);
      }),
      ...marks.flatMap(({ target, flag }, index) =>
        [flag, target].map((box): [Rectangle, Found] => [box, { offer: war.offers[index] }]),
      ),
      ...war.convoys.map((convoy): [Rectangle, Found] => [boxOfConvoy(crop, convoy), { convoy }]),
    ];
    const nearest = least(things, ([box]) => gapTo(box, x, y));
    return nearest && gapTo(nearest[0], x, y) <= reachPixels ? nearest[1] : {};
  }

  private targetOf({ target }: Offer): Rectangle {
    const { crop, war } = this;
    const place = nearestTo(target, war.places);
    return place && distance(place, target) < TARGET.atPlacePixels * crop.metresPerPixel
      ? counterOf(crop, place)
      : squareAround(pixelOf(crop, target), TARGET.pixels);
  }

  private holdingsOf(war: Operation): Holdings {
    const { crop, terrain, holdings } = this;
    const key = war.places.map(({ holder }) => holder).join();
    const known = holdings.get(key) ?? {
      control: controlOf(crop, war.places, (x, z) => prominence(terrain, x, z)),
      watched: watchedGround(crop, terrain, war),
    };
    holdings.set(key, known);
    return known;
  }

  private groundOf(holdings: Holdings): Uint32Array {
    const ground = this.grounds.get(holdings) ?? this.paintGround(holdings);
    this.grounds.set(holdings, ground);
    return ground;
  }

  private paintGround({ control, watched }: Holdings): Uint32Array {
    const ground = this.land.slice();
    drawWar(ground, this.crop, this.war, control, watched);
    return ground;
  }

  private plotterOn(ground: Uint32Array): Plotter {
    const plotter = new Plotter(this.crop, ground);
    drawWrecks(plotter, this.war);
    return plotter;
  }

  private drawPieces(plotter: Plotter, war: Operation, frame: number): void {
    drawConvoys(plotter, this.terrain, war);
    drawPlaces(plotter, war, this.names, frame);
    drawLegend(plotter.surface, warLegend(), this.crop.metresPerPixel);
  }
}
