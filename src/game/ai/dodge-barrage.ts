/** A pilot slides away from the marks of a barrage, without turning from the fight. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { bearing } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { findLanding, isBarrage } from "../weapons/barrage.ts";
import { wayTo } from "./steering.ts";

/** It minds a shell that will land this near, and this soon. */
const DANGER = { metres: 32, seconds: 1.5 } as const;

const landing: Vec3 = [0, 0, 0];

export function dodgeBarrage(world: World, unit: Unit, command: Command): void {
  let threats = 0;
  let toTheRight = 0;
  for (const shot of world.shots) {
    if (!isBarrage(shot) || findLanding(landing, world, shot) > DANGER.seconds) continue;
    if (vec3.length(wayTo(unit, landing)) > DANGER.metres) continue;
    threats++;
    toTheRight += Math.sign(bearing(unit, landing));
  }
  if (threats > 0) command.strafe = toTheRight > 0 ? -1 : 1;
}
