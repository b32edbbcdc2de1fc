/** The import worker's entry point. `ImportWorker` starts it and calls it. */
import { expose } from "comlink";
import { ImportTasks } from "./import-tasks.ts";

expose(new ImportTasks());
