/** A square of an atlas that the player is choosing. Whenever they pause, its map is read and its terrain is made. */
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { type Atlas, readGround, type Square } from "../../content/places/atlas.ts";
import { createImport, type Import, type Library } from "../../storage/library.ts";
import { MAP_SHARE } from "../../ui/imports/square-map.ts";
import type { Match, SquareModel } from "../../ui/imports/square-page.ts";
import { idFor, keptPlace } from "./identity.ts";
import { freeName, nameFrom } from "./names.ts";

export interface SquareHost {
  readonly library: Library;
  readonly worker: ImportWorker;
  /** Resolves to the import as it was kept, or to null if it was not. */
  keep(entry: Import): Promise<Import | null>;
  /** Shows a terrain behind the page. */
  preview(id: string): void;
  onChange(): void;
  /** How many dropped files wait for this terrain. */
  waiting?(): number;
}

/** How long the square must rest before its map is read, and then before its terrain is made. */
const REST_MILLISECONDS = { map: 200, terrain: 600 } as const;
/** The map is read wider than it is shown, so that the square can move some way over it. */
const READ_SHARE = 1.5 * MAP_SHARE;
/** How much of the progress bar stands for reading the heights. */
const READING_SHARE = 0.6;

export class SquareDraft implements SquareModel {
  match: Match;
  square: Square;
  map: SquareModel["map"] = null;
  progress: SquareModel["progress"] = null;
  problem: string | null = null;
  private making: Promise<Import | null> = Promise.resolve(null);
  private stopping = new AbortController();
  private hurry: () => void = () => {};

  /** `source` says where the heights come from, and `matches` are the squares to start from, the likeliest first. */
  constructor(
    readonly atlas: Atlas,
    readonly matches: readonly Match[],
    readonly source: string,
    private readonly host: SquareHost,
  ) {
    [this.match] = matches;
    this.square = this.match.square;
  }

  get mayFly(): boolean {
    return !this.host.waiting?.();
  }

  /** Starts work on the square as it is, with no rest. */
  start(): void {
    this.choose(this.square);
    this.hurry();
  }

  chooseMatch(match: Match): void {
    this.match = match;
    this.map = null;
    this.choose(match.square);
  }

  move(eastMetres: number, southMetres: number): void {
    this.choose(this.atlas.moved(this.square, eastMetres, southMetres));
  }

  resize(kilometres: number): void {
    this.choose(this.atlas.moved({ ...this.square, kilometres }, 0, 0));
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Resolves to the terrain once it is made, or to null if that fails or the square changes first. */
  async finish(): Promise<Import | null> {
    if (this.problem) this.choose(this.square);
    const { signal } = this.stopping;
    this.hurry();
    const entry = await this.making;
    return signal.aborted ? null : entry;
  }

  /** Keeps the terrain once it is made, and resolves to its id. */
  async keep(): Promise<string | null> {
    const entry = await this.finish();
    const { signal } = this.stopping;
    if (!entry) return null;
    const { library } = this.host;
    const twin = library.all.find(({ id }) => id === entry.id);
    const kept = twin ?? (await this.host.keep({ ...entry, name: freeName(library, "terrain", entry.name) }));
    return signal.aborted ? null : (kept?.id ?? null);
  }

  private choose(square: Square): void {
    this.stop();
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    const hurried = new Promise<void>((resolve) => (this.hurry = resolve));
    const rest = async (milliseconds: number): Promise<void> => {
      await Promise.race([hurried, new Promise((resume) => setTimeout(resume, milliseconds))]);
      signal.throwIfAborted();
    };
    this.square = square;
    this.problem = null;
    this.making = this.make(square, signal, rest)
      .catch(({ message }: Error) => {
        if (!signal.aborted) this.problem = message;
        return null;
      })
      .finally(() => signal.aborted || this.show(null));
  }

  private async make(
    square: Square,
    signal: AbortSignal,
    rest: (milliseconds: number) => Promise<void>,
  ): Promise<Import> {
    const { atlas, host } = this;
    const { library, worker } = host;
    const report = (label: string, share: number): void => {
      signal.throwIfAborted();
      this.show({ label, share });
    };
    report("Reading the map", 0);
    await rest(REST_MILLISECONDS.map);
    const origin = atlas.originOf(square);
    const kept = origin.place && (await keptPlace(library, origin.place));
    const mapping = atlas
      .read(square, 1000 * square.kilometres * READ_SHARE, { signal, isForMap: true })
      .then((patch) => {
        if (signal.aborted) return;
        this.map = { patch, square };
        host.onChange();
      });
    // A place that is kept needs no network, and is flown with or without its map.
    if (kept) mapping.catch(() => {});
    else await mapping;
    await rest(REST_MILLISECONDS.terrain);

    const make = async (): Promise<Import> => {
      const patch = await readGround(atlas, square, {
        signal,
        onProgress: (share) => report("Reading heights", share * READING_SHARE),
      });
      report("Painting", READING_SHARE);
      const name = nameFrom(this.match.name);
      const folder = await worker.run((tasks) => tasks.writePlace(patch, name, origin));
      const id = await idFor(worker, "terrain", folder);
      const summary = `${atlas.describe(square)}, ${square.kilometres} km across`;
      return createImport({ kind: "terrain", name, id, summary }, folder, folder);
    };
    const entry = kept ?? (await make());
    signal.throwIfAborted();
    library.draft = entry;
    host.preview(entry.id);
    return entry;
  }

  private show(progress: SquareModel["progress"]): void {
    this.progress = progress;
    this.host.onChange();
  }
}
