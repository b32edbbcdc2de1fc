/** A mission's words over the flight: an order, a hint or the radio. The page prints them, since they may be in any script. */
import type { Box } from "../hud/drawing/layout.ts";
import type { CaptionPrinter } from "../hud/messages/message-line.ts";
import type { Message } from "../hud/messages/message-queue.ts";
import { fill, h, withAttributes } from "./dom.ts";
import { prose } from "./parts.ts";
import { portrait } from "./portrait.ts";

/** The HUD chooses the message and its row. Call `begin` before it draws a frame, and `end` after. */
export class Captions implements CaptionPrinter {
  private readonly root = h("p");
  private readonly words = h("span");
  private message: Message | null = null;
  private mostPixels = 0;
  private columns = 1;
  private row: number | null = null;
  private shownRow: number | null = null;

  /** The `holder` lies exactly over the picture. */
  constructor(private readonly holder: HTMLElement) {
    this.root.append(this.words);
    holder.append(this.root);
  }

  /** `columns` is the width of the HUD's grid. */
  begin(columns: number): void {
    this.columns = columns;
    this.row = null;
  }

  measure(out: Box, message: Message, mostPixels: number): void {
    const { root, words } = this;
    if (message !== this.message) {
      const { kind, lead, leadIsAlarm, text } = message;
      this.message = message;
      root.className = kind;
      const said = [lead && prose(leadIsAlarm ? "span.bad" : "cite", `${lead}: `), prose("bdi", text)];
      if (kind === "radio")
        fill(words, withAttributes(portrait(lead), { "aria-hidden": "true" }), h("span", ...said));
      else fill(words, ...said);
    }
    if (mostPixels !== this.mostPixels) root.style.setProperty("--columns", String(mostPixels));
    this.mostPixels = mostPixels;
    // The size also changes with the font and the names of the keys. Reading it is cheap while nothing has changed.
    const perPixel = this.columns / this.holder.clientWidth;
    out.width = Math.ceil(words.offsetWidth * perPixel);
    out.height = Math.ceil(root.offsetHeight * perPixel);
  }

  showAt(row: number): void {
    this.row = row;
  }

  end(): void {
    const { root, row } = this;
    if (row === this.shownRow) return;
    this.shownRow = row;
    root.style.visibility = row === null ? "" : "visible";
    if (row !== null) root.style.setProperty("--row", String(row));
  }
}
