/** The cockpit panel as it is now: read-outs, lamps, the wind, the moving map and the target camera. */
import { incomingMissile, isSeen } from "../../game/sensors/threats.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { World } from "../../game/state/world.ts";
import { hex } from "../../math/colour.ts";
import type { Subject } from "../../render/cameras/target-camera.ts";
import type { HudContext } from "../drawing/context.ts";
import { PALETTE } from "../drawing/palette.ts";
import type { Surface } from "../drawing/surface.ts";
import { CENTRE, textBuffer } from "../drawing/text.ts";
import { takeCorner } from "./gauges.ts";
import { LAYOUT, PANEL_ROWS, paintPanel } from "./panel-art.ts";
import { drawAirframe, drawMissilesAndGun, drawWeapons, drawWind } from "./readouts.ts";
import type { MapWindow, TacticalMap } from "./tactical-map.ts";

const MAP_METRES_PER_PIXEL = 30;
/** Room under the inset for the decoys. */
const INSET_GAP_ROWS = 6;
const UNLIT = { glass: hex(0x181410), legend: hex(0x4c4438) } as const;
const DEAD_SCREEN = hex(0x0a140e);

/** The target camera's picture, and what it is of. */
export interface Feed {
  pixels: Uint32Array;
  subject: Subject;
}

export class Panel {
  private art: Surface | null = null;
  private readonly mapWindow: MapWindow = { ...LAYOUT.map, metresPerPixel: MAP_METRES_PER_PIXEL, up: 0 };

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly map: TacticalMap,
  ) {}

  draw(context: HudContext, feed: Feed, isBlinkOn: boolean, isFull: boolean, isCalm: boolean): void {
    const { world } = this;
    const { surface } = context;
    const player = helicopterOf(world, this.seat);
    const x = surface.width >> 1;
    const y = surface.height - PANEL_ROWS;
    if (this.art?.width !== surface.width) this.art = paintPanel(surface.width);
    surface.stamp(this.art.pixels, surface.width, 0, y);

    drawAirframe(context, x + LAYOUT.airframe.x + 2, y + LAYOUT.airframe.y + 2, player, world.tick, isCalm);
    (isFull ? drawWeapons : drawMissilesAndGun)(
      context,
      x + LAYOUT.weapons.x + 2,
      y + LAYOUT.weapons.y + 2,
      player,
    );
    drawWind(surface, x + LAYOUT.windDial.x, y + LAYOUT.windDial.y, player, world.wind);
    drawLamp(surface, LAYOUT.seenLamp, "Seen", isSeen(world, player) ? PALETTE.ground : null);
    drawLamp(
      surface,
      LAYOUT.missileLamp,
      "Msl",
      incomingMissile(world, player) ? (isBlinkOn ? PALETTE.missile : PALETTE.danger) : null,
    );

    this.drawMap(surface, x + LAYOUT.map.x, y + LAYOUT.map.y);
    drawFeed(surface, x + LAYOUT.camera.x, y + LAYOUT.camera.y, feed);
  }

  /** Without the panel, one of its displays in a corner of the window: the missile camera if there is a `feed`, or else the map. */
  drawInset(context: HudContext, feed: Feed | null): void {
    const { surface, layout } = context;
    const place = takeCorner(context, 1, LAYOUT.camera.width + 2, LAYOUT.camera.height + 2 + INSET_GAP_ROWS);
    if (!place) return;
    layout.reserveBox(place);
    surface.box(place.x, place.y, place.width, place.height - INSET_GAP_ROWS, PALETTE.dim);
    if (feed) surface.stamp(feed.pixels, LAYOUT.camera.width, place.x + 1, place.y + 1);
    else this.drawMap(surface, place.x + 1, place.y + 1);
  }

  private drawMap(surface: Surface, x: number, y: number): void {
    const { mapWindow } = this;
    mapWindow.x = x;
    mapWindow.y = y;
    mapWindow.up = helicopterOf(this.world, this.seat).attitude.heading;
    this.map.draw(surface, mapWindow);
  }
}

function drawLamp(
  surface: Surface,
  lamp: typeof LAYOUT.seenLamp | typeof LAYOUT.missileLamp,
  legend: string,
  colour: number | null,
): void {
  const x = (surface.width >> 1) + lamp.x;
  const y = surface.height - PANEL_ROWS + lamp.y;
  surface.wash(x, y, lamp.width, lamp.height, colour ?? UNLIT.glass);
  textBuffer
    .word(legend)
    .write(surface, x + lamp.width / 2, y + 1, colour ? PALETTE.outline : UNLIT.legend, CENTRE);
}

function drawFeed(surface: Surface, x: number, y: number, { pixels, subject }: Feed): void {
  const { width, height } = LAYOUT.camera;
  if (!subject) {
    surface.wash(x, y, width, height, DEAD_SCREEN);
    textBuffer.word("No target").write(surface, x + width / 2, y + height / 2 - 3, PALETTE.dim, CENTRE);
    return;
  }
  surface.stamp(pixels, width, x, y);
  surface.wash(x + 3, y + height / 2, 6, 1, PALETTE.bright);
  surface.wash(x + width - 9, y + height / 2, 6, 1, PALETTE.bright);
  surface.wash(x + width / 2, y + 1, 1, 3, PALETTE.bright);
  if (subject === "missile") textBuffer.word("Msl").write(surface, x + 2, y + height - 7, PALETTE.bright);
}
