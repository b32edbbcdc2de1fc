/** One run of the import worker. Once it is ended, whatever waits on it waits for ever, and so does nothing more. */
import { type Remote, wrap } from "comlink";
import type { Workshop } from "../../content/importing/workshop.ts";

export class Job {
  private readonly worker = new Worker(new URL("../../content/importing/workshop.ts", import.meta.url), {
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
export function withJob<Value>(work: (job: Job) => Promise<Value>): Promise<Value> {
  const job = new Job();
  return work(job).finally(() => job.end());
}

export function runOnce<Value>(work: (workshop: Remote<Workshop>) => Promise<Value>): Promise<Value> {
  return withJob((job) => job.run(work));
}
