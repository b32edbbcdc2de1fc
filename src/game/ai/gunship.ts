/** Creeps up behind cover, pops up, works round to its enemy's flank, and breaks off once when badly hurt. */
import { direction, headingOf } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { rangeMetres } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import { findCover } from "./cover.ts";
import { shoot } from "./gunnery.ts";
import { commit, isDoing } from "./plan.ts";
import { followOrders } from "./route.ts";
import { flyTo, standOff, towardFlank, wayTo } from "./steering.ts";

const FIGHTING_METRES = 115;
const CIRCLING_METRES = 260;
const RAMMING_METRES = 70;
const STALK = { radii: [130, 200], seconds: 5, arrivedMetres: 45, pressMetres: 70 } as const;
const RETREAT = { health: 0.45, radii: [90, 160], seconds: 3.5, openMetres: 200 } as const;

const away: Vec3 = [0, 0, 0];

export function gunship(world: World, unit: Unit, command: Command): void {
  const { sensor, plan, body } = unit;
  if (sensor.intent === "unaware") {
    followOrders(unit, command);
    return;
  }
  if (plan.breakOffTick < 0 && unit.health < unit.spec.health * RETREAT.health) {
    plan.breakOffTick = world.tick;
    direction(away, headingOf(wayTo(unit, sensor.lastSeen)), 0);
    vec3.scaleAndAdd(away, body.position, away, -RETREAT.openMetres);
    const cover = findCover(world, unit, body.position, RETREAT.radii, sensor.lastSeen);
    commit(world, unit, "hide", RETREAT.seconds, cover ?? away);
  }
  const enemy = livingUnit(world, sensor.targetId);
  if (isDoing(world, unit, "hide")) {
    flyTo(unit, command, plan.place);
  } else if (enemy) {
    standOff(unit, command, enemy.body.position, FIGHTING_METRES);
    if (rangeMetres(unit, enemy) < CIRCLING_METRES) command.strafe = towardFlank(unit, enemy);
    // It climbs over an enemy that is about to ram it.
    command.popUp =
      rangeMetres(unit, enemy) < RAMMING_METRES &&
      enemy.body.position[1] < body.position[1] + body.radiusMetres;
    shoot(world, unit, command);
    plan.move = "none";
  } else {
    stalk(world, unit, command);
  }
}

/** Makes for a hidden place near where its enemy was last seen, and from there rises and presses in. */
function stalk(world: World, unit: Unit, command: Command): void {
  const { sensor, plan } = unit;
  if (plan.move !== "flank") {
    const cover = findCover(world, unit, sensor.lastSeen, STALK.radii, sensor.lastSeen);
    commit(world, unit, "flank", cover ? STALK.seconds : 0, cover ?? sensor.lastSeen);
  }
  if (isDoing(world, unit, "flank")) {
    if (flyTo(unit, command, plan.place) < STALK.arrivedMetres) plan.untilTick = world.tick;
    return;
  }
  standOff(unit, command, sensor.lastSeen, STALK.pressMetres);
  command.popUp = vec3.length(wayTo(unit, sensor.lastSeen)) < CIRCLING_METRES;
}
