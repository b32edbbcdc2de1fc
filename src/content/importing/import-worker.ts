/** One run of the import worker. After `end`, pending calls never settle, so the code that awaits them stops there. */
import { type Remote, wrap } from "comlink";
import type { ImportTasks } from "./import-tasks.ts";

export class ImportWorker {
  private readonly worker = new Worker(new URL("./import-tasks.worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly tasks = wrap<ImportTasks>(this.worker);
  private readonly failure = new Promise<Error>((resolve) => {
    const message = "The importer did not start. Check the connection, and try again.";
    this.worker.addEventListener("error", () => resolve(new Error(message)));
  });

  run<Value>(work: (tasks: Remote<ImportTasks>) => Promise<Value>): Promise<Value> {
    return Promise.race([work(this.tasks), this.failure.then((error) => Promise.reject(error))]);
  }

  end(): void {
    this.worker.terminate();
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
