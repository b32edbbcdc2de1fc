/** Saves operations. A war that two tabs or two browsers have each taken further becomes two, so neither's sorties are lost. */
import * as v from "valibot";
import type { Operation } from "../operation/state/operation.ts";
import { invoiceFor } from "../operation/war/invoice.ts";
import { byId } from "./by-id.ts";
import { type Entry, OPERATIONS, type Operations, type Result } from "./operations.ts";
import { type Browser, Slot } from "./slot.ts";

export interface SavedOperation extends Entry {
  readonly id: string;
  readonly war: Operation;
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function resultOf(war: Operation): Result {
  const { edition, outcome } = war;
  const { terrain, tier, day } = war.setup;
  return { edition, terrain, tier, day, isWon: outcome === "won", score: invoiceFor(war).total };
}

/** Whether `war` has every sortie that `other` has. */
function continues(war: Operation, other: Operation): boolean {
  return JSON.stringify(war.sorties.slice(0, other.sorties.length)) === JSON.stringify(other.sorties);
}

export class OperationStore {
  readonly slot: Slot<Operations>;

  constructor(onChange: () => void, browser?: Browser) {
    this.slot = new Slot(OPERATIONS, onChange, browser);
  }

  /** The wars that can be opened, the last played first. */
  get saved(): SavedOperation[] {
    return Object.entries(this.slot.value.entries)
      .flatMap(([id, { war, ...entry }]) => (war ? [{ ...entry, id, war }] : []))
      .sort((a, b) => b.changed - a.changed);
  }

  /** The result of every operation that has ended, except the one with this id. */
  results(exceptId?: string): Result[] {
    return Object.entries(this.slot.value.entries).flatMap(([id, { result }]) =>
      result && id !== exceptId ? [result] : [],
    );
  }

  /** The entry as all the tabs together have it now. */
  latest(id: string): Entry | undefined {
    return this.slot.merge(OPERATIONS.empty).entries[id];
  }

  add(war: Operation, terrainName: string): SavedOperation {
    return this.#save(newId(), 0, war, terrainName);
  }

  /** Saves the war that follows from `before`. If another tab has changed that meanwhile, it is saved beside it. */
  update(before: SavedOperation, war: Operation): SavedOperation {
    const { id, revision, terrainName } = before;
    const isOvertaken = this.latest(id)?.revision !== revision;
    return isOvertaken ? this.add(war, terrainName) : this.#save(id, revision + 1, war, terrainName);
  }

  /** Its result stays, if it has one. So does the war, if another tab has changed it since it was like this. */
  drop({ id, ...entry }: SavedOperation): void {
    if (this.latest(id)?.revision !== entry.revision) return;
    this.#write([[id, { ...entry, revision: entry.revision + 1, war: null }]]);
  }

  /** An imported war replaces the one here only if it continues it, or if that was given up. One that differs is kept beside it. */
  mergeImport({ entries }: Operations): void {
    const here = this.slot.merge(OPERATIONS.empty).entries;
    const changes = Object.entries(entries).flatMap(([id, entry]): [string, Entry][] => {
      const own = here[id];
      const { war, result } = entry;
      if (!own) return [[id, entry]];
      const replacing: [string, Entry] = [
        id,
        { ...entry, revision: Math.max(entry.revision, own.revision + 1) },
      ];
      if (own.result || !(war || result)) return [];
      if (!war || !own.war) return [replacing];
      if (!continues(war, own.war) && !continues(own.war, war)) return [[`${id}+${entry.changed}`, entry]];
      return continues(war, own.war) && entry.revision > own.revision ? [replacing] : [];
    });
    this.#write(changes);
  }

  #save(id: string, revision: number, war: Operation, terrainName: string): SavedOperation {
    const entry = { revision, changed: Date.now(), terrainName, war, result: war.outcome && resultOf(war) };
    this.#write([[id, entry]]);
    return { ...entry, id };
  }

  /** One wrong field would make the whole save unreadable, so a change passes the same check as a file. */
  #write(entries: readonly [string, Entry][]): void {
    this.slot.merge(v.parse(OPERATIONS.schema, { entries: byId(entries) }));
  }
}
