/** One run of the import worker. */
import type { Remote } from "comlink";
import { TaskWorker } from "../task-worker.ts";
import type { ImportTasks } from "./import-tasks.ts";

export class ImportWorker extends TaskWorker<ImportTasks> {
  constructor() {
    super(
      new Worker(new URL("./import-tasks.worker.ts", import.meta.url), { type: "module" }),
      "The importer",
    );
  }
}

/** For work that is not worth a Cancel button. */
export function withWorker<Value>(work: (worker: ImportWorker) => Promise<Value>): Promise<Value> {
  const worker = new ImportWorker();
  return work(worker).finally(() => worker.end());
}

export function runOnce<Value>(work: (tasks: Remote<ImportTasks>) => Promise<Value>): Promise<Value> {
  return withWorker((worker) => worker.run(work));
}
