/** The player's imported files, in IndexedDB. What cannot be stored stays in memory until the page is closed. */
import { createStore, entries, promisifyRequest, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { nameKey } from "../content/file-kinds.ts";
import { type Choices, STYLES } from "../content/importing/choices.ts";

const VERSION = 2;
/** The ids of imports begin with this, so that no shipped terrain or mission can ever share them. */
export const OWN = "own/";

const Kind = v.picklist(["terrain", "model", "mission"]);
const Files = v.array(v.object({ name: v.string(), blob: v.blob() }));
const Version1 = v.object({
  version: v.literal(1),
  kind: Kind,
  /** At first a file's name without its extension, or a mission's id. Missions find terrains and models by it. */
  name: v.string(),
  summary: v.string(),
  /** In milliseconds since 1970. Of two imports of one name, the later has the greater. */
  made: v.number(),
  /** As the player gave them. */
  sources: v.pipe(Files, v.minLength(1)),
  /** A terrain's folder as it was made then, so that no later release moves the ground under a mission. */
  folder: Files,
});
const Version2 = v.object({
  ...Version1.entries,
  version: v.literal(VERSION),
  /** What it is flown as, and what its record is saved under. It outlasts a change of name, but not of content. */
  id: v.string(),
  /** How a terrain was shaped from its sources, if that is known. */
  choices: v.nullable(
    v.object({
      encoding: v.custom<Choices["encoding"]>((input) => typeof input === "string"),
      width: v.optional(v.number()),
      style: v.picklist(Object.keys(STYLES) as Choices["style"][]),
      reliefMetres: v.number(),
      seaLevel: v.nullable(v.number()),
    }),
  ),
  /** What a mission's file calls by one name, and the library by another. */
  aliases: v.array(v.object({ kind: Kind, written: v.string(), name: v.string() })),
});
const Entry = v.union([
  Version2,
  v.pipe(
    Version1,
    v.transform(
      (entry): Import => ({ ...entry, version: VERSION, id: OWN + entry.name, choices: null, aliases: [] }),
    ),
  ),
]);

export type Import = v.InferOutput<typeof Version2>;
export type StoredFile = Import["sources"][number];
export type Alias = Import["aliases"][number];

export function createImport(
  fields: Pick<Import, "kind" | "name" | "id" | "summary"> & Partial<Pick<Import, "choices" | "aliases">>,
  sources: readonly File[],
  folder: readonly File[] = [],
): Import {
  const stored = (file: File): StoredFile => ({ name: file.name, blob: file });
  return {
    version: VERSION,
    made: Date.now(),
    choices: null,
    aliases: [],
    ...fields,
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

function read(stored: unknown): Import | null {
  const { success, output } = v.safeParse(Entry, stored);
  return success ? output : null;
}

/** Deletes the stored copy of an import, unless another tab has since put a later one in its place. */
async function deleteFrom(store: IDBObjectStore, entry: Import): Promise<void> {
  const found = read(await promisifyRequest(store.get(keyOf(entry))));
  if (found && found.made <= entry.made) store.delete(keyOf(entry));
}

export class Library {
  /** A terrain that is being previewed. It can be flown over, but is not listed or stored. */
  draft: Import | null = null;
  private stored = new Map<string, Import>();
  /** Storage may be blocked or full, and Safari's private windows store no files. */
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

  /** The terrain that has this id, which may be the draft. */
  terrain(id: string): Import | undefined {
    return [this.draft ?? [], this.all].flat().find((entry) => entry.kind === "terrain" && entry.id === id);
  }

  /** False if it lasts only until the page is closed. */
  isStored(entry: Import): boolean {
    return !this.unsaved.has(keyOf(entry));
  }

  /** Reads the list again, since another tab may have changed it. Storage that is blocked holds nothing. */
  async load(): Promise<void> {
    const found = await this.use((store) => entries<string, unknown>(store)).catch(() => []);
    this.stored = new Map();
    this.unread = [];
    for (const [key, stored] of found) {
      const entry = read(stored);
      if (entry) this.stored.set(key, entry);
      else this.unread.push(key);
    }
    this.onChange();
  }

  /**
   * Nothing but `replaced` gives way to it. If any other import has its name, even one that another tab has only just
   * stored, nothing changes and the result is false.
   */
  async keep(entry: Import, replaced?: Import): Promise<boolean> {
    const key = keyOf(entry);
    const dated = { ...entry, made: Math.max(Date.now(), (replaced?.made ?? 0) + 1) };
    const isInTheWay = (other: Import | null | undefined): boolean =>
      Boolean(other && !(replaced && keyOf(replaced) === key && other.made <= replaced.made));
    if (isInTheWay(this.unsaved.get(key))) return false;
    const outcome = await this.transact(async (store) => {
      const found: unknown = await promisifyRequest(store.get(key));
      if (isInTheWay(read(found))) return "taken";
      if (found !== undefined && !read(found)) return "unsaved";
      store.put(dated, key);
      if (replaced) await deleteFrom(store, replaced);
      return "stored";
    }).catch(() => "unsaved");
    if (outcome !== "taken" && replaced) this.unsaved.delete(keyOf(replaced));
    if (outcome === "unsaved") this.unsaved.set(key, dated);
    await this.load();
    return outcome !== "taken";
  }

  /** It takes the stored copy too, which may lie under an unsaved one. Rejects if that stays. */
  async remove(entry: Import): Promise<void> {
    await this.transact((store) => deleteFrom(store, entry)).catch((cause) => {
      if (this.stored.has(keyOf(entry)))
        throw new Error("This browser's storage would not delete it.", { cause });
    });
    this.unsaved.delete(keyOf(entry));
    await this.load();
  }

  /** No other tab can write between the work's reads and its writes. It resolves once they are committed. */
  private transact<Value>(work: (store: IDBObjectStore) => Promise<Value>): Promise<Value> {
    return this.use((use) =>
      use("readwrite", async (store) => {
        const [value] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
        return value;
      }),
    );
  }

  private async use<Value>(work: (store: UseStore) => Promise<Value>): Promise<Value> {
    this.store ??= createStore("ridgeline", "imports");
    return work(this.store);
  }
}
