/** Updates a wreck: its secondary explosion, its tumbling, and its removal. */
import { signedAngle } from "../../math/angle.ts";
import { ease } from "../../math/scalar.ts";
import { seatOf } from "../state/seats.ts";
import { isFixed, type Unit } from "../state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../state/world.ts";
import type { Wreck } from "../state/wreck.ts";
import { explode } from "./blast.ts";
import { WRECK_SECONDS } from "./wreck.ts";

const SETTLE_SECONDS = 0.25;
/** A wreck comes to rest tilted by no more than this. */
const RESTING_TILT = 0.45;
const AXES = ["heading", "pitch", "bank"] as const;

export function updateWreck(world: World, unit: Unit, wreck: Wreck): void {
  const { attitude, spec, body } = unit;
  if (spec.blast && world.tick === wreck.blastTick)
    explode(world, body.position, spec.blast, wreck.byId, "neutral", "blast");
  if (secondsSince(world, wreck.sinceTick) > WRECK_SECONDS && !seatOf(world, unit.id)) unit.isGone = true;
  if (isFixed(unit)) return;
  for (const axis of AXES) {
    attitude[axis] = signedAngle(attitude[axis] + wreck.spin[axis] * STEP_SECONDS);
    if (!wreck.hasLanded) continue;
    wreck.spin[axis] = ease(wreck.spin[axis], 0, SETTLE_SECONDS, STEP_SECONDS);
    if (axis !== "heading" && Math.abs(attitude[axis]) > RESTING_TILT) {
      attitude[axis] = ease(attitude[axis], 0, SETTLE_SECONDS, STEP_SECONDS);
    }
  }
}
