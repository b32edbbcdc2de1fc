/** What damage leaves behind: crippled systems, wrecks and debris. */

import type { Attitude } from "../../math/attitude.ts";
import type { Body } from "../../physics/body.ts";

/** What can be knocked out in an aircraft. Each is felt, and none stops it from flying home. */
export const SYSTEMS = ["tail", "engine", "gun", "targeting"] as const;

export type System = (typeof SYSTEMS)[number];

export type Cause = "gun" | "missile" | "blast" | "collision" | "building" | "wall" | "ground" | "water";

export interface Wreck {
  readonly sinceTick: number;
  /** When what it holds goes up. The delay is what makes a chain of explosions run. */
  readonly blastTick: number;
  readonly byId: number | null;
  readonly cause: Cause;
  /** Radians a second. */
  readonly spin: Attitude;
  hasLanded: boolean;
}

export interface Debris {
  readonly body: Body;
  readonly lastTick: number;
}
