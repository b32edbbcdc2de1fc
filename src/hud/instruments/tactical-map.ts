/** The maps: the lit terrain from above, hatched where the known enemies would see the player, with everyone on it. */

import { isSharedContact } from "../../game/sensors/knowledge.ts";
import type { RadarShadow } from "../../game/sensors/radar-shadow.ts";
import { rangeMetres } from "../../game/sensors/sight.ts";
import type { Seat } from "../../game/state/seat.ts";
import { guidanceOf, helicopterOf, seatIndexOf } from "../../game/state/seats.ts";
import { isExposed, type Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { channel, hex, mixPixels } from "../../math/colour.ts";
import { clamp } from "../../math/scalar.ts";
import { shortest } from "../../math/wrap.ts";
import type { Body } from "../../physics/body.ts";
import { SEAT_COLOURS } from "../../render/seat-colours.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, type Terrain } from "../../terrain/terrain.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawNeedle } from "../drawing/shapes.ts";
import type { Surface } from "../drawing/surface.ts";

/** Where and at what scale the map is drawn. The player is at its centre. */
export interface MapWindow {
  x: number;
  y: number;
  width: number;
  height: number;
  metresPerPixel: number;
  /** The heading that is up. */
  up: number;
}

const NOSE_PIXELS = 4.5;
/** A cell of the relief is this many of the terrain's across. */
const SHRINK = 4;
const CELLS = GRID_CELLS / SHRINK;
/** The relief is lit from the north-west whatever the hour, and dimmed so that marks stand out from it. */
const RELIEF = { gain: 0.62, perGradient: 0.45, least: 0.25 } as const;
/** Fixed colours replace the terrain's own, so that the shading shows on red rock as well as on snow. */
const LAND = hex(0x5c9468, 0);
const WATER = hex(0x3870c0, 0);
const WHITE = hex(0xffffff, 0);
/** Watched ground is dark, so that the red of an aircraft or an alarm stands out from it. */
const WATCHED = hex(0x783c6c, 0);
const WATCHED_SHADE = hex(0x200820, 0);
const OPAQUE = 0xff000000;
const EVEN_BYTES = 0xfefefe;

/** Each is centred on its place. */
const SHAPES = {
  block: ["##", "##"],
  cross: [".#.", "###", ".#."],
  diamond: ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."],
} as const;

const reliefByTerrain = new WeakMap<Terrain, Int32Array>();

function shadeRelief({ heights, colours, waterLevelMetres }: Terrain): Int32Array {
  const surface = (column: number, row: number): number =>
    Math.max(waterLevelMetres, heights[cellIndex(column, row)]);
  return new Int32Array(CELLS * CELLS).map((_, index) => {
    const column = (index % CELLS) * SHRINK;
    const row = Math.floor(index / CELLS) * SHRINK;
    const gradient = (surface(column + 2, row + 2) - surface(column - 2, row - 2)) / (SHRINK * CELL_METRES);
    const gain = clamp(RELIEF.gain + RELIEF.perGradient * Math.tanh(gradient), RELIEF.least, 1);
    const colour = colours[cellIndex(column, row)];
    const grey = (channel(colour, 0) + channel(colour, 1) + channel(colour, 2)) / 3;
    const tint =
      heights[cellIndex(column, row)] < waterLevelMetres ? WATER : mixPixels(LAND, WHITE, grey / 400);
    return mixPixels(0, tint, gain);
  });
}

function shapeOf(unit: Unit | null): readonly string[] {
  return unit?.aircraft ? SHAPES.cross : SHAPES.block;
}

