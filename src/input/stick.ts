/** An analogue stick, real or under a thumb. Its axes run from -1 to 1, with y down. */
import { clamp } from "../math/scalar.ts";
import type { Levers } from "./levers.ts";

/** Each axis has its own dead zone, so that flying straight does not turn. Full comes early, so that diagonals reach it. */
const TRAVEL = { dead: 0.18, full: 0.85 } as const;
/** A trembling hand gives the same command step after step, which keeps a flight's tape short. */
const NOTCHES = 32;
/** Above 1, the middle of the travel turns gently, for aiming. */
const TURN_POWER = 1.7;

export function deflection(axis: number, power = 1): number {
  const share = clamp((Math.abs(axis) - TRAVEL.dead) / (TRAVEL.full - TRAVEL.dead), 0, 1);
  return (Math.sign(axis) * Math.round(share ** power * NOTCHES)) / NOTCHES;
}

/** The stick that flies and turns. */
export function steer(levers: Levers, x: number, y: number): void {
  levers.lean("turnLeft", "turnRight", deflection(x, TURN_POWER));
  levers.lean("forward", "back", deflection(y));
}
