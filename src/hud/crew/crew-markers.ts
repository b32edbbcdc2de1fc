/** The other players on the HUD, each in its seat's colour: where they are, what they have marked, and who is watching them. */
import { pingOf } from "../../game/sensors/ping.ts";
import type { Seat } from "../../game/state/seat.ts";
import { guidanceOf, helicopterOf, seatIndexOf } from "../../game/state/seats.ts";
import { livingUnit, type World } from "../../game/state/world.ts";
import { clamp } from "../../math/scalar.ts";
import { vec3 } from "../../math/vector.ts";
import { type Body, createBody } from "../../physics/body.ts";
import { SEAT_COLOURS } from "../../render/seat-colours.ts";
import type { HudContext } from "../drawing/context.ts";
import { drawArc, drawIcon, stackIcon } from "../drawing/shapes.ts";
import { CENTRE, LINE_ROWS, TEXT_ROWS, textBuffer } from "../drawing/text.ts";
import type { Hud } from "../hud.ts";
import { makeRoom } from "../markers/arrow-clusters.ts";
import { drawArrow, type Kind, reserveArrow } from "../markers/arrows.ts";
import { rowAbove } from "../markers/friendly-markers.ts";
import { createMark, locate, type Mark } from "../markers/mark.ts";

export interface Roster {
  /** A name that the HUD's font has the letters for. */
  labelOf(seat: number): string;
  /** Its pilot is there, but the autopilot has the seat. */
  isAway(seat: number): boolean;
}

const HULL_BAR = { pixels: 15, rows: 3 } as const;
const LABEL = { besidePixels: 10, slidePixels: 20 } as const;
/** A new mark's ring closes in from `openPixels`. */
const RING = { pixels: 8, mostPixels: 30, gapPixels: 4, openPixels: 22, closingTicks: 14 } as const;
const EYE_PIXELS = 7;

const mark = createMark();
const place = createBody({ massKg: 1, dragKgPerSecond: 0, radiusMetres: 0, halfHeightMetres: 0 }, [0, 0, 0]);

export class CrewMarkers {
  constructor(
    private readonly world: World,
    private readonly own: Seat,
    private readonly roster: Roster,
  ) {}

  /** The picture is that of the `watched` seat. */
  draw(context: HudContext, hud: Hud, watched: Seat): void {
    const { world } = this;
    // Their labels do not count against the HUD's own.
    context.layout.mostLabels += world.seats.length;
    for (const [index, seat] of world.seats.entries()) {
      if (seat !== watched) this.drawPilot(context, hud, index, watched);
      this.drawPing(context, hud, index);
    }
    for (const { unit, box, mark } of hud.contacts) {
      const index = seatIndexOf(world, unit.sensor.targetId);
      if (index < 0 || world.seats[index] === watched || !mark.isInView || box.width === 0) continue;
      drawIcon(
        context.surface,
        "eye",
        Math.round(box.x) - EYE_PIXELS,
        Math.round(box.y),
        SEAT_COLOURS[index],
      );
    }
  }

  private drawPilot(context: HudContext, hud: Hud, index: number, watched: Seat): void {
    const { world, roster } = this;
    const { surface, layout } = context;
    const seat = world.seats[index];
    const colour = SEAT_COLOURS[index];
    const unit = livingUnit(world, seat.downed?.pilotId ?? null) ?? helicopterOf(world, seat);
    locate(mark, unit.body, context);
    // The objective's own arrow stands for it then.
    if (!mark.isInView && unit === guidanceOf(world, helicopterOf(world, watched)).goal?.unit) return;
    if (seat === this.own) textBuffer.word("You");
    else
      textBuffer
        .word(roster.labelOf(index))
        .word(seat.downed ? " down" : roster.isAway(index) ? " away" : "");
    if (!mark.isInView) {
      drawEdgeArrow(context, hud, "player", colour);
      labelArrow(context, mark, colour);
      return;
    }
    const x = Math.floor(mark.point.x);
    const y = rowAbove(mark, unit.body) - HULL_BAR.rows;
    const left = x - (HULL_BAR.pixels >> 1);
    if (!seat.downed) surface.gauge(left, y, HULL_BAR.pixels, 1, unit.health / unit.spec.health, colour);
    layout.writeNear(textBuffer, x, y - LINE_ROWS, colour, CENTRE, 0, -1, LABEL.slidePixels);
  }

  private drawPing(context: HudContext, hud: Hud, index: number): void {
    const { world } = this;
    const ping = pingOf(world, world.seats[index]);
    if (!ping) return;
    const colour = SEAT_COLOURS[index];
    vec3.copy(place.previous, vec3.copy(place.position, ping.position));
    const body: Body = livingUnit(world, ping.targetId)?.body ?? place;
    if (!locate(mark, body, context).isInView) {
      if (world.seats[index] !== this.own) drawEdgeArrow(context, hud, "objective", colour);
      return;
    }
    const [x, y] = [Math.floor(mark.point.x), Math.floor(mark.point.y)];
    const width = hud.contacts.find(({ id }) => id === ping.targetId)?.box.width ?? 0;
    const opening = hud.aiming.isCalm ? 0 : Math.max(0, 1 - (world.tick - ping.tick) / RING.closingTicks);
    const radius =
      clamp(width / 2 + RING.gapPixels, RING.pixels, RING.mostPixels) + RING.openPixels * opening;
    drawArc(context.surface, x, y, radius, 0, 1, colour, 2);
    stackIcon(context.surface, "goal", x, Math.round(y - radius), colour);
  }
}

/** It gives way to the hostile arrows. */
function drawEdgeArrow(context: HudContext, { threats }: Hud, kind: Kind, colour: number): void {
  makeRoom(context, mark, threats);
  drawArrow(context.surface, mark, kind, 1, colour);
  reserveArrow(context.layout, mark);
}

/** Writes the buffered text on the arrow's inner side. */
function labelArrow({ layout }: HudContext, { point, way }: Mark, colour: number): void {
  const reach = LABEL.besidePixels + (Math.abs(way.x) * textBuffer.width) / 2;
  const [x, y] = [point.x - way.x * reach, point.y - way.y * reach - TEXT_ROWS / 2];
  layout.writeNear(textBuffer, x, y, colour, CENTRE, -way.x, -way.y, LABEL.slidePixels);
}
