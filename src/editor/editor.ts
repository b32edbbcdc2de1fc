/** One mission being edited: its history, what is selected, and where the views look. It needs no page. */
import { freeze, produce } from "immer";
import type { Path } from "../content/json-file.ts";
import { siteAt } from "../game/missions/shared/sites.ts";
import { type Assets, withScenery } from "../game/spec/flight-spec.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { DEGREE } from "../math/angle.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { cut, overLimit } from "./edits.ts";
import { type Finding, findFaults } from "./faults.ts";
import { withFollowUps } from "./follow-ups.ts";
import { type Handle, handlesOf, keyOf } from "./handles.ts";
import type { Trace } from "./trace.ts";

/** It changes a draft of the mission, and may return the paths of what to select. */
export type Change = (file: MissionFile) => readonly Path[] | unknown;

export type Tab = "selected" | "objectives" | "triggers" | "mission";

/** Both views look at one place. */
export interface Outlook {
  x: number;
  z: number;
  /** How much ground is in view. */
  metres: number;
  /** Of the 3D view only. */
  heading: number;
  pitch: number;
}

interface HistoryEntry {
  readonly file: MissionFile;
  readonly selection: ReadonlySet<string>;
}

const START_VIEW = { metres: 1800, pitch: -26 * DEGREE } as const;
/** At first the views look this far ahead of the start. */
const AHEAD_METRES = 300;
const LOW_FLIGHT_METRES = 17;

export class Editor {
  /** As it is shown, in mid-drag too. */
  file: MissionFile;
  selection: ReadonlySet<string> = new Set();
  readonly outlook: Outlook;
  mainView: "map" | "picture" = "map";
  tab: Tab = "objectives";
  /** The height that the enemy's sight is shown for. Null hides it. */
  dangerMetres: number | null = LOW_FLIGHT_METRES;
  /** Of the last test flight. */
  trace: Trace | null = null;
  /** News for the player. Each is a new object. */
  notice: { readonly words: string; readonly isBad: boolean } | null = null;
  /** The entry of a list to bring into view. */
  spotlight: Path | null = null;
  /** Called when the mission has changed, and not in mid-drag. */
  onCommit: () => void = () => {};
  /** Called when anything but the outlook has changed. */
  onChange: () => void = () => {};
  private committed: HistoryEntry;
  private readonly past: HistoryEntry[] = [];
  private future: HistoryEntry[] = [];
  private mergeKey: string | null = null;
  private levelled: { readonly from: readonly unknown[]; readonly terrain: Terrain } | null = null;
  private checked: { readonly from: readonly unknown[]; readonly findings: readonly Finding[] } | null = null;

  /** `assets` has the terrain as it is without the mission. */
  constructor(
    file: MissionFile,
    public assets: Assets,
  ) {
    this.file = freeze(structuredClone(file), true);
    this.committed = { file: this.file, selection: this.selection };
    const heading = file.start.headingDegrees * DEGREE;
    this.outlook = { ...siteAt(file.start, heading, AHEAD_METRES), ...START_VIEW, heading };
  }

  get selected(): Handle[] {
    return handlesOf(this.file).filter(({ key }) => this.selection.has(key));
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get isDragging(): boolean {
    return this.file !== this.committed.file;
  }

  /** The terrain with the mission's yards levelled. That is slow, so it waits for the end of a drag. */
  get terrain(): Terrain {
    const { file } = this.committed;
    const from = [this.assets, file.yards];
    if (!this.levelled || !isSame(this.levelled.from, from))
      this.levelled = { from, terrain: withScenery(this.assets.terrain, { ...file, scenery: [] }) };
    return this.levelled.terrain;
  }

  /** The same, with its scenery too. */
  get ground(): Assets {
    return { ...this.assets, terrain: withScenery(this.terrain, { ...this.file, yards: [] }) };
  }

  get findings(): readonly Finding[] {
    const from = [this.terrain, this.file];
    if (!this.checked || !isSame(this.checked.from, from))
      this.checked = { from, findings: findFaults(this.file, this.ground) };
    return this.checked.findings;
  }

  /** One step of the history. Changes in a row with the same `mergeKey` are one step, as when a word is typed. */
  edit(change: Change, mergeKey: string | null = null): void {
    this.preview(change);
    this.commit(mergeKey);
  }

  /** Shows a change to the last committed mission, in place of the last that was previewed. */
  preview(change: Change): void {
    let paths: Path[] | undefined;
    const file = produce(this.committed.file, (draft) => {
      const result = change(draft);
      if (Array.isArray(result) && result.every(Array.isArray)) paths = result;
    });
    const excess = overLimit(file);
    if (excess) {
      this.say(excess, true);
      return;
    }
    this.file = file;
    if (paths) this.select(paths);
    else this.onChange();
  }

  commit(mergeKey: string | null = null): void {
    if (!this.isDragging) return;
    if (mergeKey === null || mergeKey !== this.mergeKey) this.past.push(this.committed);
    this.future = [];
    if (this.notice?.isBad) this.notice = null;
    const file = withFollowUps(this.committed.file, this.file, (words) => this.say(words));
    this.show({ file, selection: this.selection });
    this.mergeKey = mergeKey;
  }

  /** What refers to the selection is left as it is, ready for the paste. */
  cut(): void {
    const { selected, committed } = this;
    this.past.push(committed);
    this.future = [];
    this.show({ file: produce(committed.file, (file) => cut(file, selected)), selection: new Set() });
  }

  cancel(): void {
    this.file = this.committed.file;
    this.onChange();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  select(paths: readonly Path[]): void {
    this.selection = new Set(paths.map(keyOf));
    this.mergeKey = null;
    if (!this.isDragging) this.committed = { file: this.file, selection: this.selection };
    if (paths.length > 0) this.tab = "selected";
    this.onChange();
  }

  lookAt({ x, z }: Site): void {
    Object.assign(this.outlook, { x, z });
  }

  /** Opens the tab that holds a path, at its entry. */
  reveal(path: Path): void {
    this.tab = path[0] === "objectives" || path[0] === "triggers" ? path[0] : "mission";
    this.spotlight = path.slice(0, 2);
    this.onChange();
  }

  goTo({ path, handle }: Finding): void {
    if (handle) {
      this.lookAt(handle);
      this.select([handle.path]);
    } else {
      this.reveal(path);
    }
  }

  say(words: string, isBad = false): void {
    this.notice = { words, isBad };
    this.onChange();
  }

  private travel(from: HistoryEntry[], to: HistoryEntry[]): void {
    const entry = from.pop();
    if (!entry) return;
    to.push(this.committed);
    this.mergeKey = null;
    this.show(entry);
  }

  private show(entry: HistoryEntry): void {
    this.committed = entry;
    this.file = entry.file;
    this.selection = entry.selection;
    this.onCommit();
    this.onChange();
  }
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.every((each, at) => each === b[at]);
}
