/** The slow steps of a war. The page has a worker do them. */
import type { Operation, Setup } from "../../operation/state/operation.ts";
import type { Terrain } from "../../terrain/terrain.ts";

type OnProgress = (share: number) => void;

/** Each rejects with a message for the player. */
export interface Planner {
  createOperation(setup: Setup, terrain: Terrain, onProgress: OnProgress): Promise<Operation>;
  planTurn(war: Operation, terrain: Terrain, onProgress: OnProgress): Promise<Operation>;
}
