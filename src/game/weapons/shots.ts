/** Rounds in flight. Each step's whole path is tested, against the terrain and the units near it. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { type Body, createBody, integrate } from "../../physics/body.ts";
import { sweptHit } from "../../physics/contact.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { isWater } from "../../terrain/terrain.ts";
import { hurt } from "../damage.ts";
import type { Team, Unit } from "../unit.ts";
import { STEP_SECONDS, STEPS_PER_SECOND, type World } from "../world.ts";
import { WEAPONS, type WeaponKind } from "./weapon-table.ts";

export interface Shot {
  readonly weapon: WeaponKind;
  readonly ownerId: number;
  readonly team: Team;
  readonly body: Body;
  readonly lastTick: number;
}

const path: Vec3 = [0, 0, 0];

export function launch(
  world: World,
  owner: Unit,
  weapon: WeaponKind,
  position: ReadonlyVec3,
  velocity: ReadonlyVec3,
): void {
  const { projectile, lifeSeconds } = WEAPONS[weapon];
  world.shots.push({
    weapon,
    ownerId: owner.id,
    team: owner.team,
    body: createBody(projectile, position, velocity),
    lastTick: world.tick + lifeSeconds * STEPS_PER_SECOND,
  });
  if (owner.id === world.playerId) world.tally.shotsFired++;
  world.events.push({ type: "fired", unitId: owner.id, weapon, position: [...position] });
}

export function moveShots(world: World): void {
  world.shots = world.shots.filter((shot) => !strikes(world, shot) && world.tick < shot.lastTick);
}

function strikes(world: World, shot: Shot): boolean {
  const { body, weapon } = shot;
  integrate(body, world.wind, STEP_SECONDS);
  vec3.subtract(path, body.position, body.previous);
  let first = surfaceHit(world.relief, body.previous, path);
  let victim: Unit | undefined;
  world.grid.forEachNear(body.position, vec3.length(path) + body.radiusMetres, (unit) => {
    const share = unit.team === shot.team || unit.wreck ? Infinity : sweptHit(body, unit.body);
    if (share < first) {
      first = share;
      victim = unit;
    }
  });
  if (first > 1) return false;

  const position: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(position, body.previous, path, first);
  const surface = victim ? "unit" : isWater(world.relief, position[0], position[2]) ? "water" : "ground";
  world.events.push({ type: "struck", weapon, position, surface });
  if (victim) {
    if (shot.ownerId === world.playerId) world.tally.shotsHit++;
    hurt(world, victim, WEAPONS[weapon].damage, shot.ownerId);
  }
  return true;
}
