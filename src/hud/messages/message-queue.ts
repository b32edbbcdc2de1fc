/**
 * A priority queue that shows one message at a time, each for long enough to be read. An urgent message interrupts,
 * and the interrupted one resumes afterwards. Call `post` and `hold` during a step, and `advance` at its end.
 */
import { STEP_SECONDS } from "../../game/state/world.ts";

interface MessagePolicy {
  /** The unread message of the highest priority is shown first; among equals, the oldest. */
  readonly priority: number;
  /** It replaces a message of lower priority that is being read. */
  readonly interrupts: boolean;
  /** Reading time is `seconds`, plus `secondsPerLetter` for each character. */
  readonly seconds: number;
  readonly secondsPerLetter: number;
  /** An unread message is dropped this long after it was posted or last held. A radio line that is on the screen does not expire. */
  readonly expirySeconds: number;
  /** With nothing unread, the held message with the highest of these stays on the screen. */
  readonly idlePriority: number;
  /** A message that has been read counts as new only after being absent for this long. */
  readonly cooldownSeconds: number;
  /** A new message of this kind replaces the old one. */
  readonly replacesKind: boolean;
}

const DEFAULTS = {
  interrupts: false,
  seconds: 1,
  secondsPerLetter: 0.04,
  idlePriority: 0,
  cooldownSeconds: 0,
  replacesKind: false,
} as const;

// biome-ignore format: a table
const POLICIES = {
  /** A missile, or a lock that would lose the mission. It stays unread for as long as it is held. */
  alarm: { ...DEFAULTS, priority: 9, interrupts: true, seconds: Infinity, expirySeconds: 0, replacesKind: true },
  /** Something to act on at once. */
  warning: { ...DEFAULTS, priority: 8, interrupts: true, expirySeconds: 3 },
  /** Why a key did nothing. */
  refusal: { ...DEFAULTS, priority: 7, interrupts: true, seconds: 0.7, expirySeconds: 0.8, idlePriority: 4, cooldownSeconds: 0.3, replacesKind: true },
  banner: { ...DEFAULTS, priority: 6, interrupts: true, seconds: 0.9, expirySeconds: 4, replacesKind: true },
  /** What the pilot could do here and now. */
  advice: { ...DEFAULTS, priority: 5, interrupts: true, expirySeconds: 0.3, idlePriority: 3, cooldownSeconds: 8 },
  hint: { ...DEFAULTS, priority: 4, seconds: 1.5, expirySeconds: 0.2, idlePriority: 2, replacesKind: true },
  orders: { ...DEFAULTS, priority: 4, expirySeconds: 0, idlePriority: 1, cooldownSeconds: 1, replacesKind: true },
  notice: { ...DEFAULTS, priority: 3, expirySeconds: 30 },
  radio: { ...DEFAULTS, priority: 2, seconds: 1.4, secondsPerLetter: 0.045, expirySeconds: 9 },
  /** Worth saying only if nothing else is. */
  remark: { ...DEFAULTS, priority: 1, seconds: 0.6, expirySeconds: 2, replacesKind: true },
} as const satisfies Record<string, MessagePolicy>;

export type MessageKind = keyof typeof POLICIES;

export interface Message {
  readonly kind: MessageKind;
  /** It may name keys in braces. */
  readonly text: string;
  /** A prefix: who is speaking, or the order that a hint is about. */
  readonly lead: string;
  /** The lead stands in for an alarm, and is printed as one. */
  readonly leadIsAlarm?: boolean;
}

interface Entry extends Message {
  unreadSeconds: number;
  /** Since it was posted or last held. */
  idleSeconds: number;
  isHeld: boolean;
}

/** Extra reading time for a message that was interrupted. */
const RESUMING_SECONDS = 0.6;
/** A fight soon overtakes what was said, so behind these kinds a radio line expires this many times as fast. */
const FIGHT = { kinds: new Set<MessageKind>(["alarm", "warning", "refusal"]), ageing: 2 } as const;

function readingSeconds({ kind, text }: Message): number {
  return POLICIES[kind].seconds + POLICIES[kind].secondsPerLetter * text.length;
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

  /** Queues a message once. */
  post(kind: MessageKind, text: string, lead = ""): void {
    this.enter(kind, text, lead);
  }

  /** Keeps a message queued for as long as this is called in every step. An empty text is ignored. */
  hold(kind: MessageKind, text: string, lead = ""): void {
    if (text) this.enter(kind, text, lead).isHeld = true;
  }

  /** Drops every message. */
  clear(): void {
    this.entries = [];
  }

  drop(kind: MessageKind): void {
    this.entries = this.entries.filter((entry) => entry.kind !== kind);
  }

  /** `read` is the message that was on the screen in this step, if any. */
  advance(read: Message | null): void {
    const radioAgeing = read && FIGHT.kinds.has(read.kind) ? FIGHT.ageing : 1;
    for (const entry of this.entries) {
      const isRead = entry.kind === read?.kind && entry.text === read.text;
      if (isRead) entry.unreadSeconds -= STEP_SECONDS;
      if (entry.kind !== "radio") entry.idleSeconds += entry.isHeld ? 0 : STEP_SECONDS;
      // A line that the window has no room for must expire, since the debrief waits for the radio.
      else if (!isRead) entry.idleSeconds += radioAgeing * STEP_SECONDS;
    }
    this.entries = this.entries.filter(
      ({ kind, unreadSeconds, idleSeconds }) =>
        idleSeconds <= POLICIES[kind][unreadSeconds > 0 ? "expirySeconds" : "cooldownSeconds"],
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
      if (POLICIES[kind].replacesKind) this.drop(kind);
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
    let held: Entry | null = null;
    for (const entry of entries) {
      const { priority, interrupts, idlePriority } = POLICIES[entry.kind];
      if (entry.unreadSeconds > 0) {
        if (!unread || (priority > POLICIES[unread.kind].priority && (interrupts || !isReading)))
          unread = entry;
      } else if (entry.isHeld && (!held || idlePriority > POLICIES[held.kind].idlePriority)) {
        held = entry;
      }
    }
    return unread ?? held;
  }
}
