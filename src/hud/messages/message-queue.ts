/**
 * One message at a time. Each waits for its turn, and has it until it has been read. Only what cannot wait breaks in,
 * and what it broke in on comes back. Call `post` and `hold` during a step, and `advance` at its end.
 */
import { STEP_SECONDS } from "../../game/state/world.ts";

interface Manner {
  /** Of the unread, the highest goes first, and then the oldest. */
  readonly rank: number;
  /** It breaks in on any of a lower rank. */
  readonly interrupts: boolean;
  /** The time to read it: so much, and so much more for each letter. */
  readonly seconds: number;
  readonly secondsPerLetter: number;
  /** Unread and no longer held, it is dropped after this long. A radio line that has its turn is let finish. */
  readonly keptSeconds: number;
  /** Once read, it still shows while it is held and nothing is unread. The highest goes first. */
  readonly standingRank: number;
  /** Once read, it does not count as new again until it has been gone this long. */
  readonly restSeconds: number;
  /** The next of its kind makes it obsolete. */
  readonly isSole: boolean;
}

const ONCE = {
  interrupts: false,
  seconds: 1,
  secondsPerLetter: 0.04,
  standingRank: 0,
  restSeconds: 0,
  isSole: false,
} as const;

// biome-ignore format: a table
const MANNERS = {
  /** A missile, or a lock that would lose the mission. It is never done with while it is held. */
  alarm: { ...ONCE, rank: 9, interrupts: true, seconds: Infinity, keptSeconds: 0, isSole: true },
  /** Something to act on at once. */
  warning: { ...ONCE, rank: 8, interrupts: true, keptSeconds: 3 },
  /** Why a key did nothing. */
  refusal: { ...ONCE, rank: 7, interrupts: true, seconds: 0.7, keptSeconds: 0.8, standingRank: 4, restSeconds: 0.3, isSole: true },
  banner: { ...ONCE, rank: 6, interrupts: true, seconds: 0.9, keptSeconds: 4, isSole: true },
  /** What the pilot could do here and now. */
  advice: { ...ONCE, rank: 5, interrupts: true, keptSeconds: 0.3, standingRank: 3, restSeconds: 8 },
  hint: { ...ONCE, rank: 4, seconds: 1.5, keptSeconds: 0.2, standingRank: 2, isSole: true },
  orders: { ...ONCE, rank: 4, keptSeconds: 0, standingRank: 1, restSeconds: 1, isSole: true },
  notice: { ...ONCE, rank: 3, keptSeconds: 30 },
  radio: { ...ONCE, rank: 2, seconds: 1.4, secondsPerLetter: 0.045, keptSeconds: 9 },
  /** Worth saying only if nothing else is. */
  remark: { ...ONCE, rank: 1, seconds: 0.6, keptSeconds: 2, isSole: true },
} as const satisfies Record<string, Manner>;

export type MessageKind = keyof typeof MANNERS;

export interface Message {
  readonly kind: MessageKind;
  /** It may name keys in braces. */
  readonly text: string;
  /** What stands before it: who is speaking, or the order that a hint is about. */
  readonly lead: string;
}

interface Entry extends Message {
  unreadSeconds: number;
  /** Since it was posted or last held. */
  idleSeconds: number;
  isHeld: boolean;
}

/** A message that was broken in on gets this much longer, to find one's place again. */
const RESUMING_SECONDS = 0.6;

function readingSeconds({ kind, text }: Message): number {
  return MANNERS[kind].seconds + MANNERS[kind].secondsPerLetter * text.length;
}

export class MessageQueue {
  private entries: Entry[] = [];
  private showing: Entry | null = null;

  get current(): Message | null {
    return this.showing;
  }

  /** The first of a kind that has still to be read. */
  unread(kind: MessageKind): Message | undefined {
    return this.entries.find((entry) => entry.kind === kind && entry.unreadSeconds > 0);
  }

  /** Says something once. */
  post(kind: MessageKind, text: string, lead = ""): void {
    this.enter(kind, text, lead);
  }

  /** Says something for as long as this is called in every step. An empty text says nothing. */
  hold(kind: MessageKind, text: string, lead = ""): void {
    if (text) this.enter(kind, text, lead).isHeld = true;
  }

  /** Drops whatever has been overtaken by events. */
  clear(): void {
    this.entries = [];
  }

  drop(kind: MessageKind): void {
    this.entries = this.entries.filter((entry) => entry.kind !== kind);
  }

  /** `read` is the message that the player had before their eyes in this step, if any. */
  advance(read: Message | null): void {
    for (const entry of this.entries) {
      if (entry.kind === read?.kind && entry.text === read.text) entry.unreadSeconds -= STEP_SECONDS;
      const isOnAir = entry === this.showing && entry.kind === "radio";
      if (!entry.isHeld && !isOnAir) entry.idleSeconds += STEP_SECONDS;
    }
    this.entries = this.entries.filter(
      ({ kind, unreadSeconds, idleSeconds }) =>
        idleSeconds <= MANNERS[kind][unreadSeconds > 0 ? "keptSeconds" : "restSeconds"],
    );
    const last = this.showing;
    this.showing = this.choose();
    if (last && last !== this.showing && last.unreadSeconds > 0)
      last.unreadSeconds = Math.min(readingSeconds(last), last.unreadSeconds + RESUMING_SECONDS);
    for (const entry of this.entries) entry.isHeld = false;
  }

  private enter(kind: MessageKind, text: string, lead: string): Entry {
    let entry = this.entries.find(
      (other) => other.kind === kind && other.text === text && other.lead === lead,
    );
    if (!entry) {
      if (MANNERS[kind].isSole) this.drop(kind);
      entry = { kind, text, lead, unreadSeconds: 0, idleSeconds: 0, isHeld: false };
      entry.unreadSeconds = readingSeconds(entry);
      this.entries.push(entry);
    }
    entry.idleSeconds = 0;
    return entry;
  }

  private choose(): Entry | null {
    const { entries, showing } = this;
    let unread = showing && showing.unreadSeconds > 0 && entries.includes(showing) ? showing : null;
    const isReading = unread !== null;
    let standing: Entry | null = null;
    for (const entry of entries) {
      const { rank, interrupts, standingRank } = MANNERS[entry.kind];
      if (entry.unreadSeconds > 0) {
        if (!unread || (rank > MANNERS[unread.kind].rank && (interrupts || !isReading))) unread = entry;
      } else if (entry.isHeld && (!standing || standingRank > MANNERS[standing.kind].standingRank)) {
        standing = entry;
      }
    }
    return unread ?? standing;
  }
}
