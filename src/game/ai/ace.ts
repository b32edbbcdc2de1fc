/** Fights as a good player does: strikes, and is behind a hill again before the answer, to come back from another side. */
import type { Command } from "../command.ts";
import { incomingMissile } from "../sensors/threats.ts";
import type { Unit } from "../unit.ts";
import { secondsSince, type World } from "../world.ts";
import { commit, findCover, isDoing } from "./cover.ts";
import { gunship } from "./gunship.ts";
import { flyTo, weave } from "./steering.ts";

/** It stands and fights for at least `afterSeconds` between one break and the next. */
const BREAK = { radii: [110, 200, 320], seconds: 4.5, afterSeconds: 3.5, stungSeconds: 0.4 } as const;
const JINK_SECONDS = 0.7;

export function ace(world: World, unit: Unit, command: Command): void {
  const { plan, sensor, body } = unit;
  const isStung = secondsSince(world, unit.lastHitTick) < BREAK.stungSeconds;
  const isRested = secondsSince(world, plan.brokeTick) > BREAK.seconds + BREAK.afterSeconds;
  const mustBreak = isRested && (isStung || incomingMissile(world, unit) !== null);
  if (mustBreak && findCover(world, unit, body.position, BREAK.radii, sensor.lastSeen)) {
    commit(world, unit, "hide", BREAK.seconds);
    plan.brokeTick = world.tick;
  }
  if (isDoing(world, unit, "hide")) flyTo(unit, command, plan.place);
  else gunship(world, unit, command);
  if (isStung) command.strafe = weave(world, unit, JINK_SECONDS);
}
