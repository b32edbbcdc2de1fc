/** One sixtieth of a second of the game. The same world and commands always give the same result. */

import { faceThreat, keepTurning } from "./ai/face-threat.ts";
import { think } from "./ai/think.ts";
import { sendWingmen } from "./ai/wingman.ts";
import { advanceBosses, updateBossStages } from "./bosses/stages.ts";
import { moveDebris } from "./damage/debris.ts";
import { updateWreck } from "./damage/update-wreck.ts";
import { advanceMission, joinMission, updateGuidance } from "./missions/mission.ts";
import { moveUnits } from "./movement/collisions.ts";
import { drive } from "./movement/drive.ts";
import { fly } from "./movement/helicopter.ts";
import { toggleHook } from "./movement/sling.ts";
import { takeSupplies } from "./movement/supplies.ts";
import { updateAwareness } from "./sensors/awareness.ts";
import { discover } from "./sensors/knowledge.ts";
import { cycleTarget, updateLock } from "./sensors/lock.ts";
import { ping } from "./sensors/ping.ts";
import { incomingMissile, isSeen } from "./sensors/threats.ts";
import { dyingBoss } from "./state/boss.ts";
import { type Commands, idleCommand } from "./state/command.ts";
import { helicopterOf, isFlying, seatOf } from "./state/seats.ts";
import type { Unit } from "./state/unit.ts";
import { isTimeToDecide, removeGone, STEP_SECONDS, type World } from "./state/world.ts";
import { runUpgrades } from "./upgrades/upgrades.ts";
import { cycleWeapon, updateArms } from "./weapons/aiming.ts";
import { decoyByHand } from "./weapons/decoys.ts";
import { moveShots } from "./weapons/shots.ts";

const DEEDS = {
  nextTarget: cycleTarget,
  nextWeapon: cycleWeapon,
  decoy: decoyByHand,
  sendWingman(world: World, unit: Unit): void {
    sendWingmen(world, unit);
    ping(world, unit);
  },
  hook: toggleHook,
  faceThreat,
} as const;

/** A command for a seat that is not there yet brings that seat in. */
export function step(world: World, commands: Commands): void {
  world.events = [];
  while (world.seats.length < commands.length) joinMission(world);
  world.grid.fill(world.units);
  for (const [index, seat] of world.seats.entries()) {
    const unit = helicopterOf(world, seat);
    // The autopilot turns a winner to watch a boss's end.
    const isWatching = seat.outcome === "won" && dyingBoss(world) !== null;
    const command =
      seat.downed || seat.outcome === "lost" ? idleCommand() : isWatching ? null : commands[index];
    Object.assign(unit.command, command ?? think(world, unit, idleCommand()));
  }

  for (const unit of world.units) {
    const isDeciding = isTimeToDecide(world, unit);
    if (unit.isIdle && unit.isAsleep && !isDeciding) continue;
    unit.previousAttitude.heading = unit.attitude.heading;
    unit.previousAttitude.pitch = unit.attitude.pitch;
    unit.previousAttitude.bank = unit.attitude.bank;
    if (unit.wreck) updateWreck(world, unit, unit.wreck);
    else if (!unit.isDormant) act(world, unit, isDeciding);
  }
  advanceBosses(world);
  moveUnits(world);
  moveShots(world);
  moveDebris(world);
  for (const seat of world.seats) runUpgrades(world, helicopterOf(world, seat));
  updateBossStages(world);

  countUnseenTime(world);
  advanceMission(world);
  removeGone(world);
  world.tick++;
  updateGuidance(world);
}

function countUnseenTime(world: World): void {
  for (const seat of world.seats)
    if (isFlying(seat) && !isSeen(world, helicopterOf(world, seat))) seat.tally.unseenSeconds += STEP_SECONDS;
}

function act(world: World, unit: Unit, isDeciding: boolean): void {
  const { spec, command } = unit;
  const isPlayer = unit.team === "friend" && seatOf(world, unit.id) !== null;
  if (isDeciding) {
    if (spec.eyes) updateAwareness(world, unit, spec.eyes);
    else if (unit.arms) updateLock(world, unit, unit.arms);
    if (unit.isConcealed) discover(world, unit);
    if (!isPlayer) think(world, unit, command);
    if (spec.followsLeader && unit.plan.hasArrived) unit.isGone = true;
    unit.isIdle = unit.isAsleep && (unit.sensor.intent === "unaware" || !unit.arms);
  }
  // One key serves for both: it is the decoy while a missile is coming, and otherwise the pilot's own missile.
  if (command.missile && command.deed === "decoy") {
    if (incomingMissile(world, unit)) command.missile = false;
    else command.deed = null;
  }
  if (command.deed) DEEDS[command.deed](world, unit);
  command.deed = null;
  if (isPlayer) keepTurning(world, unit);
  if (unit.aircraft) fly(world, unit, unit.aircraft);
  if (spec.chassis) drive(world, unit, spec.chassis);
  if (unit.arms) updateArms(world, unit, unit.arms);
  if (unit.team === "friend" && unit.aircraft && unit.arms) takeSupplies(world, unit);
}
