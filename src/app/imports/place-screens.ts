/** Real places' part of the state machine: finding one, choosing its square, and opening a link to one. */
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { Earth, squareOf } from "../../content/places/earth.ts";
import type { RetryPolicy } from "../../content/places/request.ts";
import { findPlaces, nameFor } from "../../content/places/search.ts";
import type { NamedPlace } from "../../content/places/suggestions.ts";
import { readPlace } from "../../content/places/where.ts";
import { hostOf, type PlaceServers } from "../../content/servers.ts";
import type { Screen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { keptPlace } from "./identity.ts";
import { Keeper } from "./keeper.ts";
import { SquareDraft } from "./square-draft.ts";

export class PlaceScreens {
  isSearching = false;
  /** Why the last search led nowhere. */
  problem: string | null = null;
  private readonly earth: Earth | null;
  private readonly keeper: Keeper;
  private searching = new AbortController();
  /** It runs while any of these screens is open. */
  private worker: ImportWorker | null = null;

  /** `onChange` is called when a search or a square gets further. */
  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    readonly servers: PlaceServers,
    private readonly startWorker: () => ImportWorker,
    private readonly onChange: () => void,
    private readonly retryPolicy?: RetryPolicy,
  ) {
    this.earth = servers.tiles === null ? null : new Earth(servers.tiles, retryPolicy);
    this.keeper = new Keeper(screens.stack, services.library, services.progress);
  }

  openFinder(): void {
    this.problem = null;
    this.readyWorker();
    this.screens.stack.push({ name: "imports", step: "find", onClose: () => this.end() });
  }

  async search(text: string): Promise<void> {
    this.stopSearch();
    const { signal } = this.searching;
    this.showSearch(true, null);
    try {
      const places = await findPlaces(text, this.servers.search, { signal, retryPolicy: this.retryPolicy });
      if (!signal.aborted) this.openSquare(places);
    } catch (error) {
      if (!signal.aborted) this.showSearch(false, (error as Error).message);
    }
  }

  /** Back, on the finder: it cancels a search, or else closes the page. */
  back(): void {
    if (this.isSearching) this.stopSearch();
    else this.screens.stack.pop();
  }

  openSquare(places: readonly NamedPlace[]): void {
    this.stopSearch();
    const draft = this.draftOf(places);
    this.screens.stack.push(this.screenFor(draft));
    draft.start();
  }

  /**
   * Fetches and keeps the place that the address names, and resolves to its id. If that fails, its page stays up and says
   * why. If the address is at fault, the title says so. Either way it resolves to null. A place that is borrowed is
   * not stored, and lasts until another is previewed.
   */
  async openLink(text: string, name: string, use: "keep" | "borrow" = "keep"): Promise<string | null> {
    const { screens } = this;
    const { library } = this.services;
    let draft: SquareDraft;
    try {
      const place = readPlace(text);
      await library.load();
      const kept = await keptPlace(library, place);
      if (kept) return kept.id;
      draft = this.draftOf([{ ...place, name: nameFor(place, name), region: "" }]);
    } catch (error) {
      screens.addProblem((error as Error).message);
      screens.start();
      return null;
    }
    screens.openOverTitle(this.screenFor(draft, true));
    draft.start();
    if (use === "keep") return draft.keep();
    const entry = await draft.finish();
    if (!entry) return null;
    screens.stack.pop();
    library.draft = entry;
    return entry.id;
  }

  private draftOf(places: readonly NamedPlace[]): SquareDraft {
    const { earth, screens, keeper, onChange } = this;
    const { tiles } = this.servers;
    if (!earth || !tiles) throw new Error("Real places are switched off in this copy of the game.");
    const worker = this.readyWorker();
    const matches = places.map((place) => ({
      name: place.name,
      region: place.region,
      square: squareOf(place),
    }));
    return new SquareDraft(earth, matches, `From ${hostOf(tiles)}`, {
      library: this.services.library,
      worker,
      keep: async (entry) => (await keeper.keep(worker, entry))?.entry ?? null,
      preview: (terrain) => screens.preview({ ...screens.hunt, terrain }),
      onChange,
    });
  }

  private screenFor(draft: SquareDraft, isForLink = false): Screen {
    return {
      name: "imports",
      step: "square",
      model: draft,
      isForLink,
      onClose: () => {
        draft.stop();
        this.services.library.draft = null;
        // With no finder under it, this is the last of these screens.
        if (isForLink) this.end();
      },
    };
  }

  private readyWorker(): ImportWorker {
    if (!this.worker) {
      this.worker = this.startWorker();
      // A worker that fails says so when it is next used.
      this.worker.run(async (tasks) => tasks.prepareForPlaces()).catch(() => {});
    }
    return this.worker;
  }

  private end(): void {
    this.stopSearch();
    this.worker?.end();
    this.worker = null;
  }

  private stopSearch(): void {
    this.searching.abort();
    this.searching = new AbortController();
    if (this.isSearching) this.showSearch(false, null);
  }

  private showSearch(isSearching: boolean, problem: string | null): void {
    this.isSearching = isSearching;
    this.problem = problem;
    this.onChange();
  }
}
