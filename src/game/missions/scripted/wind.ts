/** A mission's wind. Gusts are a sum of slow waves, so that they can be learnt and draw on no random stream. */
import { DEGREE, direction } from "../../../math/angle.ts";
import { sin } from "../../../math/portable.ts";
import { vec3 } from "../../../math/vector.ts";
import type { MissionFile } from "../../spec/mission-format.ts";
import { secondsOf, type World } from "../../state/world.ts";

const GUST = {
  slowPerSecond: 0.45,
  quickPerSecond: 1.3,
  quickShare: 0.35,
  veer: 25 * DEGREE,
  veerPerSecond: 0.31,
} as const;

export function updateWind(world: World, { fromDegrees, metresPerSecond, gusts }: MissionFile["wind"]): void {
  const seconds = secondsOf(world);
  const surge =
    (1 - GUST.quickShare) * sin(seconds * GUST.slowPerSecond) +
    GUST.quickShare * sin(seconds * GUST.quickPerSecond);
  const veer = gusts * GUST.veer * sin(seconds * GUST.veerPerSecond);
  direction(world.wind, fromDegrees * DEGREE + Math.PI + veer, 0);
  vec3.scale(world.wind, world.wind, metresPerSecond * (1 + gusts * surge));
}
