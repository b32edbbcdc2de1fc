/**
 * Flies on its leader's wing, defends itself, and goes after the leader's target when sent. It fights as the autopilot does.
 * One that sets off on a route leaves its leader, and leaves the world where the route ends.
 */
import { DEGREE, direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { isSeen } from "../sensors/threats.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import { hasShot } from "../weapons/trigger.ts";
import { attack } from "./attack.ts";
import { evade } from "./evade.ts";
import { isEnRoute, wayOn } from "./route.ts";
import { flyTo, turnAlong } from "./steering.ts";

/** Its station is ahead and to the right, where the leader can see it, and it aims this far ahead of that in time. */
const STATION = { bearing: 40 * DEGREE, metres: 75, leadSeconds: 0.85, closeMetres: 110 } as const;

/** Below this share of its health, it breaks off and tucks in astern for as long as an enemy has it in sight. */
const SHAKEN = { health: 0.5, bearing: 160 * DEGREE } as const;

const station: Vec3 = [0, 0, 0];

/** With no target, it calls them back. */
export function sendWingmen(world: World, leader: Unit): void {
  for (const { plan, id } of world.teams[leader.team]) {
    if (plan.leaderId !== leader.id) continue;
    plan.quarryId = leader.sensor.targetId;
    world.events.push({ type: "wingmanSent", unitId: id, targetId: plan.quarryId });
  }
}

function depart(unit: Unit, command: Command): void {
  unit.plan.leaderId = null;
  turnAlong(unit, command, wayOn(unit));
  command.forward = 1;
}

export function wingman(world: World, unit: Unit, command: Command): void {
  if (isEnRoute(unit.plan)) {
    depart(unit, command);
    return;
  }
  if (evade(world, unit, command)) return;
  const quarry = livingUnit(world, unit.plan.quarryId);
  const leader = livingUnit(world, unit.plan.leaderId);
  const isShaken = leader !== null && unit.health < unit.spec.health * SHAKEN.health && isSeen(world, unit);
  if (quarry && !isShaken) {
    attack(world, unit, command, quarry);
  } else if (leader) {
    const { heading } = leader.attitude;
    vec3.scaleAndAdd(
      station,
      leader.body.position,
      direction(station, heading + (isShaken ? SHAKEN : STATION).bearing, 0),
      STATION.metres,
    );
    vec3.scaleAndAdd(station, station, leader.body.velocity, STATION.leadSeconds);
    if (flyTo(unit, command, station) < STATION.closeMetres)
      turnAlong(unit, command, direction(station, heading, 0));
    command.weapon = 0;
    command.fire =
      livingUnit(world, unit.sensor.targetId)?.sensor.intent === "firing" && hasShot(world, unit);
  }
}
