/** A worker whose tasks are called through comlink. After `end`, pending calls never settle, so the code that awaits them stops there. */
import { type Remote, wrap } from "comlink";

export class TaskWorker<Tasks> {
  private readonly tasks: Remote<Tasks>;
  private readonly failure: Promise<Error>;

  /** `name` begins the message for a worker whose code did not arrive. */
  constructor(
    private readonly worker: Worker,
    name: string,
  ) {
    const message = `${name} did not start. Check the connection, and try again.`;
    this.tasks = wrap<Tasks>(worker);
    this.failure = new Promise((resolve) =>
      worker.addEventListener("error", () => resolve(new Error(message))),
    );
  }

  run<Value>(work: (tasks: Remote<Tasks>) => Promise<Value>): Promise<Value> {
    return Promise.race([work(this.tasks), this.failure.then((error) => Promise.reject(error))]);
  }

  end(): void {
    this.worker.terminate();
  }
}
