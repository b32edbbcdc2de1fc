/** The objective and the friends: a pin in view, or an arrow at the edge that gives way to the hostile ones. */

import { rangeMetres } from "../game/sensors/sight.ts";
import type { Goal } from "../game/state/guidance.ts";
import { guidanceOf, playerOf } from "../game/state/seats.ts";
import type { Unit } from "../game/state/unit.ts";
import type { World } from "../game/state/world.ts";
import { distanceBetween } from "../math/wrap.ts";
import type { Body } from "../physics/body.ts";
import { covers, coversHostile, type Member, makeRoom } from "./arrow-clusters.ts";
import { drawInStyle, reserveArrow, type Style } from "./arrows.ts";
import { createBox, setBox } from "./layout.ts";
import { createMark, INSET_PIXELS, locate, type Mark, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { drawCorners, stackIcon } from "./shapes.ts";
import { CENTRE, LEFT, LINE_ROWS, pen, RIGHT } from "./text.ts";

const LABEL = { besidePixels: 10, slidePixels: 24 } as const;
const NAMED_METRES = 400;
const PIN = { pixels: 3, mostPixels: 30, rows: 6 } as const;
const WARD_BAR_PIXELS = 9;
const VIEWFINDER = { width: 44, height: 30, armPixels: 7 } as const;

const friendMark = createMark();
const frame = createBox();

export class OwnSide {
  /** The objective's, as last drawn. */
  readonly mark = createMark();
  /** What `labelNearest` last chose, and where it is. */
  named: Unit | null = null;
  readonly namedMark = createMark();
  /** The top of the objective's pin, while it is in view. */
  private pinRow = 0;
  private isAtSide = false;

  constructor(private readonly world: World) {}

  /** `markedRow` is the top of the marks that the objective has as an enemy, or null if it has none. */
  drawMarks(outlook: Outlook, crowd: readonly Member[], markedRow: number | null, style: Style): void {
    const { world } = this;
    const player = playerOf(world);
    const goal = guidanceOf(world, playerOf(world)).goal;
    this.mark.isInView = true;
    if (goal) this.drawGoal(outlook, goal, crowd, markedRow, style);
    for (const unit of world.teams.friend)
      if (unit !== player && unit !== goal?.unit) this.drawFriend(outlook, unit, crowd, style);
    for (const unit of world.teams.neutral)
      if (unit !== goal?.unit && unit.id !== player.aircraft?.slungId)
        this.drawFriend(outlook, unit, crowd, style);
  }

  /** Its distance and, in view or when nothing else would say what the arrow is for, its name. */
  labelGoal({ layout }: Outlook, goal: Goal): void {
    const { point, way, isInView } = this.mark;
    const { besidePixels, slidePixels } = LABEL;
    if (isInView || goal.task === "hunt") pen.word(goal.label).word(" ");
    pen.number(distanceBetween(playerOf(this.world).body.position, goal.body.position));
    if (isInView) {
      layout.writeNear(pen, point.x, this.pinRow - LINE_ROWS, INK.objective, CENTRE, 0, -1, slidePixels);
    } else if (this.isAtSide) {
      const inward = -Math.sign(way.x);
      layout.writeNear(
        pen,
        point.x + inward * besidePixels,
        point.y - 2,
        INK.objective,
        inward > 0 ? LEFT : RIGHT,
        inward,
        0,
        slidePixels,
      );
    } else {
      const inward = -Math.sign(way.y);
      layout.writeNear(
        pen,
        point.x,
        point.y - 2 + inward * besidePixels,
        INK.objective,
        CENTRE,
        0,
        inward,
        slidePixels,
      );
    }
  }

  /** Only the nearest pad, crate, load or party in view is named. */
  labelNearest(outlook: Outlook): void {
    const { world } = this;
    const player = playerOf(world);
    let nearest: Unit | null = null;
    let least: number = NAMED_METRES;
    for (const unit of world.teams.neutral) {
      const metres = rangeMetres(player, unit);
      if (
        metres >= least ||
        unit === guidanceOf(world, playerOf(world)).goal?.unit ||
        unit.id === player.aircraft?.slungId
      )
        continue;
      if (!locate(friendMark, unit.body, outlook).isInView) continue;
      nearest = unit;
      least = metres;
    }
    this.named = nearest;
    if (!nearest) return;
    const row = rowAbove(locate(this.namedMark, nearest.body, outlook), nearest.body) - PIN.rows - LINE_ROWS;
    outlook.layout.write(pen.word(nearest.spec.label), this.namedMark.point.x, row, INK.friend, CENTRE);
  }

  private drawGoal(
    outlook: Outlook,
    goal: Goal,
    crowd: readonly Member[],
    markedRow: number | null,
    style: Style,
  ): void {
    const { surface, layout } = outlook;
    const mark = locate(this.mark, goal.body, outlook);
    const { point } = mark;
    this.isAtSide = Math.min(point.x, surface.width - point.x) <= INSET_PIXELS + 1;
    if (mark.isInView) {
      const isInRange =
        goal.task === "watch" &&
        rangeMetres(playerOf(this.world), goal.unit ?? playerOf(this.world)) < goal.withinMetres;
      const { width, height, armPixels } = VIEWFINDER;
      if (isInRange)
        drawCorners(
          surface,
          setBox(frame, point.x - width / 2, point.y - height / 2, width, height),
          0,
          armPixels,
          INK.objective,
        );
      this.pinRow = stackIcon(
        surface,
        "goal",
        Math.floor(point.x),
        markedRow ?? rowAbove(mark, goal.body),
        INK.objective,
      );
      layout.reserve(point.x - PIN.pixels, this.pinRow, 2 * PIN.pixels, PIN.rows);
      return;
    }
    for (const member of crowd) if (member.body === goal.body) return;
    makeRoom(outlook, mark, crowd);
    drawInStyle(surface, mark, "objective", 1, style);
    reserveArrow(layout, mark);
  }

  /** In view and near, one that is to be guarded shows its health. Only aircraft get an arrow. */
  private drawFriend(
    outlook: Outlook,
    { body, spec, aircraft, health, team }: Unit,
    crowd: readonly Member[],
    style: Style,
  ): void {
    const { surface, layout } = outlook;
    const mark = locate(friendMark, body, outlook);
    const x = Math.floor(mark.point.x);
    const y = rowAbove(mark, body);
    if (!mark.isInView) {
      if (!aircraft || coversHostile(mark, crowd) || covers(mark, this.mark)) return;
      drawInStyle(surface, mark, "friend", 0, style, INK.friend, false);
      reserveArrow(layout, mark, false);
    } else if (team === "friend" && !aircraft) {
      surface.gauge(x - (WARD_BAR_PIXELS >> 1), y, WARD_BAR_PIXELS, 1, health / spec.health, INK.friend);
    } else if (aircraft || mark.metres < NAMED_METRES) {
      stackIcon(surface, "smallWedge", x, y, INK.friend);
    }
  }
}

/** The row just above something that is in view. */
function rowAbove({ point, pixelsPerMetre }: Mark, { halfHeightMetres, radiusMetres }: Body): number {
  return (
    Math.round(point.y - Math.min(PIN.mostPixels, (halfHeightMetres + radiusMetres / 2) * pixelsPerMetre)) -
    PIN.pixels
  );
}
