/** Flies a seat with a player's controls, but reads the world directly. It evades first, then resupplies, then follows the goal. */

import { vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { lowestSetMetres } from "../movement/helicopter.ts";
import { isUnderFire, isWhole, roundsShare } from "../movement/supplies.ts";
import { enemiesOf, nearest, rangeMetres } from "../sensors/sight.ts";
import { incomingMissile, isSeen, threatOf, worstThreat } from "../sensors/threats.ts";
import type { Command } from "../state/command.ts";
import { guidanceOf, seatOf } from "../state/seats.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import { isParryTime } from "../weapons/decoys.ts";
import { attack } from "./attack.ts";
import { attendBoss } from "./circle-boss.ts";
import { dodgeBarrage } from "./dodge-barrage.ts";
import { evade, isPursued } from "./evade.ts";
import { flyLow } from "./low-flying.ts";
import { commit, isDoing } from "./plan.ts";
import { flyTo, landAt, weave } from "./steering.ts";
import { runTask } from "./tasks/tasks.ts";

const CRUISING_STICK = 0.7;
const WANTING = { health: 0.7, fuel: 0.5, rounds: 0.35 } as const;
const DESPERATE = { health: 0.5, fuel: 0.2, rounds: 0.1 } as const;
const SETTLED_METRES_PER_SECOND = 2;
/** A crate this near is worth taking at any time. */
const HANDY_METRES = 220;
/** With orders to follow, it goes no farther than this for one unless it is desperate. */
const DETOUR_METRES = 300;
/** On a run for supplies it weaves while it is seen. */
const JINK = { fromMetresPerSecond: 55, seconds: 1 } as const;
const SNATCH_METRES = 90;
const OVER_PAD_METRES = 9;
const FIGHT_BACK_SECONDS = 12;
const REARM_SECONDS = 90;
/** It changes quarry only for one that is this much more of a threat. */
const LOYALTY = 1.5;

export function autopilot(world: World, unit: Unit, command: Command): void {
  const { aircraft, plan, body } = unit;
  if (!aircraft) return;
  command.lift = aircraft.isLanding ? 1 : aircraft.setHeightMetres > lowestSetMetres(aircraft) ? -1 : 0;
  decide(world, unit, command);
  dodgeBarrage(world, unit, command);
  const missile = incomingMissile(world, unit);
  if (missile && isParryTime(world, missile, unit) && guidanceOf(world, unit).goal?.task !== "hide")
    command.deed = "decoy";
  if (command.deed === "decoy") command.missile = false;
  const destination = livingUnit(world, plan.quarryId) ?? guidanceOf(world, unit).goal;
  flyLow(
    world,
    unit,
    aircraft,
    command,
    destination ? distanceBetween(body.position, destination.body.position) : 0,
  );
}

function decide(world: World, unit: Unit, command: Command): void {
  const { aircraft, plan } = unit;
  if (seatOf(world, unit.id)?.outcome === "won" && attendBoss(world, unit, command)) return;
  // Under fire on the pad, it takes off and fights for a while.
  if (aircraft?.isDown && aircraft.fuel > DESPERATE.fuel && isUnderFire(world, unit))
    commit(world, unit, "extend", FIGHT_BACK_SECONDS);
  const goal = guidanceOf(world, unit).goal;
  const isLesson = goal?.task === "hide" || goal?.task === "parry";
  if ((!isLesson && evade(world, unit, command)) || resupply(world, unit, command)) return;
  if (goal && goal.task !== "hunt" && !isClearingPad(world, unit)) {
    runTask(world, unit, command, goal, goal.task);
    return;
  }

  const held = livingUnit(world, plan.quarryId);
  const worst = worstThreat(world, unit);
  if (!worst && attendBoss(world, unit, command)) return;
  const quarry = held && worst && threatOf(unit, worst) < LOYALTY * threatOf(unit, held) ? held : worst;
  plan.quarryId = quarry?.id ?? null;
  if (quarry) attack(world, unit, command, quarry);
  else command.forward = CRUISING_STICK;
}

/** After being driven off the pad, it attacks armed enemies before it tries to land again. */
function isClearingPad(world: World, unit: Unit): boolean {
  return isDoing(world, unit, "extend") && Boolean(worstThreat(world, unit)?.arms);
}

function lacks({ health, spec, aircraft, arms }: Unit, shares: typeof WANTING | typeof DESPERATE): boolean {
  return (
    health < spec.health * shares.health ||
    (aircraft?.fuel ?? 1) < shares.fuel ||
    roundsShare(arms) < shares.rounds
  );
}

function resupply(world: World, unit: Unit, command: Command): boolean {
  const { neutral } = world.teams;
  // On a run for supplies, a helicopter on its tail would shoot it in the back all the way.
  const canRun =
    !isPursued(world, unit) ||
    (unit.aircraft?.fuel ?? 1) < DESPERATE.fuel ||
    roundsShare(unit.arms) < DESPERATE.rounds;
  const isInReach = (place: Unit): boolean =>
    canRun || (place.spec.resupplies === "pickup" && rangeMetres(unit, place) < SNATCH_METRES);
  // Making straight for a crate under a bridge would leave it hovering over the deck.
  const isRoofed = ({ body: { position } }: Unit): boolean =>
    world.solids.hit(position, [0, unit.body.position[1] - position[1], 0], unit.id) <= 1;
  const isOnTheWay = (place: Unit): boolean =>
    (guidanceOf(world, unit).goal?.task ?? "hunt") === "hunt" ||
    lacks(unit, DESPERATE) ||
    rangeMetres(unit, place) < DETOUR_METRES;
  const crate = nearest(
    unit,
    neutral,
    (other) =>
      other.spec.resupplies === "pickup" &&
      Math.abs(other.body.velocity[1]) < SETTLED_METRES_PER_SECOND &&
      isInReach(other) &&
      isOnTheWay(other) &&
      !isRoofed(other),
  );
  const pad = nearest(unit, neutral, (other) => other.spec.resupplies === "landing" && isInReach(other));
  if (unit.plan.move === "rearm" && isWhole(unit)) unit.plan.move = "none";
  const isRearming = isDoing(world, unit, "rearm");
  const isIdle = enemiesOf(world, unit).length === 0;
  if (
    crate &&
    !unit.aircraft?.isLanding &&
    (isIdle || lacks(unit, WANTING) || (rangeMetres(unit, crate) < HANDY_METRES && !isSeen(world, unit)))
  ) {
    flyTo(unit, command, crate.body.position);
  } else if (pad && !isDoing(world, unit, "extend") && (isRearming || lacks(unit, DESPERATE))) {
    if (!isRearming) commit(world, unit, "rearm", REARM_SECONDS);
    landAt(unit, command, pad.body.position, OVER_PAD_METRES);
  } else {
    return false;
  }
  if (isSeen(world, unit) && vec3.length(unit.body.velocity) > JINK.fromMetresPerSecond)
    command.strafe = weave(world, unit, JINK.seconds);
  return true;
}
