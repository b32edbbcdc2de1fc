/** The operation's map on a page: its offers, the enemy's moves, and a caption for what is pointed at. */
import type { Move, Offer, Operation } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { fill, h } from "../../dom.ts";
import { MapCanvas } from "../../maps/map-canvas.ts";
import { captionOf } from "./caption.ts";
import { type Found, WarDrawing } from "./war-drawing.ts";
import "./war-map.css";

const MOVE_SECONDS = 1.8;

export class WarMap {
  private readonly view = new MapCanvas(() => this.draw());
  private readonly caption = h("div.caption.fine");
  readonly root = this.view.root;
  private shown: { readonly war: Operation; readonly terrain: Terrain } | null = null;
  private drawing: WarDrawing | null = null;
  private chosen: Offer | null = null;
  /** The move that is being played, and the share of it that has passed. */
  private playing: { index: number; share: number } | null = null;

  constructor(onPick: (offer: Offer) => void) {
    const { canvas, root } = this.view;
    root.classList.add("war-map");
    root.append(this.caption);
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
    this.view.canvas.setAttribute(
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
        if (!this.view.isCalm || playing.share === 0) this.draw();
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
    const { view, shown, playing, chosen } = this;
    const size = view.measure();
    if (!shown || !size) return;
    const drawing =
      this.drawing?.crop.width === size.width && this.drawing.crop.height === size.height
        ? this.drawing
        : new WarDrawing(shown.war, shown.terrain, size.width, size.height);
    this.drawing = drawing;
    if (playing) view.show(size, [drawing.paintMove(playing.index, view.isCalm ? 1 : playing.share)]);
    else view.animate(size, (frame) => drawing.paint(chosen, frame));
  }

  /** Captions what is there, in the half of the map that it is not in. */
  private pointAt(event: PointerEvent): Found {
    const { drawing, shown, root, view, caption } = this;
    if (!drawing || !shown || this.playing) return {};
    const { top, height } = root.getBoundingClientRect();
    const found = drawing.find(...view.pointedAt(event));
    const words = captionOf(shown.war, found);
    fill(caption, words && h("strong", words.title), ...(words?.lines ?? []).map((line) => h("p", line)));
    caption.classList.toggle("above", event.clientY - top > height / 2);
    view.canvas.classList.toggle("offered", found.offer !== undefined);
    return found;
  }
}
