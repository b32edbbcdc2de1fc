/**
 * The file that Export writes and Import reads: a save of progress, with the player's other saves as further fields. Each of
 * those has its own version, and is left out if it is empty.
 */
import { DRAFTS, DraftStore } from "./drafts.ts";
import { GHOSTS } from "./ghosts.ts";
import type { OperationStore } from "./operation-store.ts";
import { OPERATIONS } from "./operations.ts";
import { PROGRESS, type Progress, whyImpossible } from "./progress.ts";
import { fromSave, parseJson, type Reading, type SaveFormat, toSave, writeSave } from "./save-format.ts";
import type { Slot } from "./slot.ts";

export interface Saves {
  readonly progress: Slot<Progress>;
  readonly operations: OperationStore;
  open<Value extends object>(format: SaveFormat<Value>): Slot<Value>;
}

/** Browsers give a site about 5 MB, so no export is larger. */
const LARGEST_MEGABYTES = 6;

/** Null if all the other saves are empty. */
export function exportSaves({ progress, operations, open }: Saves): Blob | null {
  const field = <Value extends object>(
    format: SaveFormat<Value>,
    { value } = open(format),
  ): object | undefined =>
    writeSave(format, value) === writeSave(format, format.empty) ? undefined : toSave(format, value);
  const others = {
    operations: field(OPERATIONS, operations.slot),
    drafts: field(DRAFTS),
    ghosts: field(GHOSTS),
  };
  if (!Object.values(others).some(Boolean)) return null;
  return new Blob([JSON.stringify({ ...toSave(PROGRESS, progress.value), ...others }), "\n"]);
}

/** All of the file is checked before any of it is kept. */
export async function importSaves(saves: Saves, file: Blob): Promise<void> {
  const json = accepted(parseJson(await textOf(file)));
  const { operations, drafts, ghosts, ...rest } = (typeof json === "object" ? { ...json } : {}) as Record<
    string,
    unknown
  >;
  const field = <Value extends object>(format: SaveFormat<Value>, save: unknown): Value =>
    save === undefined ? format.empty : accepted(fromSave(format, save), `of its ${format.name}: `);
  const read = {
    progress: accepted(fromSave(PROGRESS, rest)),
    operations: field(OPERATIONS, operations),
    drafts: field(DRAFTS, drafts),
    ghosts: field(GHOSTS, ghosts),
  };
  const impossibility = whyImpossible(read.progress);
  if (impossibility) throw refusal(impossibility);

  saves.progress.merge(read.progress);
  saves.operations.mergeImport(read.operations);
  new DraftStore(saves.open(DRAFTS)).mergeImport(read.drafts);
  saves.open(GHOSTS).merge(read.ghosts);
}

function refusal(problem: string): Error {
  return new Error(`This file cannot be imported because ${problem}.`);
}

function accepted<Value>(reading: Reading<Value>, prefix = ""): Value {
  if ("problem" in reading) throw refusal(prefix + reading.problem);
  return reading.value;
}

async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_MEGABYTES * 1e6)
    throw refusal(`it is too large for a save (over ${LARGEST_MEGABYTES} MB)`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal("the browser could not read it");
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("it is not UTF-8 text. If an editor saved it as UTF-16 or ANSI, save it again as UTF-8");
  }
}
