/**
 * One versioned, validated value in localStorage, shared by every tab. The copy in memory is the one that
 * counts, and storage is merged into it and written from it whenever that is possible.
 *
 * A save that cannot be read is set aside where it lies: the slot moves on to the next key
 * (`ridgeline.progress`, `ridgeline.progress.2`, ...). Nothing is copied, so this needs no room, and a newer
 * release finds its own save untouched and merges in what an older one has saved beside it.
 */
import { readSave, type SaveFormat, writeSave } from "./save-format.ts";

export interface Browser {
  /** A function, because the mere mention of `localStorage` throws where it is blocked. */
  storage: () => Pick<Storage, "length" | "key" | "getItem" | "setItem">;
  events: EventTarget;
}

/** Another tab wrote; or the player left or came back, which is a chance to repeat a write that failed. */
const SYNC_EVENTS = ["storage", "focus", "visibilitychange", "pagehide"];

interface Unreadable {
  key: string;
  text: string;
  problem: string;
  isDismissed: boolean;
}

/** The key and the text of the note that lies beside a set-aside save once its notice has been dismissed. */
function dismissalOf(key: string, problem: string): [key: string, text: string] {
  return [`${key}.dismissed`, JSON.stringify({ version: 1, problem })];
}

export class Slot<Value extends object> {
  readonly #format: SaveFormat<Value>;
  readonly #onChange: () => void;
  readonly #storage: Browser["storage"];
  #value: Value;
  #unreadable: Unreadable[] = [];
  #failure: "blocked" | "full" | undefined;

  /** `onChange` is called when the value, the notices or what is set aside change, but not from here. */
  constructor(
    format: SaveFormat<Value>,
    onChange: () => void,
    { storage, events }: Browser = { storage: () => localStorage, events: window },
  ) {
    this.#format = format;
    this.#onChange = onChange;
    this.#storage = storage;
    this.#value = format.empty;
    this.#sync();
    for (const type of SYNC_EVENTS) events.addEventListener(type, () => this.merge(format.empty));
  }

  get value(): Value {
    return this.#value;
  }

  get setAside(): readonly string[] {
    return this.#unreadable.map(({ text }) => text);
  }

  /** False while storage is blocked or full. */
  get isSaved(): boolean {
    return !this.#failure;
  }

  get notices(): readonly string[] {
    const { name } = this.#format;
    const notices = this.#unreadable
      .filter(({ isDismissed }) => !isDismissed)
      .map(({ problem }) => `A save of your ${name} was set aside, unchanged, because ${problem}.`);
    if (this.#failure) {
      notices.push(
        `Ridgeline cannot save your ${name} because the browser's storage is ${this.#failure}. Changes last until this tab closes.`,
      );
    }
    return [...new Set(notices)];
  }

  /** Merges `change` in and saves. Returns the value without it, as all the tabs together had it. */
  merge(change: Value): Value {
    const shownBefore = this.#shown();
    this.#sync();
    const previous = this.#value;
    this.#value = this.#format.merge(previous, change);
    this.#sync();
    if (this.#shown() !== shownBefore) this.#onChange();
    return previous;
  }

  /** The saves that are set aside now get no notice on later visits. They stay where they are. */
  dismissNotices(): void {
    try {
      for (const { key, problem } of this.#unreadable) this.#storage().setItem(...dismissalOf(key, problem));
    } catch {
      // With no room for the note, the notice comes again on the next visit.
    }
    this.merge(this.#format.empty);
  }

  #shown(): string {
    return JSON.stringify([this.#value, this.notices, this.setAside]);
  }

  #sync(): void {
    const format = this.#format;
    const texts = this.#storedTexts();
    this.#failure = texts ? undefined : "blocked";
    if (!texts) return;

    let stored = format.empty;
    this.#unreadable = [];
    for (const [key, text] of texts) {
      const reading = readSave(format, text);
      if ("value" in reading) stored = format.merge(stored, reading.value);
      else this.#setAside(key, text, reading.problem);
    }
    this.#value = format.merge(this.#value, stored);

    // Every write wakes the other tabs, so there is one only when storage lacks something.
    const text = writeSave(format, this.#value);
    if (text === writeSave(format, stored)) return;
    try {
      this.#storage().setItem(this.#writableKey(), text);
    } catch (error) {
      this.#failure = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  #setAside(key: string, text: string, problem: string): void {
    const [noteKey, note] = dismissalOf(key, problem);
    this.#unreadable.push({ key, text, problem, isDismissed: this.#storage().getItem(noteKey) === note });
  }

  /** Each of the slot's keys with its text, or nothing when storage is blocked. */
  #storedTexts(): [key: string, text: string][] | undefined {
    try {
      const storage = this.#storage();
      const ownKey = new RegExp(`^ridgeline\\.${this.#format.name}(\\.\\d+)?$`);
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => ownKey.test(key))
        .sort()
        .map((key) => [key, storage.getItem(key) ?? ""]);
    } catch {
      return undefined;
    }
  }

  #writableKey(): string {
    const first = `ridgeline.${this.#format.name}`;
    const taken = new Set(this.#unreadable.map(({ key }) => key));
    let key = first;
    for (let number = 2; taken.has(key); number++) key = `${first}.${number}`;
    return key;
  }
}
