/** One view on the page: a canvas of its pixels, under a canvas of marks. */

import type { Editor } from "../../editor/editor.ts";
import type { Shading } from "../../editor/shading.ts";
import { h, putPixels } from "../dom.ts";
import { type Marks, Overlay } from "./overlay.ts";
import { gridOf, PIXEL, type View } from "./view.ts";

export class Pane<Shown extends View = View> {
  readonly root: HTMLElement;
  private readonly ground = document.createElement("canvas");
  private readonly marks = document.createElement("canvas");
  private readonly pen = this.marks.getContext("2d") as CanvasRenderingContext2D;
  private readonly overlay: Overlay;

  constructor(
    readonly view: Shown,
    editor: Editor,
    onResize: () => void,
  ) {
    this.root = h("div.pane", this.ground, this.marks);
    // A canvas keeps the options of its first context, and the alpha of these pixels means nothing.
    this.ground.getContext("2d", { alpha: false });
    this.overlay = new Overlay(this.pen, view, editor);
    new ResizeObserver(() => {
      this.fit();
      onResize();
    }).observe(this.root);
  }

  paint(shading: Shading | null): void {
    const pixels = this.view.paint(shading);
    if (pixels) putPixels(this.ground, pixels, gridOf(this.view.size).width);
  }

  mark(marks: Marks | null): void {
    const { width, height } = this.view.size;
    this.pen.clearRect(0, 0, width, height);
    this.overlay.draw(marks);
  }

  private fit(): void {
    const size = { width: Math.max(1, this.root.clientWidth), height: Math.max(1, this.root.clientHeight) };
    const grid = gridOf(size);
    this.view.size = size;
    Object.assign(this.ground, grid);
    Object.assign(this.ground.style, {
      width: `${grid.width * PIXEL}px`,
      height: `${grid.height * PIXEL}px`,
    });
    Object.assign(this.marks, {
      width: size.width * devicePixelRatio,
      height: size.height * devicePixelRatio,
    });
    this.pen.scale(devicePixelRatio, devicePixelRatio);
  }
}
