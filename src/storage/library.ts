/** The player's imported files, in IndexedDB. What cannot be stored stays in memory until the page is closed. */
import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { nameKey } from "../content/file-kinds.ts";

const VERSION = 1;
/** The ids of imported terrains and missions begin with this, so that no shipped one can ever share them. */
export const OWN = "own/";

const Files = v.array(v.object({ name: v.string(), blob: v.blob() }));
const Entry = v.object({
  version: v.literal(VERSION),
  kind: v.picklist(["terrain", "model", "mission"]),
  /** What a mission calls it: a file's name without its extension, or a mission's id. */
  name: v.string(),
  summary: v.string(),
  /** In milliseconds since 1970. It tells one import from another of the same name. */
  made: v.number(),
  /** As the player gave them. */
  sources: v.pipe(Files, v.minLength(1)),
  /** A terrain's folder as it was made then, so that no later release moves the ground under a mission. */
  folder: Files,
});

export type Import = v.InferOutput<typeof Entry>;
export type StoredFile = Import["sources"][number];

export function createImport(
  { kind, name, summary }: Pick<Import, "kind" | "name" | "summary">,
  sources: readonly File[],
  folder: readonly File[] = [],
): Import {
  const stored = (file: File): StoredFile => ({ name: file.name, blob: file });
  return {
    version: VERSION,
    kind,
    name,
    summary,
    made: Date.now(),
    sources: sources.map(stored),
    folder: folder.map(stored),
  };
}

export function asFile({ name, blob }: StoredFile): File {
  return new File([blob], name);
}

function keyOf({ kind, name }: Pick<Import, "kind" | "name">): string {
  return `${kind}/${nameKey(name)}`;
}

export class Library {
  /** A terrain that is being previewed. It can be found, but is not listed or stored. */
  draft: Import | null = null;
  private stored = new Map<string, Import>();
  private readonly unsaved = new Map<string, Import>();
  /** The keys of entries that are damaged, or from a newer release. They are never written over. */
  private unread: string[] = [];
  private store: UseStore | undefined;

  constructor(private readonly onChange: () => void) {}

  get all(): Import[] {
    return [...new Map([...this.stored, ...this.unsaved]).values()].sort((a, b) => b.made - a.made);
  }

  get notices(): string[] {
    const unsaved = [...this.unsaved.values()].map(({ name }) => name).join(", ");
    return [
      unsaved &&
        `This browser's storage is blocked or full, so it will forget ${unsaved} when the page closes.`,
      this.unread.length > 0 &&
        `Damaged or from a newer Ridgeline, and left as found: ${this.unread.join(", ")}.`,
    ].filter((notice): notice is string => Boolean(notice));
  }

  find(kind: Import["kind"], name: string): Import | undefined {
    const key = keyOf({ kind, name });
    return this.unsaved.get(key) ?? this.stored.get(key);
  }

  /** The terrain that has this id, be it the draft. */
  terrain(id: string): Import | undefined {
    if (!id.startsWith(OWN)) return undefined;
    return this.draft && OWN + this.draft.name === id
      ? this.draft
      : this.find("terrain", id.slice(OWN.length));
  }

  /** Reads the list again, since another tab may have changed it. Storage that is blocked holds nothing. */
  async load(): Promise<void> {
    const found = await this.use((store) => entries<string, unknown>(store)).catch(() => []);
    this.stored = new Map(found.flatMap(([key, entry]) => (v.is(Entry, entry) ? [[key, entry]] : [])));
    this.unread = found.map(([key]) => key).filter((key) => !this.stored.has(key));
    this.onChange();
  }

  /** It takes the place of one of the same kind and name. */
  async keep(entry: Import): Promise<void> {
    const key = keyOf(entry);
    await this.load();
    try {
      if (this.unread.includes(key)) throw new Error("The name is taken.");
      await this.use((store) => set(key, entry, store));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, entry);
    }
    await this.load();
  }

  async remove(entry: Import): Promise<void> {
    const key = keyOf(entry);
    if (!this.unsaved.delete(key)) await this.use((store) => del(key, store));
    await this.load();
  }

  private async use<Value>(work: (store: UseStore) => Promise<Value>): Promise<Value> {
    this.store ??= createStore("ridgeline", "imports");
    return work(this.store);
  }
}
