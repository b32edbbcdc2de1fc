/** The campaign on the map of Orrin: the ground won, the way from each mission to the next, and a counter for each. */
import { COUNTRIES, ORRIN, STOPS } from "../../../assets/orrin.ts";
import type { Medal } from "../../game/missions/scripted/medals.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { drawCorners } from "../../hud/drawing/shapes.ts";
import { hex, mixPixels } from "../../math/colour.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { Path } from "../../operation/ground/geometry.ts";
import { counterOf, drawCounter, drawLabel, drawName, drawTrophy, type Piece } from "../maps/counters.ts";
import { along, type Crop, pixelOf, siteOfPixel } from "../maps/crop.ts";
import { controlOf, drawFront, shadeOccupied } from "../maps/front.ts";
import { gapTo, type Label, Labeller, squareAround } from "../maps/labels.ts";
import { Plotter } from "../maps/plotter.ts";
import { drawRoute } from "../maps/route.ts";
import { medalPixels } from "../medal.ts";
import type { TerrainNames } from "../scenario-controls.ts";

export interface MissionStatus {
  readonly id: string;
  readonly title: string;
  readonly medal: Medal | undefined;
  /** The ground round it is the player's. */
  readonly isFree: boolean;
}

const WAY = { legs: 16, flown: hex(0xfff0c0), ahead: hex(0xe0c8c0) } as const;
/** Nearly all of Orrin begins occupied, so it is shaded less than in an operation, and each country keeps its colour. */
const DUSK_SHARE = 0.7;
const CORNERS = { gap: 1, arm: 4 } as const;
const COUNTRY_NAME = { colour: hex(0xf4e2b4), backing: 0, offshorePixels: 10 } as const;
/** Marks on the open sea stand in rows, each shifted by half a gap from the last. */
const WAVES = { sign: [".##..", "#..##"], colour: hex(0x20609c), across: 44, down: 17 } as const;
/** The front winds like a sum of two waves of these lengths. */
const WINDING_PIXELS = [9, 14] as const;

/** A curve from the stop before, in the picture's pixels. */
function wayTo(id: string, fromId: string): Path {
  const [from, to] = [STOPS[fromId], STOPS[id]];
  return Array.from({ length: WAY.legs + 1 }, (_, leg) => {
    const share = leg / WAY.legs;
    const aside = to.bow * Math.sin(Math.PI * share);
    return {
      x: lerp(from.x, to.x, share) + aside * (to.z - from.z),
      z: lerp(from.z, to.z, share) - aside * (to.x - from.x),
    };
  });
}

/** The map's "metres" are the pixels of orrin.png. */
export class CampaignDrawing {
  readonly crop: Crop;
  readonly names: readonly (Label | null)[];
  private readonly countries: readonly Label[];
  private readonly pieces: readonly Piece[];
  private readonly ways: readonly Path[];
  private readonly ground: Uint32Array;

  /** `land` holds the pixels of orrin.png. */
  constructor(
    private readonly statuses: readonly MissionStatus[],
    terrainNames: TerrainNames,
    land: Uint32Array,
    width: number,
    height: number,
  ) {
    const metresPerPixel = Math.max(ORRIN.width / width, ORRIN.height / height);
    const crop = { centre: { x: ORRIN.width / 2, z: ORRIN.height / 2 }, metresPerPixel, width, height };
    this.crop = crop;
    this.pieces = statuses.map(({ id, isFree }, index) => ({
      ...STOPS[id],
      id: index,
      holder: isFree ? "friend" : "foe",
      level: 0,
    }));
    this.ways = statuses.map(({ id }, index) => (index === 0 ? [] : wayTo(id, statuses[index - 1].id)));
    const counters = this.pieces.map((piece) => counterOf(crop, piece));
    const lines = this.ways.flatMap((way) =>
      [...along(way, metresPerPixel)].map((site) => pixelOf(crop, site)),
    );
    const labeller = new Labeller(crop, counters, lines);
    this.names = statuses.map(({ title }, index) => labeller.name(counters[index], title));
    // A country's name stands off the coast, on whichever side is farther from the middle of the map.
    this.countries = Object.entries(COUNTRIES).flatMap(([id, { x, z, down }]) => {
      const coast = pixelOf(crop, {
        x,
        z: z + Math.sign(z - crop.centre.z) * (down + COUNTRY_NAME.offshorePixels),
      });
      return labeller.name(squareAround(coast, 1), terrainNames.get(id) ?? id) ?? [];
    });
    this.ground = this.paintGround(land);
  }

  /** `chosen` is the index of a mission. `frame` counts up to `FRAMES`. */
  paint(chosen: number | null, frame = 0): Uint32Array {
    const { crop, statuses, names } = this;
    const plotter = new Plotter(crop, this.ground);
    const { surface } = plotter;
    for (const [index, way] of this.ways.entries()) {
      if (index === chosen) drawRoute(plotter, way, frame);
      else if (statuses[index].isFree) plotter.line(way, WAY.flown, "solid");
      else plotter.line(way, WAY.ahead, "dashed");
    }
    for (const name of this.countries) drawLabel(surface, name, COUNTRY_NAME.colour, COUNTRY_NAME.backing);
    for (const [index, piece] of this.pieces.entries()) {
      const [box, name, { medal }] = [counterOf(crop, piece), names[index], statuses[index]];
      if (medal) drawTrophy(surface, box, medalPixels(medal));
      else drawCounter(surface, box, piece, frame);
      if (index === chosen)
        drawCorners(surface, box, CORNERS.gap + (frame >> 1), CORNERS.arm, PALETTE.reward);
      if (name && index === chosen) drawLabel(surface, name, PALETTE.reward);
      else if (name) drawName(surface, name, piece);
    }
    return plotter.flatten();
  }

  /** The index of the mission whose counter or name is nearest a pixel, or null if none is within `reachPixels`. */
  find(x: number, y: number, reachPixels: number): number | null {
    const gaps = this.pieces.map((piece, index) => {
      const counter = counterOf(this.crop, piece);
      return Math.min(gapTo(counter, x, y), gapTo(this.names[index] ?? counter, x, y));
    });
    const nearest = Math.min(...gaps);
    return nearest <= reachPixels ? gaps.indexOf(nearest) : null;
  }

  private paintGround(land: Uint32Array): Uint32Array {
    const { crop } = this;
    const { width, height } = crop;
    const bare = new Uint32Array(width * height).map((_, index) => {
      const { x, z } = siteOfPixel(crop, index % width, Math.floor(index / width));
      return land[
        clamp(Math.floor(z), 0, ORRIN.height - 1) * ORRIN.width + clamp(Math.floor(x), 0, ORRIN.width - 1)
      ];
    });
    const [short, long] = WINDING_PIXELS;
    const control = controlOf(
      crop,
      this.pieces,
      (x, z) => (Math.sin(x / short) + Math.sin((x + z) / long)) / 2,
    );
    const dusk = bare.slice();
    shadeOccupied(dusk, control);
    const ground = bare.map((colour, index) => mixPixels(colour, dusk[index], DUSK_SHARE));
    drawFront(ground, width, control);
    // Nobody holds the open sea, which is the colour of the picture's corner.
    const [sea] = land;
    return ground.map((colour, index) => {
      if (bare[index] !== sea) return colour;
      return isWave(index % width, Math.floor(index / width)) ? WAVES.colour : sea;
    });
  }
}

function isWave(column: number, row: number): boolean {
  const { sign, across, down } = WAVES;
  return sign[row % down]?.[(column + (Math.floor(row / down) * across) / 2) % across] === "#";
}
