/** Plans wars off the main thread. One worker serves the whole visit, since its code runs faster once it is warm. */
import { proxy, type Remote } from "comlink";
import { TaskWorker } from "../../content/task-worker.ts";
import type { Planner } from "../operation/planner.ts";

function startWorker(): TaskWorker<Planner> {
  const worker = new Worker(new URL("../operation/planner.worker.ts", import.meta.url), { type: "module" });
  return new TaskWorker(worker, "The planner");
}

export function workerPlanner(): Planner {
  let worker: TaskWorker<Planner> | null = startWorker();

  /** After a failure, the next try has a new worker. */
  function run<Value>(work: (tasks: Remote<Planner>) => Promise<Value>): Promise<Value> {
    const used = worker ?? startWorker();
    worker = used;
    return used.run(work).catch((error) => {
      used.end();
      worker = null;
      throw error;
    });
  }

  return {
    createOperation: (setup, terrain, onProgress) =>
      run((tasks) => tasks.createOperation(setup, terrain, proxy(onProgress))),
    planTurn: (war, terrain, onProgress) => run((tasks) => tasks.planTurn(war, terrain, proxy(onProgress))),
  };
}
