/** What the novice has read. A message gives way to others, so it is kept in mind for a while. */
import type { Reading, Words } from "../reading.ts";
import { KEYS, type Key } from "./intent.ts";

/** Advice that is no longer shown is followed for this long, unless the line is empty or only repeats the orders. */
const ADVICE_SECONDS = 4;
const STANDING = ["orders", "hint"];

export class Memory {
  seconds = 0;
  orders = "";
  hint = "";
  advice = "";
  /** The alarm that is on the screen now. */
  alarm = "";
  private adviceSeconds = 0;
  private readonly lastRead = new Map<string, number>();

  read({ message }: Reading, seconds: number): void {
    this.seconds += seconds;
    this.alarm = message?.kind === "alarm" ? message.text : "";
    if (message) this.note(message);
    const isOver = !message || STANDING.includes(message.kind) || message.kind === "banner";
    if (isOver || this.seconds - this.adviceSeconds > ADVICE_SECONDS) this.advice = "";
  }

  /** Whether a message of these words has been on the screen within the last `seconds`. */
  hasRead(words: RegExp, seconds: number): boolean {
    for (const [text, at] of this.lastRead) if (this.seconds - at <= seconds && words.test(text)) return true;
    return false;
  }

  private note({ kind, text, lead }: Words): void {
    this.lastRead.set(text, this.seconds);
    if (kind === "advice") {
      this.advice = text;
      this.adviceSeconds = this.seconds;
    }
    if (kind === "hint") this.hint = text;
    if ((kind === "orders" && text !== this.orders) || (kind === "banner" && text === "Done")) this.hint = "";
    if (kind === "orders" || kind === "hint") this.orders = kind === "hint" ? lead : text;
  }
}

/** The novice's keys that a text tells it to hold. */
export function keysToHold(text: string): Key[] {
  return KEYS.filter((key) => text.toLowerCase().includes(`hold {${key.toLowerCase()}}`));
}
