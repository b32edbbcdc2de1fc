/** The planning worker's entry point. `workerPlanner` starts it and calls it. */
import { expose } from "comlink";
import { createOperation, planTurn } from "../../operation/war/turns.ts";

expose({ createOperation, planTurn });
