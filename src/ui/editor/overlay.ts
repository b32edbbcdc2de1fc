/** The marks over either view: routes, things, the selection, ranges, faults and the last test's path. */
import { reachOf } from "../../editor/coverage.ts";
import type { Editor } from "../../editor/editor.ts";
import type { Finding } from "../../editor/faults.ts";
import { type Handle, handlesOf, middleOf, nameAt } from "../../editor/handles.ts";
import { sitesOf } from "../../game/missions/scripted/roster.ts";
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import type { Point } from "../../hud/drawing/edge.ts";
import { DEGREE, TAU } from "../../math/angle.ts";
import { along } from "../maps/crop.ts";
import { drawSprite, EDGE_INK } from "./sprites.ts";
import type { View } from "./view.ts";

// biome-ignore format: a table
const INK = {
  foe: "#ffb428", air: "#ff6a55", friend: "#70e0ff", neutral: "#7dff8a", scenery: "#c8d0cc", route: "#ffe860",
  objective: "#f0a8ff", trigger: "#9ab8ff", start: "#ffffff", fault: "#ff3020", edge: EDGE_INK,
} as const;
const MARK_PIXELS = 7;
/** From the middle of a selected thing to its box. */
const PICKED_PIXELS = { few: 10.5, many: 6.5 } as const;
const PIN = { pixels: 4, abovePixels: 18 } as const;
const KNOB_PIXELS = 42;
const CROSSHAIR = { gapPixels: 6, pixels: 16 } as const;
/** A mark this far outside the view may still reach into it. */
const MARGIN_PIXELS = 20;
/** A longer leg crosses the far side of the world, and would be drawn right across the map. */
const LONGEST_LEG_METRES = 2000;
const RING_POINTS = 48;
/** On the ground of the 3D view, a line is bent this often. */
const DRAPE_METRES = 40;
/** With more than this, a map of labels and rings could not be read. */
const MOST = { rings: 3, labels: 40 } as const;
const LABEL_BOX = { width: 70, height: 16 } as const;
/** From farther off than this many metres a pixel, routes' points and scenery are too close to pick. */
const DETAIL_METRES = 2.2;

export interface Marks {
  readonly findings: readonly Finding[];
  readonly hovered: Handle | null;
  /** A group that a form is pointing out. */
  readonly litGroup: string | null;
  readonly cursor: Site | null;
  readonly anchor: Site | undefined;
  readonly box: readonly [Point, Point] | null;
  readonly hasCrosshair: boolean;
}

export function heightOf({ unit, list }: Handle): number {
  return (
    (unit ? UNITS[unit.kind] : list === "start" ? UNITS.player : undefined)?.airframe?.cruiseHeightMetres ?? 0
  );
}

/** Whether it is drawn, and can be pointed at. */
export function isShown(view: View, editor: Editor, handle: Handle): boolean {
  const isDetail = handle.list === "scenery" || handle.list === "routes";
  return !isDetail || editor.selection.has(handle.key) || view.metresPerPixel(handle) < DETAIL_METRES;
}

/** Where the selection is dragged to turn it. Null if it cannot be turned. */
export function knobOf(view: View, selected: readonly Handle[]): { middle: Site; knob: Site } | null {
  const degrees = selected.find((each) => each.headingDegrees !== undefined)?.headingDegrees;
  if (degrees === undefined) return null;
  const middle = middleOf(selected);
  return { middle, knob: siteAt(middle, degrees * DEGREE, KNOB_PIXELS * view.metresPerPixel(middle)) };
}

function inkOf({ unit, list }: Handle): string {
  if (unit) return INK[UNITS[unit.kind].side ?? (UNITS[unit.kind].role === "aircraft" ? "air" : "foe")];
  const byList: Partial<Record<Handle["list"], string>> = {
    start: INK.start,
    routes: INK.route,
    objectives: INK.objective,
    triggers: INK.trigger,
  };
  return byList[list] ?? INK.scenery;
}

