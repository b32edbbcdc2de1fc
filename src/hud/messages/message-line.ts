/** Draws the current message, as high in the window as there is room. */
import { type KeyNames, withKeys } from "../../input/key-names.ts";
import type { HudContext } from "../drawing/context.ts";
import { type Box, createBox, type Layout } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { CENTRE, LINE_ROWS, TEXT_ROWS, textBuffer, widthOf, wrapped } from "../drawing/text.ts";
import { STATUS, statusLeft } from "../instruments/status.ts";
import type { Message, MessageKind } from "./message-queue.ts";

/** Prints a mission's words, which may be in any script. Lengths are on the HUD's grid. */
export interface CaptionPrinter {
  /** Sets the message, and gives `out` its width and height. */
  measure(out: Box, message: Message, mostPixels: number): void;
  /** Shows it in the middle of the window, from this row down. A frame without this call shows none. */
  showAt(row: number): void;
}

interface MessageStyle {
  readonly colour: keyof typeof PALETTE;
  readonly scale: number;
  readonly isCaption: boolean;
}

const PLAIN = { colour: "reward", scale: 1, isCaption: false } as const;
const STYLES: Readonly<Record<MessageKind, MessageStyle>> = {
  alarm: { ...PLAIN, colour: "danger", scale: 2 },
  banner: { ...PLAIN, colour: "bright", scale: 2 },
  warning: PLAIN,
  refusal: PLAIN,
  notice: PLAIN,
  remark: { ...PLAIN, colour: "instrument" },
  advice: { ...PLAIN, colour: "friend" },
  hint: { ...PLAIN, isCaption: true },
  orders: { ...PLAIN, colour: "objective", isCaption: true },
  radio: { ...PLAIN, colour: "bright", isCaption: true },
};

/** Between the score and the wave if they leave it `leastPixels`, and otherwise under them. */
const WIDTH = { leastPixels: 150, mostPixels: 230, edgePixels: 22 } as const;
/** A message is lower than this share of the window only as a last resort. */
const HIGH_SHARE = 0.42;
/** A message that was pushed aside stays put for this many frames before it may go back up. */
const SETTLING_FRAMES = 90;
const ALARM_BAR = { pixels: 80, rows: 3, gapRows: 3 } as const;

export class MessageLine {
  private readonly box = createBox();
  private message: Message | null = null;
  private keys: KeyNames | null = null;
  private mostPixels = 0;
  private text = "";
  private lines: string[] = [];
  private linesWidth = 0;
  private row = 0;
  private settlingFrames = 0;

  /** Returns whether there was room. Without a `printer`, a mission's words are in the HUD's own font too. */
  draw(
    { surface, layout, bottom }: HudContext,
    message: Message,
    alarmShare: number,
    isBlinkOn: boolean,
    keys: KeyNames,
    printer: CaptionPrinter | null,
  ): boolean {
    const { box } = this;
    const { colour, scale, isCaption } = STYLES[message.kind];
    const isAlarm = message.kind === "alarm";
    const between = surface.width - 2 * (statusLeft(surface) + STATUS.cornerPixels);
    const room = between < WIDTH.leastPixels ? surface.width - 2 * WIDTH.edgePixels : between;
    this.prepare(message, keys, Math.min(WIDTH.mostPixels, room));
    if (isCaption && printer) {
      printer.measure(box, message, this.mostPixels);
    } else {
      box.width = Math.max(this.linesWidth * scale, isAlarm ? ALARM_BAR.pixels : 0);
      box.height = ((this.lines.length - 1) * LINE_ROWS + TEXT_ROWS) * scale;
      if (isAlarm) box.height += ALARM_BAR.gapRows + ALARM_BAR.rows;
    }
    box.x = (surface.width - box.width) / 2;
    if (!this.findRow(layout, bottom) || !layout.claim(box, this.text)) return false;

    if (isCaption && printer) {
      printer.showAt(box.y);
      return true;
    }
    const shown = isAlarm && isBlinkOn ? PALETTE.bright : PALETTE[colour];
    for (let line = 0; line < this.lines.length; line++)
      textBuffer
        .word(this.lines[line])
        .write(surface, surface.width / 2, box.y + line * LINE_ROWS * scale, shown, CENTRE, scale);
    if (isAlarm) {
      const { pixels, rows } = ALARM_BAR;
      surface.gauge(
        (surface.width - pixels) >> 1,
        box.y + box.height - rows,
        pixels,
        rows,
        alarmShare,
        PALETTE.danger,
      );
    }
    return true;
  }

  /** Fills in key names and wraps the text. The result is cached between frames. */
  private prepare(message: Message, keys: KeyNames, mostPixels: number): void {
    if (message === this.message && keys === this.keys && mostPixels === this.mostPixels) return;
    this.message = message;
    this.keys = keys;
    this.mostPixels = mostPixels;
    this.text = withKeys(message.lead ? `${message.lead}: ${message.text}` : message.text, keys).normalize();
    this.lines = wrapped(this.text, mostPixels / STYLES[message.kind].scale);
    this.linesWidth = Math.max(...this.lines.map(widthOf));
    this.settlingFrames = 0;
  }

  private findRow(layout: Layout, bottom: number): boolean {
    const { box } = this;
    box.y = this.row;
    if (this.settlingFrames-- > 0 && layout.isFree(box.x, box.y, box.width, box.height)) return true;
    box.y = STATUS.topRow;
    if (!layout.slide(box, 0, 1, bottom * HIGH_SHARE - box.height)) {
      box.y = Math.floor(bottom - WIDTH.edgePixels - box.height);
      if (!layout.slide(box, 0, -1, box.y)) return false;
    }
    if (box.y !== this.row) this.settlingFrames = SETTLING_FRAMES;
    this.row = box.y;
    return true;
  }
}