export class TacticalMap {
  private readonly relief: Int32Array;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly shadow: RadarShadow,
  ) {
    const { terrain } = world.assets;
    this.relief = reliefByTerrain.get(terrain) ?? shadeRelief(terrain);
    reliefByTerrain.set(terrain, this.relief);
  }

  draw(surface: Surface, mapWindow: MapWindow): void {
    const { world } = this;
    const player = helicopterOf(world, this.seat);
    const radiusMetres = (mapWindow.width * mapWindow.metresPerPixel) / 2;
    this.drawGround(surface, mapWindow, player);
    for (const unit of world.teams.neutral)
      this.plot(surface, mapWindow, unit.body, shapeOf(unit), PALETTE.friend);
    for (const unit of world.teams.friend) {
      const colour = SEAT_COLOURS[seatIndexOf(world, unit.id)] ?? PALETTE.friend;
      if (unit !== player) this.plot(surface, mapWindow, unit.body, shapeOf(unit), colour);
    }
    for (const unit of world.teams.foe) {
      const isNear = rangeMetres(player, unit) < Math.max(this.seat.arrowMetres, radiusMetres);
      if (!isExposed(unit) || !(isNear || isSharedContact(world, unit))) continue;
      const colour = unit.id === player.sensor.targetId ? "bright" : unit.aircraft ? "air" : "ground";
      this.plot(surface, mapWindow, unit.body, shapeOf(unit), PALETTE[colour]);
    }
    const goal = guidanceOf(world, player).goal;
    if (goal) this.plot(surface, mapWindow, (goal.unit ?? goal).body, shapeOf(goal.unit), PALETTE.objective);
    for (const { body, seeker } of world.shots)
      if (seeker?.targetId === player.id)
        this.plot(surface, mapWindow, body, SHAPES.diamond, PALETTE.missile);

    const x = mapWindow.x + (mapWindow.width >> 1);
    const y = mapWindow.y + (mapWindow.height >> 1);
    drawNeedle(surface, x, y, player.attitude.heading - mapWindow.up, NOSE_PIXELS, PALETTE.bright);
    surface.box(x - 1, y - 1, 3, 3, PALETTE.bright);
  }

  private drawGround(
    { pixels, width: stride }: Surface,
    mapWindow: MapWindow,
    { body: { position } }: Unit,
  ): void {
    const { relief, shadow } = this;
    const cosine = Math.cos(mapWindow.up) * mapWindow.metresPerPixel;
    const sine = Math.sin(mapWindow.up) * mapWindow.metresPerPixel;
    const perMetre = 1 / (SHRINK * CELL_METRES);
    for (let row = 0; row < mapWindow.height; row++) {
      const down = row - (mapWindow.height >> 1);
      for (let column = 0; column < mapWindow.width; column++) {
        const right = column - (mapWindow.width >> 1);
        const x = position[0] + right * cosine - down * sine;
        const z = position[2] + right * sine + down * cosine;
        let colour =
          relief[(Math.round(z * perMetre) & (CELLS - 1)) * CELLS + (Math.round(x * perMetre) & (CELLS - 1))];
        // Stripes, so that it does not rest on colour alone.
        if (shadow.isSeenAt(x, z))
          colour = (column + row) % 4 === 0 ? WATCHED : ((colour & EVEN_BYTES) + WATCHED_SHADE) >> 1;
        pixels[(mapWindow.y + row) * stride + mapWindow.x + column] = colour | OPAQUE;
      }
    }
  }

  private plot(
    surface: Surface,
    mapWindow: MapWindow,
    body: Body,
    shape: readonly string[],
    colour: number,
  ): void {
    const { position } = helicopterOf(this.world, this.seat).body;
    const east = shortest(body.position[0] - position[0]) / mapWindow.metresPerPixel;
    const south = shortest(body.position[2] - position[2]) / mapWindow.metresPerPixel;
    const right = east * Math.cos(mapWindow.up) + south * Math.sin(mapWindow.up);
    const down = south * Math.cos(mapWindow.up) - east * Math.sin(mapWindow.up);
    // A unit that is off the map is clamped to its edge, on its true bearing.
    const pin = Math.min(
      1,
      (mapWindow.width / 2 - 3) / Math.abs(right),
      (mapWindow.height / 2 - 3) / Math.abs(down),
    );
    const column = Math.round((mapWindow.width >> 1) + right * pin);
    const row = Math.round((mapWindow.height >> 1) + down * pin);
    surface.pattern(mapWindow.x + column, mapWindow.y + row, shape, colour);
  }
}
