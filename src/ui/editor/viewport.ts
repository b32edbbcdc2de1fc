/** The two views, and the pointer in the larger. Each frame it redraws only what has changed. */
import { Coverage } from "../../editor/coverage.ts";
import type { Editor } from "../../editor/editor.ts";
import type { Finding } from "../../editor/faults.ts";
import { type Handle, handlesOf } from "../../editor/handles.ts";
import { type Gesture, kinOf, selectTool, type Tool, turnGesture } from "../../editor/tools.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Site } from "../../game/state/site.ts";
import type { Point } from "../../hud/drawing/edge.ts";
import { DEGREE } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import { wrap } from "../../math/wrap.ts";
import { least } from "../../operation/ground/geometry.ts";
import { MAX_PITCH } from "../../render/raster/camera.ts";
import { h, withAttributes } from "../dom.ts";
import { MapView } from "./map-view.ts";
import { heightOf, isShown, knobOf, type Marks } from "./overlay.ts";
import { Pane } from "./pane.ts";
import { PictureView } from "./picture-view.ts";
import type { View } from "./view.ts";
import type { Workbench } from "./workbench.ts";

const IN_VIEW_METRES = { least: 150, most: 5000 } as const;
const LEAST_DIP = 3 * DEGREE;
const PICK_PIXELS = 13;
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;
/** A frame gives this long to each kind of work that can wait. */
const WORK_MILLISECONDS = { coverage: 3, relief: 5, trial: 25 } as const;
/** In mid-drag, faults are looked for and the small view is drawn no more often than this. */
const SLOW_MILLISECONDS = 200;

interface Press {
  readonly from: Point;
  readonly gesture?: Gesture;
  /** With no gesture, a drag draws a box or moves the view. */
  readonly isBox: boolean;
  hasMoved: boolean;
}

function lasting(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() < end;
}

export class Viewport {
  readonly root: HTMLElement;
  tool: Tool;
  findings: readonly Finding[] = [];
  litGroup: string | null = null;
  /** Null while the keyboard's crosshair, in the middle, is the pointer. */
  private mouse: Point | null = null;
  private press: Press | null = null;
  /** The mission as the tool last left it. */
  private toolFile: MissionFile | null = null;
  private pressedSite: Site | null = null;
  private coverage: Coverage | null = null;
  private readonly editor: Editor;
  private readonly map: Pane<MapView>;
  private readonly picture: Pane<PictureView>;
  /** What each layer was last drawn from. */
  private readonly drawn = new Map<string, readonly unknown[]>();
  private groundVersion = 0;
  private coverageVersion = 0;
  private slowAt = 0;

  /** `onChange` is called when the tool, the larger view or the faults change. */
  constructor(
    private readonly workbench: Workbench,
    private readonly onChange: () => void,
  ) {
    const { editor } = workbench;
    const onResize = (): void => this.drawn.clear();
    this.editor = editor;
    this.tool = selectTool(editor);
    this.map = new Pane(new MapView(editor), editor, onResize);
    this.picture = new Pane(new PictureView(workbench), editor, onResize);
    this.root = withAttributes(h("div.viewport", this.map.root, this.picture.root), {
      tabindex: "0",
      role: "application",
      "aria-label": "The mission. Arrows move the crosshair, and Enter presses it",
    });
    this.arrange();
  }

  get main(): Pane {
    return this.editor.mainView === "map" ? this.map : this.picture;
  }

  get view(): View {
    return this.main.view;
  }

  /** Null over the sky. */
  get cursor(): Site | null {
    const { x, z } = this.editor.outlook;
    return this.mouse ? this.view.pick(this.mouse) : { x, z };
  }

  get isPressed(): boolean {
    return this.press !== null;
  }

  get isSelecting(): boolean {
    return this.tool.label === "Select";
  }

  /** With none, it goes back to selecting. */
  use(tool: Tool = selectTool(this.editor)): void {
    this.tool = tool;
    this.toolFile = this.editor.file;
    this.onChange();
  }

  /** Uses the tool of a button that was clicked, and takes the focus. A click made with a key gets the crosshair. */
  pickTool(tool: Tool, { detail: mouseClicks }: MouseEvent): void {
    this.use(tool);
    this.root.focus();
    if (mouseClicks === 0) this.pointAt(null);
  }

