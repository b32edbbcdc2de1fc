/**
 * The operation's map on a page. It fills its box with whole pixels, and is drawn again when the box changes. While it
 * waits no script runs: its few frames lie one below another on the canvas, and the style sheet steps through them.
 */
import type { Move, Offer, Operation } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { fill, h, withAttributes } from "../../dom.ts";
import { captionOf } from "./caption.ts";
import { FRAMES } from "./counters.ts";
import { type Found, WarDrawing } from "./war-drawing.ts";
import "./war-map.css";

/** A map is about `best` pixels across, and never under `least`. One of its pixels is at least `cssPixels` wide if that allows. */
const PIXELS = { best: 330, least: 220, cssPixels: 2 } as const;
const MOVE_SECONDS = 1.8;
const REACH_CSS_PIXELS = { mouse: 6, finger: 20 } as const;

export class WarMap {
  /** Reduced motion: nothing runs, flashes or marches. */
  isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private readonly canvas = withAttributes(document.createElement("canvas"), { role: "img" });
  private readonly caption = h("div.caption.fine");
  readonly root = h("div.war-map", this.canvas, this.caption);
  private shown: { readonly war: Operation; readonly terrain: Terrain } | null = null;
  private drawing: WarDrawing | null = null;
  private chosen: Offer | null = null;
  /** The move that is being played, and the share of it that has passed. */
  private playing: { index: number; share: number } | null = null;

  constructor(onPick: (offer: Offer) => void) {
    const { canvas, root } = this;
    new ResizeObserver(() => this.draw()).observe(root);
    canvas.addEventListener("pointermove", (event) => this.pointAt(event));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") fill(this.caption);
    });
    canvas.addEventListener("click", (event) => {
      const { offer } = this.pointAt(event);
      if (offer) onPick(offer);
    });
  }

  show(war: Operation, terrain: Terrain): void {
    if (war === this.shown?.war && terrain === this.shown.terrain) return;
    this.shown = { war, terrain };
    this.drawing = this.playing = null;
    const held = war.places.filter(({ holder }) => holder === "foe").map(({ name }) => name);
    this.canvas.setAttribute(
      "aria-label",
      `Map of operation ${war.name}. The enemy holds ${held.join(", ")}.`,
    );
    fill(this.caption);
    this.draw();
  }

  select(offer: Offer | null): void {
    if (offer === this.chosen) return;
    this.chosen = offer;
    this.draw();
  }

  /** `onMove` hears of each move as it begins, and of all that are left if they are skipped. */
  async playMoves(onMove: (move: Move) => void): Promise<void> {
    const moves = this.shown?.war.moves ?? [];
    const playing = { index: 0, share: 0 };
    this.playing = playing;
    fill(this.caption);
    for (const [index, move] of moves.entries()) {
      onMove(move);
      Object.assign(playing, { index, share: 0 });
      for (let start = 0; this.playing === playing && playing.share < 1; ) {
        if (!this.isCalm || playing.share === 0) this.draw();
        const now = await new Promise(requestAnimationFrame);
        start ||= now;
        playing.share = (now - start) / (1000 * MOVE_SECONDS);
      }
    }
    if (this.playing === playing) this.skip();
  }

  skip(): void {
    if (!this.playing) return;
    this.playing = null;
    this.draw();
  }

  private draw(): void {
    const { canvas, playing, isCalm, chosen } = this;
    const drawing = this.fitted();
    if (!drawing) return;
    const frames = playing
      ? [drawing.paintMove(playing.index, isCalm ? 1 : playing.share)]
      : Array.from({ length: isCalm ? 1 : FRAMES }, (_, frame) => drawing.paint(chosen, frame));
    const { width, height } = drawing.crop;
    Object.assign(canvas, { width, height: height * frames.length });
    canvas.style.setProperty("--frames", String(frames.length));
    canvas.classList.toggle("running", frames.length > 1);
    for (const [frame, { buffer }] of frames.entries())
      canvas
        .getContext("2d")
        ?.putImageData(new ImageData(new Uint8ClampedArray(buffer as ArrayBuffer), width), 0, frame * height);
  }

  /** The drawing that suits the box, if there is a war to draw and a box to draw it in. */
  private fitted(): WarDrawing | null {
    const { root, shown, canvas } = this;
    const [across, down] = [root.clientWidth * devicePixelRatio, root.clientHeight * devicePixelRatio];
    const side = Math.min(across, down);
    if (!shown || side === 0) return null;
    const wanted = Math.round(Math.max(side / PIXELS.best, PIXELS.cssPixels * devicePixelRatio));
    const zoom = Math.max(1, Math.min(wanted, Math.floor(side / PIXELS.least)));
    const [width, height] = [Math.ceil(across / zoom), Math.ceil(down / zoom)];
    canvas.style.width = `${(width * zoom) / devicePixelRatio}px`;
    if (this.drawing?.crop.width !== width || this.drawing.crop.height !== height)
      this.drawing = new WarDrawing(shown.war, shown.terrain, width, height);
    return this.drawing;
  }

  /** Captions what is there, in the half of the map that it is not in. */
  private pointAt({ clientX, clientY, pointerType }: PointerEvent): Found {
    const { drawing, shown, root, canvas, caption } = this;
    if (!drawing || !shown || this.playing) return {};
    const { left, top, height } = root.getBoundingClientRect();
    const scale = drawing.crop.width / canvas.getBoundingClientRect().width;
    const reach = pointerType === "mouse" ? REACH_CSS_PIXELS.mouse : REACH_CSS_PIXELS.finger;
    const found = drawing.find((clientX - left) * scale, (clientY - top) * scale, reach * scale);
    const words = captionOf(shown.war, found);
    fill(caption, words && h("strong", words.title), ...(words?.lines ?? []).map((line) => h("p", line)));
    caption.classList.toggle("above", clientY - top > height / 2);
    canvas.classList.toggle("offered", found.offer !== undefined);
    return found;
  }
}