export class Overlay {
  private readonly labelled = new Set<number>();

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: View,
    private readonly editor: Editor,
  ) {}

  /** With no `marks` it is the small view, which shows only where things are. */
  draw(marks: Marks | null): void {
    const { view, editor, pen } = this;
    const shown = handlesOf(editor.file).filter((handle) =>
      marks ? isShown(view, editor, handle) : handle.unit || handle.list === "start",
    );
    pen.lineJoin = "round";
    this.drawLines();
    if (marks) this.drawTrace();
    if (marks || view.isMap) this.drawThings(shown, marks ? 1 : 0.6);
    if (!marks) return;
    const { selected } = editor;
    const lit = shown.filter(
      (each) =>
        editor.selection.has(each.key) ||
        each.key === marks.hovered?.key ||
        (marks.litGroup !== null && each.unit?.group === marks.litGroup),
    );
    this.drawRanges(lit);
    pen.beginPath();
    const isFew = lit.length <= MOST.rings;
    const half = isFew ? PICKED_PIXELS.few : PICKED_PIXELS.many;
    for (const { x, y } of lit.flatMap((each) => this.pointOf(each) ?? []))
      pen.rect(Math.round(x) - half, Math.round(y) - half, 2 * half, 2 * half);
    this.stroke(INK.start, 1, isFew);
    this.drawKnob(selected);
    this.drawLabels(shown, marks);
    this.drawPointer(marks);
  }

  private pointOf(handle: Handle): Point | null {
    const point = this.view.project(handle, heightOf(handle));
    const { width, height } = this.view.size;
    return point && Math.max(-point.x, -point.y, point.x - width, point.y - height) < MARGIN_PIXELS
      ? point
      : null;
  }

  private stroke(ink: string, width: number, hasEdge = true): void {
    const { pen } = this;
    if (hasEdge) this.stroke(INK.edge, width + 2, false);
    pen.strokeStyle = ink;
    pen.lineWidth = width;
    pen.stroke();
  }

  private line(sites: readonly Site[], ink: string, dash: number[] = [], width = 1.5): void {
    const { pen, view } = this;
    const leap = view.isMap ? LONGEST_LEG_METRES / view.metresPerPixel(sites[0]) : Infinity;
    const draped =
      view.isMap && sites.length > 2
        ? sites
        : sites.flatMap((site, at) => (at > 0 ? [...along([sites[at - 1], site], DRAPE_METRES), site] : []));
    let last: Point | null = null;
    pen.beginPath();
    for (const site of draped) {
      const point = view.project(site);
      if (point && last && Math.hypot(point.x - last.x, point.y - last.y) < leap)
        pen.lineTo(point.x, point.y);
      else if (point) pen.moveTo(point.x, point.y);
      last = point;
    }
    pen.setLineDash(dash);
    this.stroke(ink, width, dash.length === 0);
    pen.setLineDash([]);
  }

  private ring(centre: Site, metres: number, ink: string, dash?: number[]): void {
    this.line(
      Array.from({ length: RING_POINTS + 1 }, (_, at) => siteAt(centre, (at * TAU) / RING_POINTS, metres)),
      ink,
      dash,
    );
  }

  private drawLines(): void {
    const { file } = this.editor;
    for (const { points, loops } of Object.values(file.routes)) {
      const sites = sitesOf(points);
      if (sites.length > 1) this.line(loops ? [...sites, sites[0]] : sites, INK.route);
      if (!loops && sites.length > 1) this.arrowhead(sites[sites.length - 2], sites[sites.length - 1]);
    }
    for (const objective of file.objectives) {
      if (objective.type === "race") this.line([file.start, ...objective.gates], INK.objective, [7, 5], 2);
      if (objective.via.length > 1) this.line(sitesOf(objective.via), INK.objective, [3, 4]);
    }
    for (const handle of handlesOf(file))
      if (handle.radiusMetres && (this.view.isMap || !handle.path.includes("gates")))
        this.ring(handle, handle.radiusMetres, inkOf(handle), [4, 3]);
  }

  private arrowhead(from: Site, to: Site): void {
    const [tail, head] = [this.view.project(from), this.view.project(to)];
    if (!tail || !head) return;
    const heading = Math.atan2(head.x - tail.x, tail.y - head.y);
    drawSprite(this.pen, head.x, head.y, { shape: "wedge", ink: INK.route, pixels: MARK_PIXELS, heading });
  }

  /** In the picture a unit has its model, and gets only a pin above that. What is in reserve is hollow. */
  private drawThings(handles: readonly Handle[], scale: number): void {
    const { pen, view } = this;
    for (const handle of handles) {
      const point = this.pointOf(handle);
      if (!point) continue;
      const { list, unit, headingDegrees = 0 } = handle;
      const role = list === "start" ? "aircraft" : unit && UNITS[unit.kind].role;
      const isPin = role !== undefined && !view.isMap;
      drawSprite(pen, point.x, point.y - (isPin ? PIN.abovePixels : 0), {
        shape: isPin || role === "aircraft" || role === "vehicle" || role === "boat" ? "wedge" : "square",
        ink: inkOf(handle),
        pixels: isPin ? PIN.pixels : scale * MARK_PIXELS * (list === "start" ? 1.4 : role ? 1 : 0.5),
        heading: isPin ? Math.PI : headingDegrees * DEGREE,
        isHollow: unit?.reserve,
      });
    }
  }

  private drawRanges(lit: readonly Handle[]): void {
    const units = lit.flatMap(({ unit }) => (unit && !UNITS[unit.kind].side ? unit : []));
    for (const unit of units.length > MOST.rings ? [] : units) {
      const { sight, weapon } = reachOf(unit, this.editor.dangerMetres ?? 0);
      if (sight > 0) this.ring(unit, sight, INK.route, [2, 4]);
      if (weapon > 0) this.ring(unit, weapon, INK.air, [8, 4]);
    }
  }

  private drawKnob(selected: readonly Handle[]): void {
    const found = knobOf(this.view, selected);
    const [from, to] = [found?.middle, found?.knob].map((site) => site && this.view.project(site));
    if (!from || !to) return;
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(from.x + (to.x - from.x) / 3, from.y + (to.y - from.y) / 3);
    pen.lineTo(to.x, to.y);
    this.stroke(INK.start, 1);
    pen.beginPath();
    pen.arc(to.x, to.y, 3, 0, TAU);
    this.stroke(INK.start, 6);
  }

  private drawTrace(): void {
    const { pen, view } = this;
    const { path = [], hits = [] } = this.editor.trace ?? {};
    for (let from = 0, to = 1; to < path.length; to++) {
      if (to < path.length - 1 && path[to].isSeen === path[from].isSeen) continue;
      this.line(path.slice(from, to + 1), path[from].isSeen ? INK.air : INK.neutral, [], 2);
      from = to;
    }
    pen.beginPath();
    for (const { x, y } of hits.flatMap((hit) => view.project(hit) ?? [])) {
      for (const side of [-5, 5]) {
        pen.moveTo(x - 5, y - side);
        pen.lineTo(x + 5, y + side);
      }
    }
    this.stroke(INK.start, 2);
  }

  /** The most important are written first, and no two share a box. */
  private drawLabels(shown: readonly Handle[], { findings, hovered }: Marks): void {
    const { file } = this.editor;
    this.labelled.clear();
    for (const handle of findings.slice(0, 10 * MOST.labels).flatMap(({ handle }) => handle ?? [])) {
      const point = this.pointOf(handle);
      if (point)
        drawSprite(this.pen, point.x + 11, point.y - 11, {
          shape: "fault",
          ink: INK.fault,
          pixels: MARK_PIXELS,
        });
    }
    if (hovered) this.label(hovered, nameAt(file, hovered.path));
    const named = new Set<string>();
    for (const handle of shown) {
      const { unit, list, path, isPoint } = handle;
      const words = unit
        ? unit.group
        : list === "start"
          ? "You"
          : (list === "objectives" || list === "triggers") && !isPoint
            ? nameAt(file, path)
            : undefined;
      if (words === undefined || named.has(words) || named.size > MOST.labels) continue;
      if (this.label(handle, unit?.reserve || unit?.parked ? `${words} (waiting)` : words)) named.add(words);
    }
  }

  private label(handle: Handle, words: string): boolean {
    const point = this.pointOf(handle);
    if (!point) return false;
    const box = Math.round(point.y / LABEL_BOX.height) * 1000 + Math.round(point.x / LABEL_BOX.width);
    if (this.labelled.has(box)) return false;
    for (const near of [-1, 0, 1]) for (const row of [-1000, 0, 1000]) this.labelled.add(box + near + row);
    this.write(words, point.x, point.y + 25, inkOf(handle));
    return true;
  }

  private write(words: string, x: number, y: number, ink: string): void {
    const { pen } = this;
    Object.assign(pen, {
      font: "600 12px system-ui, sans-serif",
      textAlign: "center",
      strokeStyle: INK.edge,
      lineWidth: 3,
      fillStyle: ink,
    });
    pen.strokeText(words, x, y);
    pen.fillText(words, x, y);
  }

  private drawPointer({ cursor, anchor, box, hasCrosshair }: Marks): void {
    const { pen } = this;
    const from = anchor && this.view.project(anchor);
    if (cursor && anchor) this.line([anchor, cursor], INK.start, [6, 5]);
    if (from) drawSprite(pen, from.x, from.y, { shape: "square", ink: INK.start, pixels: MARK_PIXELS });
    pen.beginPath();
    if (box) pen.rect(box[0].x, box[0].y, box[1].x - box[0].x, box[1].y - box[0].y);
    const middle = hasCrosshair && cursor && this.view.project(cursor);
    if (middle) {
      for (const side of [-1, 1]) {
        const [from, to] = [side * CROSSHAIR.gapPixels, side * CROSSHAIR.pixels];
        pen.moveTo(middle.x + from, middle.y);
        pen.lineTo(middle.x + to, middle.y);
        pen.moveTo(middle.x, middle.y + from);
        pen.lineTo(middle.x, middle.y + to);
      }
    }
    this.stroke(INK.start, 1.5);
  }
}
