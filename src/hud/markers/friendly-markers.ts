/** The objective and the friends: a pin in view, or an arrow at the edge that gives way to the hostile ones. */

import { rangeMetres } from "../../game/sensors/sight.ts";
import type { Goal } from "../../game/state/guidance.ts";
import type { Seat } from "../../game/state/seat.ts";
import { guidanceOf, helicopterOf, seatOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { distanceBetween } from "../../math/wrap.ts";
import type { Body } from "../../physics/body.ts";
import type { HudContext } from "../drawing/context.ts";
import { createBox, setBox } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawCorners, stackIcon } from "../drawing/shapes.ts";
import { CENTRE, LEFT, LINE_ROWS, RIGHT, textBuffer } from "../drawing/text.ts";
import { covers, coversHostile, makeRoom, type Tracked } from "./arrow-clusters.ts";
import { drawInStyle, reserveArrow, type Style } from "./arrows.ts";
import { createMark, INSET_PIXELS, locate, type Mark } from "./mark.ts";

const LABEL = { besidePixels: 10, slidePixels: 24 } as const;
const NAMED_METRES = 400;
const PIN = { pixels: 3, mostPixels: 30, rows: 6 } as const;
const HEALTH_BAR_PIXELS = 9;
const VIEWFINDER = { width: 44, height: 30, armPixels: 7 } as const;

const friendMark = createMark();
const frame = createBox();

export class FriendlyMarkers {
  /** The objective's, as last drawn. */
  readonly mark = createMark();
  /** What `labelNearest` last chose, and where it is. */
  named: Unit | null = null;
  readonly namedMark = createMark();
  /** The top of the objective's pin, while it is in view. */
  private pinRow = 0;
  private isAtSide = false;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  /** If the objective is an enemy with brackets, `markedRow` is their top row. Otherwise it is null. */
  drawMarks(context: HudContext, threats: readonly Tracked[], markedRow: number | null, style: Style): void {
    const { world } = this;
    const player = helicopterOf(world, this.seat);
    const goal = guidanceOf(world, player).goal;
    this.mark.isInView = true;
    if (goal) this.drawGoal(context, goal, threats, markedRow, style);
    for (const unit of world.teams.friend)
      if (!seatOf(world, unit.id) && unit !== goal?.unit) this.drawFriend(context, unit, threats, style);
    for (const unit of world.teams.neutral)
      if (unit !== goal?.unit && unit.id !== player.aircraft?.slungId)
        this.drawFriend(context, unit, threats, style);
  }

  /** Writes the objective's distance, with its name if it is in view or the flight is a Hunt. */
  labelGoal({ layout }: HudContext, goal: Goal): void {
    const { point, way, isInView } = this.mark;
    const { besidePixels, slidePixels } = LABEL;
    if (isInView || goal.task === "hunt") textBuffer.word(goal.label).word(" ");
    textBuffer.number(distanceBetween(helicopterOf(this.world, this.seat).body.position, goal.body.position));
    if (isInView) {
      layout.writeNear(
        textBuffer,
        point.x,
        this.pinRow - LINE_ROWS,
        PALETTE.objective,
        CENTRE,
        0,
        -1,
        slidePixels,
      );
    } else if (this.isAtSide) {
      const inward = -Math.sign(way.x);
      layout.writeNear(
        textBuffer,
        point.x + inward * besidePixels,
        point.y - 2,
        PALETTE.objective,
        inward > 0 ? LEFT : RIGHT,
        inward,
        0,
        slidePixels,
      );
    } else {
      const inward = -Math.sign(way.y);
      layout.writeNear(
        textBuffer,
        point.x,
        point.y - 2 + inward * besidePixels,
        PALETTE.objective,
        CENTRE,
        0,
        inward,
        slidePixels,
      );
    }
  }

  /** Only the nearest pad, crate, load or party in view is named. */
  labelNearest(context: HudContext): void {
    const { world } = this;
    const player = helicopterOf(world, this.seat);
    let nearest: Unit | null = null;
    let least: number = NAMED_METRES;
    for (const unit of world.teams.neutral) {
      const metres = rangeMetres(player, unit);
      if (
        metres >= least ||
        unit === guidanceOf(world, player).goal?.unit ||
        unit.id === player.aircraft?.slungId
      )
        continue;
      if (!locate(friendMark, unit.body, context).isInView) continue;
      nearest = unit;
      least = metres;
    }
    this.named = nearest;
    if (!nearest) return;
    const row = rowAbove(locate(this.namedMark, nearest.body, context), nearest.body) - PIN.rows - LINE_ROWS;
    context.layout.write(
      textBuffer.word(nearest.spec.label),
      this.namedMark.point.x,
      row,
      PALETTE.friend,
      CENTRE,
    );
  }

  private drawGoal(
    context: HudContext,
    goal: Goal,
    threats: readonly Tracked[],
    markedRow: number | null,
    style: Style,
  ): void {
    const { surface, layout } = context;
    const mark = locate(this.mark, goal.body, context);
    const { point } = mark;
    this.isAtSide = Math.min(point.x, surface.width - point.x) <= INSET_PIXELS + 1;
    if (mark.isInView) {
      const player = helicopterOf(this.world, this.seat);
      const isInRange = goal.task === "watch" && rangeMetres(player, goal.unit ?? player) < goal.withinMetres;
      const { width, height, armPixels } = VIEWFINDER;
      if (isInRange)
        drawCorners(
          surface,
          setBox(frame, point.x - width / 2, point.y - height / 2, width, height),
          0,
          armPixels,
          PALETTE.objective,
        );
      this.pinRow = stackIcon(
        surface,
        "goal",
        Math.floor(point.x),
        markedRow ?? rowAbove(mark, goal.body),
        PALETTE.objective,
      );
      layout.reserve(point.x - PIN.pixels, this.pinRow, 2 * PIN.pixels, PIN.rows);
      return;
    }
    for (const tracked of threats) if (tracked.body === goal.body) return;
    makeRoom(context, mark, threats);
    drawInStyle(surface, mark, "objective", 1, style);
    reserveArrow(layout, mark);
  }

  /** A friendly ground unit in view shows its health. Off the screen, only aircraft get an arrow. */
  private drawFriend(
    context: HudContext,
    { body, spec, aircraft, health, team }: Unit,
    threats: readonly Tracked[],
    style: Style,
  ): void {
    const { surface, layout } = context;
    const mark = locate(friendMark, body, context);
    const x = Math.floor(mark.point.x);
    const y = rowAbove(mark, body);
    if (!mark.isInView) {
      if (!aircraft || coversHostile(mark, threats) || covers(mark, this.mark)) return;
      drawInStyle(surface, mark, "friend", 0, style, PALETTE.friend, false);
      reserveArrow(layout, mark, false);
    } else if (team === "friend" && !aircraft) {
      surface.gauge(
        x - (HEALTH_BAR_PIXELS >> 1),
        y,
        HEALTH_BAR_PIXELS,
        1,
        health / spec.health,
        PALETTE.friend,
      );
    } else if (aircraft || mark.metres < NAMED_METRES) {
      stackIcon(surface, "smallWedge", x, y, PALETTE.friend);
    }
  }
}

/** The row just above something that is in view. */
export function rowAbove({ point, pixelsPerMetre }: Mark, { halfHeightMetres, radiusMetres }: Body): number {
  return (
    Math.round(point.y - Math.min(PIN.mostPixels, (halfHeightMetres + radiusMetres / 2) * pixelsPerMetre)) -
    PIN.pixels
  );
}
