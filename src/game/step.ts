/** One sixtieth of a second of the game. The same world and command always give the same result. */
import { think } from "./ai/think.ts";
import { sendWingmen } from "./ai/wingman.ts";
import { moveUnits } from "./collisions.ts";
import type { Command } from "./command.ts";
import { moveDebris } from "./debris.ts";
import { decay } from "./decay.ts";
import { drive } from "./drive.ts";
import { faceThreat, keepTurning } from "./flight/face-threat.ts";
import { fly } from "./flight/helicopter.ts";
import { toggleHook } from "./flight/sling.ts";
import { fellTrees } from "./flight/trees.ts";
import { keepWatch } from "./sensors/awareness.ts";
import { discover } from "./sensors/knowledge.ts";
import { cycleTarget, updateLock } from "./sensors/lock.ts";
import { incomingMissile, isSeen } from "./sensors/threats.ts";
import { takeSupplies } from "./supplies.ts";
import { removeGone, type Unit } from "./unit.ts";
import { cycleWeapon } from "./weapons/arms.ts";
import { decoyByHand } from "./weapons/decoys.ts";
import { serveArms } from "./weapons/laying.ts";
import { moveShots } from "./weapons/shots.ts";
import { DECISION_SECONDS, isTimeToDecide, playerOf, STEPS_PER_DECISION, type World } from "./world.ts";

const DEEDS = {
  nextTarget: cycleTarget,
  nextWeapon: cycleWeapon,
  decoy: decoyByHand,
  sendWingman: sendWingmen,
  hook: toggleHook,
  faceThreat,
} as const;

export function step(world: World, command: Readonly<Command>): void {
  world.events = [];
  for (const { x, z, radiusMetres } of world.paving) fellTrees(world, x, z, radiusMetres);
  world.paving.length = 0;
  Object.assign(playerOf(world).command, command);

  for (const unit of world.units) {
    const isDeciding = isTimeToDecide(world, unit);
    if (unit.isIdle && unit.isAsleep && !isDeciding) continue;
    unit.previousAttitude.heading = unit.attitude.heading;
    unit.previousAttitude.pitch = unit.attitude.pitch;
    unit.previousAttitude.bank = unit.attitude.bank;
    if (unit.wreck) decay(world, unit, unit.wreck);
    else act(world, unit, isDeciding);
  }
  moveUnits(world);
  moveShots(world);
  moveDebris(world);

  if (!world.outcome) {
    if (world.tick % STEPS_PER_DECISION === 0 && !isSeen(world, playerOf(world)))
      world.tally.unseenSeconds += DECISION_SECONDS;
    world.mission?.advance(world);
  } else {
    world.mission?.signOff?.(world);
  }
  removeGone(world);
  world.tick++;
}

function act(world: World, unit: Unit, isDeciding: boolean): void {
  const { spec, command } = unit;
  if (isDeciding) {
    if (spec.eyes) keepWatch(world, unit, spec.eyes);
    else if (unit.arms) updateLock(world, unit, unit.arms);
    if (unit.isConcealed) discover(world, unit);
    if (unit.id !== world.playerId) think(world, unit, command);
    unit.isIdle = unit.isAsleep && (unit.sensor.intent === "unaware" || !unit.arms);
  }
  // One key serves for both: it is the decoy while a missile is coming, and otherwise the pilot's own missile.
  if (command.missile && command.deed === "decoy") {
    if (incomingMissile(world, unit)) command.missile = false;
    else command.deed = null;
  }
  if (command.deed) DEEDS[command.deed](world, unit);
  command.deed = null;
  if (unit.id === world.playerId) keepTurning(world, unit);
  if (unit.flight) fly(world, unit, unit.flight);
  if (spec.chassis) drive(world, unit, spec.chassis);
  if (unit.arms) serveArms(world, unit, unit.arms);
  if (unit.team === "friend" && unit.flight) takeSupplies(world, unit);
}