  swap(): void {
    this.editor.mainView = this.editor.mainView === "map" ? "picture" : "map";
    this.arrange();
    this.onChange();
  }

  /** Moves the ground under the view by this many pixels. */
  pan(across: number, down: number): void {
    const { outlook } = this.editor;
    const scale = this.view.metresPerPixel(outlook);
    const heading = this.view.isMap ? 0 : outlook.heading;
    const ahead = this.view.isMap ? -down : -2 * down;
    outlook.x = wrap(outlook.x + scale * (across * Math.cos(heading) + ahead * Math.sin(heading)));
    outlook.z = wrap(outlook.z + scale * (across * Math.sin(heading) - ahead * Math.cos(heading)));
  }

  orbit(heading: number, pitch: number): void {
    const { outlook } = this.editor;
    outlook.heading += heading;
    outlook.pitch = clamp(outlook.pitch + pitch, -MAX_PITCH, -LEAST_DIP);
  }

  /** On the map, the ground under the mouse stays there. */
  zoom(factor: number): void {
    const { outlook } = this.editor;
    const before = this.cursor;
    outlook.metres = clamp(outlook.metres * factor, IN_VIEW_METRES.least, IN_VIEW_METRES.most);
    const after = this.cursor;
    if (this.view.isMap && before && after)
      this.editor.lookAt({ x: outlook.x + before.x - after.x, z: outlook.z + before.z - after.z });
  }

  /** Null hands the pointer to the keyboard. */
  pointAt(mouse: Point | null): void {
    const { press, mouse: last } = this;
    this.mouse = mouse;
    if (!press) return;
    press.hasMoved ||= !mouse || Math.hypot(mouse.x - press.from.x, mouse.y - press.from.y) > DRAG_PIXELS;
    if (!press.hasMoved) return;
    const { cursor } = this;
    if (press.gesture && cursor) press.gesture.drag?.(cursor);
    else if (!press.gesture && !press.isBox && mouse && last) this.pan(last.x - mouse.x, last.y - mouse.y);
  }

  pressDown(adds: boolean): void {
    const { cursor, point, editor } = this;
    const knob = knobOf(this.view, editor.selected)?.knob;
    const handle = this.hovered;
    const isTurning =
      knob &&
      this.tool.turnsSelection &&
      this.pixelsTo(knob, 0) <
        Math.min(PICK_PIXELS, handle ? this.pixelsTo(handle, heightOf(handle)) : Infinity);
    const gesture = !cursor
      ? undefined
      : isTurning
        ? turnGesture(editor, cursor)
        : this.tool.press({ ...cursor, handle, adds }, () => this.use());
    this.press = { from: point, gesture, isBox: adds || !this.mouse, hasMoved: false };
    this.pressedSite = cursor;
    this.onChange();
  }

  release(): void {
    const { press, box, editor } = this;
    this.press = null;
    if (!press) return;
    if (!this.isSelecting || press.gesture) press.gesture?.release?.();
    else if (box)
      editor.select(
        handlesOf(editor.file)
          .filter((handle) => this.isInBox(handle, box))
          .map(({ path }) => path),
      );
    else if (!press.hasMoved) editor.select([]);
    this.toolFile = editor.file;
  }

  /** Ends a drag, or else the tool, or else the selection. Returns whether there was one. */
  cancel(): boolean {
    const { editor, press } = this;
    this.press = null;
    if (press) editor.cancel();
    else if (!this.isSelecting) this.use();
    else if (editor.selection.size > 0) editor.select([]);
    else return false;
    return true;
  }

  selectKin(): void {
    const handle = this.hovered ?? this.editor.selected[0];
    if (handle && this.isSelecting) this.editor.select(kinOf(this.editor.file, handle));
  }

