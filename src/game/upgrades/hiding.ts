/** The upgrades that hide the helicopter where the ground does not. */
import { DEGREE, direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { heightAboveCanopy } from "../movement/trees.ts";
import { bearing, nearest } from "../sensors/sight.ts";
import { isSeen, isSpottedBy } from "../sensors/threats.ts";
import { guidanceOf } from "../state/seats.ts";
import { spawn } from "../state/spawn.ts";
import { groundSpeed, siteOf, type Unit } from "../state/unit.ts";
import { livingUnit, secondsSince, tickAfter } from "../state/world.ts";
import { type Fitting, isReady, lightSign, reportUse, startCooldown } from "./fitting.ts";

const CAMOUFLAGE = { metresPerSecond: 20, heightMetres: 24, quietSeconds: 0.5, fadeSeconds: 0.7 } as const;
/** The cloud is laid where the helicopter will be in `leadSeconds`. A pop-up rises out of it. */
export const SMOKE = {
  radiusMetres: 85,
  heightMetres: 36,
  seconds: 6,
  cooldownSeconds: 14,
  leadSeconds: 0.5,
} as const;
/** The drone starts above the rotor, and keeps its enemy this far off its nose, so that it circles. */
const DRONE = {
  seconds: 6,
  cooldownSeconds: 32,
  aboveMetres: 14,
  aside: 50 * DEGREE,
  circling: 65 * DEGREE,
} as const;

export function camouflage(fitting: Fitting): void {
  const { world, unit, arms, build } = fitting;
  const isStill =
    groundSpeed(unit) < CAMOUFLAGE.metresPerSecond &&
    heightAboveCanopy(world, unit) < CAMOUFLAGE.heightMetres &&
    secondsSince(world, arms.lastShotTick) > CAMOUFLAGE.quietSeconds;
  if (!isStill) startCooldown(fitting, CAMOUFLAGE.fadeSeconds);
  if (!isReady(fitting)) return;
  build.isVeiled = true;
  lightSign(fitting);
}

export function smokeScreen(fitting: Fitting): void {
  const { world, unit, arms, build } = fitting;
  const { position, velocity } = unit.body;
  const isDropping = build.wasPoppedUp && !unit.command.popUp;
  build.wasPoppedUp = unit.command.popUp;
  // A hop over a wall, with nobody about, wastes no smoke.
  if (isDropping && isReady(fitting) && (arms.missileTick > world.tick || isSeen(world, unit))) {
    const middle: Vec3 = [0, 0, 0];
    vec3.scaleAndAdd(middle, position, velocity, SMOKE.leadSeconds);
    middle[1] = surfaceHeight(world.relief, middle[0], middle[2]);
    build.smoke = { position: middle, untilTick: tickAfter(world, SMOKE.seconds) };
    startCooldown(fitting, SMOKE.cooldownSeconds);
    reportUse(fitting, position);
  }
  if (build.smoke && world.tick >= build.smoke.untilTick) build.smoke = null;
  if (!build.smoke || distanceBetween(position, build.smoke.position) > SMOKE.radiusMetres) return;
  if (heightAboveCanopy(world, unit) > SMOKE.heightMetres) return;
  build.isVeiled = true;
  lightSign(fitting);
}

export function decoyDrone(fitting: Fitting): void {
  const { world, unit, build } = fitting;
  const drone = livingUnit(world, build.drone?.unitId ?? null);
  if (drone && build.drone) {
    drone.isGone = world.tick >= build.drone.untilTick;
    flyDrone(fitting, drone);
  } else if (isReady(fitting) && !guidanceOf(world, unit).mustStayUnseen) {
    const spotter = world.teams.foe.find((enemy) => enemy.arms && isSpottedBy(unit, enemy));
    if (spotter) launchDrone(fitting, spotter);
  }
}

function launchDrone(fitting: Fitting, spotter: Unit): void {
  const { world, unit, build } = fitting;
  const heading = unit.attitude.heading + bearing(unit, spotter.body.position) + DRONE.aside;
  const drone = spawn(world, { kind: "drone", team: "friend", ...siteOf(unit), heading });
  const { position, previous, velocity } = drone.body;
  position[1] = previous[1] = unit.body.position[1] + DRONE.aboveMetres;
  vec3.scale(velocity, direction(velocity, heading, 0), drone.spec.airframe?.topMetresPerSecond ?? 0);
  build.drone = { unitId: drone.id, untilTick: tickAfter(world, DRONE.seconds) };
  for (const { sensor } of world.teams.foe)
    if (sensor.targetId === unit.id) sensor.targetId = sensor.lockedId = drone.id;
  for (const { seeker } of world.shots) if (seeker?.targetId === unit.id) seeker.targetId = drone.id;
  startCooldown(fitting, DRONE.cooldownSeconds);
  reportUse(fitting, position);
}

function flyDrone(fitting: Fitting, drone: Unit): void {
  const enemy = nearest(drone, fitting.world.teams.foe);
  drone.command.forward = 1;
  drone.command.turn = enemy ? Math.sign(bearing(drone, enemy.body.position) + DRONE.circling) : 0;
  lightSign(fitting);
}
