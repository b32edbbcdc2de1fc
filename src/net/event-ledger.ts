/**
 * Sees that each event is shown once, though a rollback runs its step again. One that a rollback reveals, such as a friend's
 * kill, is shown late. One that was shown and comes again, even a little earlier or later, is not.
 */
import type { GameEvent } from "../game/state/events.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";

/** Two events of one key that are this near in time are taken for the same. */
const SAME_TICKS = STEPS_PER_SECOND / 3;
/** It is too late to show an event that is older. */
const STALE_TICKS = STEPS_PER_SECOND;

interface Entry {
  readonly tick: number;
  readonly key: string;
  readonly event: GameEvent;
}

function keyOf(event: GameEvent): string {
  const { type, unitId, byId, weapon, text } = event as Partial<Record<string, unknown>>;
  return `${type} ${unitId ?? byId} ${weapon ?? text}`;
}

export class EventLedger {
  /** Those of the steps that have not been confirmed. */
  private predicted: Entry[] = [];
  /** Those that were shown, and whose steps were then undone. */
  private undone: Entry[] = [];
  private unshown: Entry[] = [];

  /** Call it after each step that is run for the first time, or again. */
  add(tick: number, events: readonly GameEvent[]): void {
    for (const event of events) {
      const entry = { tick, key: keyOf(event), event };
      const twin = this.undone.findIndex(
        (other) => other.key === entry.key && Math.abs(other.tick - tick) <= SAME_TICKS,
      );
      if (twin >= 0) this.undone.splice(twin, 1);
      else this.unshown.push(entry);
      this.predicted.push(entry);
    }
  }

  /** No step up to this tick will be run again. */
  confirm(tick: number): void {
    this.predicted = this.predicted.filter((entry) => entry.tick > tick);
    this.undone = this.undone.filter((entry) => entry.tick > tick - SAME_TICKS);
    this.unshown = this.unshown.filter((entry) => entry.tick > tick - STALE_TICKS);
  }

  /** Every step that has not been confirmed will be run again. */
  undo(): void {
    this.undone.push(...this.predicted.splice(0));
  }

  takeUnshown(): GameEvent[] {
    return this.unshown.splice(0).map(({ event }) => event);
  }
}
