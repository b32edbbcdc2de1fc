/** One run of the import worker. After `end`, pending calls never settle, so the code that awaits them stops there. */
import { type Remote, wrap } from "comlink";
import type { Workshop } from "./workshop.ts";

export class ImportWorker {
  private readonly worker = new Worker(new URL("./workshop.ts", import.meta.url), {
    type: "module",
  });
  private readonly workshop = wrap<Workshop>(this.worker);
  private readonly failure = new Promise<Error>((resolve) => {
    const message = "The importer did not start. Check the connection, and try again.";
    this.worker.addEventListener("error", () => resolve(new Error(message)));
  });

  run<Value>(work: (workshop: Remote<Workshop>) => Promise<Value>): Promise<Value> {
    return Promise.race([work(this.workshop), this.failure.then((error) => Promise.reject(error))]);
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

export function runOnce<Value>(work: (workshop: Remote<Workshop>) => Promise<Value>): Promise<Value> {
  return withWorker((worker) => worker.run(work));
}