  frame(): void {
    const { editor, workbench, map, picture, main } = this;
    const { file, outlook, selection } = editor;
    if (this.tool.holdsPaths && !this.press && file !== this.toolFile) this.use();
    const isSlowTurn = !editor.isDragging || performance.now() > this.slowAt;
    if (isSlowTurn) this.slowAt = performance.now() + SLOW_MILLISECONDS;
    if (isSlowTurn && this.findings !== editor.findings) {
      this.findings = editor.findings;
      this.onChange();
    }
    this.doWaitingWork();
    const shading = this.tool.shading ?? this.coverage;
    const easing = picture.view.aim() && performance.now();
    const { hovered, cursor, box, litGroup, findings } = this;
    const { anchor } = this.tool;
    const marks: Marks = { findings, hovered, litGroup, cursor, box, anchor, hasCrosshair: !this.mouse };
    // A layer is drawn again when any of the values that it was drawn from has changed.
    const camera = Object.values(outlook);
    const ground = [...camera, shading, this.coverageVersion];
    const things = [...camera, easing, file, selection, editor.trace?.path.length, editor.dangerMetres];
    const pointer = [
      hovered?.key,
      anchor && cursor?.x,
      box?.[1].x,
      box?.[1].y,
      !this.mouse,
      litGroup,
      findings,
    ];
    const redraw = (name: string, pane: Pane, own: readonly unknown[]): void => {
      const isMain = pane === main;
      if (!isMain && !isSlowTurn) return;
      if (this.isStale(name, [...ground, ...own])) pane.paint(shading);
      if (this.isStale(`${name} marks`, isMain ? [...things, ...pointer] : things))
        pane.mark(isMain ? marks : null);
    };
    redraw("map", map, [this.groundVersion]);
    redraw("picture", picture, [workbench.renderer, file, easing]);
    this.root.dataset.cursor = !this.isSelecting ? "crosshair" : hovered ? "move" : "grab";
  }

  close(): void {
    this.picture.view.release();
    this.drawn.clear();
  }

  private doWaitingWork(): void {
    const { editor } = this;
    const { terrain, dangerMetres } = editor;
    if (dangerMetres === null) this.coverage = null;
    else if (this.coverage?.relief !== terrain || this.coverage.heightMetres !== dangerMetres)
      this.coverage = new Coverage(terrain, dangerMetres);
    if (this.coverage?.update(editor.file.units, lasting(WORK_MILLISECONDS.coverage))) this.coverageVersion++;
    if (!this.press && this.map.view.refine(lasting(WORK_MILLISECONDS.relief))) this.groundVersion++;
    this.workbench.advanceTrial(lasting(WORK_MILLISECONDS.trial));
  }

  private isStale(layer: string, from: readonly unknown[]): boolean {
    const last = this.drawn.get(layer);
    this.drawn.set(layer, from);
    return !last || from.some((each, at) => each !== last[at]);
  }

  private arrange(): void {
    for (const pane of [this.map, this.picture]) pane.root.classList.toggle("inset", pane !== this.main);
  }

  private get point(): Point {
    const { width, height } = this.view.size;
    return this.mouse ?? this.view.project(this.editor.outlook) ?? { x: width / 2, y: height / 2 };
  }

  /** The keyboard's box is drawn from a place on the ground, since it is the view that moves. */
  private get box(): readonly [Point, Point] | null {
    const { press, pressedSite } = this;
    if (!press?.isBox || !press.hasMoved || press.gesture) return null;
    return [(!this.mouse && pressedSite && this.view.project(pressedSite)) || press.from, this.point];
  }

  private isInBox(handle: Handle, [from, to]: readonly [Point, Point]): boolean {
    const point = this.view.project(handle, heightOf(handle));
    return (
      point !== null &&
      (point.x - from.x) * (point.x - to.x) <= 0 &&
      (point.y - from.y) * (point.y - to.y) <= 0
    );
  }

  private pixelsTo(site: Site, heightMetres: number, { x, y }: Point = this.point): number {
    const point = this.view.project(site, heightMetres);
    return point ? Math.hypot(point.x - x, point.y - y) : Infinity;
  }

  /** A unit comes before whatever it stands on. */
  private get hovered(): Handle | null {
    if (this.press?.hasMoved) return null;
    const { view, editor, point } = this;
    const near = handlesOf(editor.file).filter(
      (each) => this.pixelsTo(each, heightOf(each), point) < PICK_PIXELS && isShown(view, editor, each),
    );
    return (
      least(near, (each) => this.pixelsTo(each, heightOf(each), point) + (each.unit ? 0 : PICK_PIXELS / 2)) ??
      null
    );
  }
}
