import type { Browser } from "../../src/storage/slot.ts";

/** One site's localStorage and its tabs. Storage events wait for `settle`, as they wait in a browser. */
export class FakeSite {
  readonly items = new Map<string, string>();
  state: "working" | "blocked" | "full" = "working";
  readonly #tabs: EventTarget[] = [];
  readonly #waiting: EventTarget[] = [];

  tab(): Browser {
    const events = new EventTarget();
    this.#tabs.push(events);
    const storage: Browser["storage"] = () => {
      if (this.state === "blocked") throw new DOMException("Access is denied", "SecurityError");
      return {
        length: this.items.size,
        key: (index) => [...this.items.keys()][index] ?? null,
        getItem: (key) => this.items.get(key) ?? null,
        setItem: (key, text) => this.write(key, text, events),
      };
    };
    return { storage, events };
  }

  write(key: string, text: string, writer?: EventTarget): void {
    if (this.state === "full") throw new DOMException("No room", "QuotaExceededError");
    this.items.set(key, text);
    this.#waiting.push(...this.#tabs.filter((tab) => tab !== writer));
  }

  settle(): void {
    for (let round = 0; this.#waiting.length > 0; round++) {
      if (round > 10) throw new Error("The tabs keep answering each other's writes.");
      for (const tab of this.#waiting.splice(0)) tab.dispatchEvent(new Event("storage"));
    }
  }
}
