/**
 * The player's settings. Only those that were changed are saved, each with the time of the change, and the later
 * change wins. One that this release cannot use is kept as it is, so a new setting needs no new version.
 */
import * as v from "valibot";
import { type ById, byId, mergeTables, table } from "./by-id.ts";
import { fields, type SaveFormat } from "./save-format.ts";
import { DEFAULT_SETTINGS, isUsable, type Settings } from "./settings.ts";
import { type Browser, Slot } from "./slot.ts";

interface Change {
  readonly value: unknown;
  /** Milliseconds since 1970. */
  readonly at: number;
}

interface Changes {
  readonly changes: ById<Change>;
}

function later(a: Change, b: Change): Change {
  if (a.at !== b.at) return a.at > b.at ? a : b;
  return JSON.stringify(a.value) > JSON.stringify(b.value) ? a : b;
}

export const SETTINGS: SaveFormat<Changes> = {
  name: "settings",
  version: 1,
  schema: fields({
    changes: table(
      fields({
        value: v.unknown(),
        at: v.pipe(v.number("must be a number"), v.finite("must be a finite number")),
      }),
    ),
  }),
  empty: { changes: byId([]) },
  merge: (a, b) => ({ changes: mergeTables(a.changes, b.changes, later) }),
};

export class SettingsStore {
  /** A new object after each change, and the same one until then. */
  current: Settings;
  private readonly slot: Slot<Changes>;
  private readonly listeners: (() => void)[] = [];

  constructor(browser?: Browser) {
    this.slot = new Slot(SETTINGS, () => this.update(), browser);
    this.current = this.read();
  }

  get notices(): readonly string[] {
    return this.slot.notices;
  }

  get isSaved(): boolean {
    return this.slot.isSaved;
  }

  dismissNotices(): void {
    this.slot.dismissNotices();
  }

  /** `listener` hears of each change, from this tab or another. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
  }

  set(change: Partial<Settings>): void {
    // Later than whatever is saved, even if the clock has been put back.
    const at = Math.max(Date.now(), ...Object.values(this.slot.value.changes).map(({ at }) => at + 1));
    this.slot.merge({
      changes: Object.fromEntries(Object.entries(change).map(([name, value]) => [name, { value, at }])),
    });
  }

  private update(): void {
    this.current = this.read();
    for (const listener of this.listeners) listener();
  }

  private read(): Settings {
    const usable = Object.entries(this.slot.value.changes).filter(([name, { value }]) =>
      isUsable(name, value),
    );
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(usable.map(([name, { value }]) => [name, value])) };
  }
}
