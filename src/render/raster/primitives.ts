/** Short forms of the kernel's calls that several effects share. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { type Kernel, PUFF } from "./kernel.ts";

/** A soft ball of light, which adds to the picture. */
export function drawGlow(
  kernel: Kernel,
  at: ReadonlyVec3,
  radiusMetres: number,
  core: number,
  rim: number,
  opacity: number,
): void {
  kernel.drawPuff(at[0], at[1], at[2], radiusMetres, core, rim, opacity, 0, 0, PUFF.glow);
}

/** A streak fades along its length, so one each way makes an even line. */
export function drawLine(
  kernel: Kernel,
  from: ReadonlyVec3,
  to: ReadonlyVec3,
  widthMetres: number,
  colour: number,
): void {
  kernel.drawStreak(from[0], from[1], from[2], to[0], to[1], to[2], widthMetres, colour, 1);
  kernel.drawStreak(to[0], to[1], to[2], from[0], from[1], from[2], widthMetres, colour, 1);
}
