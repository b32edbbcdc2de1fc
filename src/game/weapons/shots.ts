/** Rounds in flight. Each step's whole path is tested, against the terrain, the buildings and the units near it. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { type Body, createBody, integrate } from "../../physics/body.ts";
import { sweptHit } from "../../physics/contact.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { isWater } from "../../terrain/terrain.ts";
import { explode } from "../blast.ts";
import { wound } from "../damage.ts";
import { isFixed, type Team, type Unit } from "../unit.ts";
import { livingUnit, STEP_SECONDS, tickAfter, type World } from "../world.ts";
import { createSeeker, guide, type Seeker } from "./seeker.ts";
import { WEAPONS, type WeaponKind } from "./weapon-table.ts";

export interface Shot {
  readonly id: number;
  readonly weapon: WeaponKind;
  readonly ownerId: number;
  readonly team: Team;
  readonly body: Body;
  readonly seeker: Seeker | null;
  readonly firstTick: number;
  readonly lastTick: number;
}

const path: Vec3 = [0, 0, 0];

export function launch(
  world: World,
  owner: Unit,
  weapon: WeaponKind,
  position: ReadonlyVec3,
  velocity: ReadonlyVec3,
  target: Unit | null,
): void {
  const { projectile, lifeSeconds, seeker } = WEAPONS[weapon];
  world.shots.push({
    id: ++world.lastId,
    weapon,
    ownerId: owner.id,
    team: owner.team,
    body: createBody(projectile, position, velocity),
    seeker: seeker && target ? createSeeker(seeker, velocity, target) : null,
    firstTick: world.tick,
    lastTick: tickAfter(world, lifeSeconds),
  });
  if (owner.id === world.playerId) world.tally.shotsFired++;
  if (seeker && target) world.events.push({ type: "missileComing", unitId: target.id });
}

export function moveShots(world: World): void {
  world.shots = world.shots.filter((shot) => {
    if (shot.seeker) guide(world, shot, shot.seeker);
    integrate(shot.body, world.wind, STEP_SECONDS);
    if (strikes(world, shot)) return false;
    if (world.tick >= shot.lastTick) burst(world, shot, shot.body.position, false);
    return world.tick < shot.lastTick;
  });
}

function strikes(world: World, shot: Shot): boolean {
  const { body, weapon, team, ownerId } = shot;
  vec3.subtract(path, body.position, body.previous);
  const groundShare = surfaceHit(world.relief, body.previous, path);
  const buildingShare = world.solids.hit(body.previous, path, ownerId);
  let first = Math.min(groundShare, buildingShare);
  let victim = buildingShare < groundShare ? livingUnit(world, world.solids.struck?.ownerId ?? null) : null;
  world.grid.forEachNear(body.position, vec3.length(path) + body.radiusMetres, (unit) => {
    if (unit.team === team || unit.team === "neutral" || unit.wreck || isFixed(unit)) return;
    const share = sweptHit(body, unit.body);
    if (share < first) {
      first = share;
      victim = unit;
    }
  });
  if (first > 1) return false;

  const at: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(at, body.previous, path, first);
  const terrain = isWater(world.relief, at[0], at[2]) ? "water" : "ground";
  world.events.push({
    type: "struck",
    weapon,
    position: at,
    surface: victim ? "unit" : first === groundShare ? terrain : "building",
  });
  const isHit = victim !== null && victim.team !== team;
  if (victim && isHit) {
    const { damage, blast } = WEAPONS[weapon];
    const share = blast ? 1 : (victim.spec.gunShare ?? 1);
    wound(world, victim, { damage: damage * share, byId: ownerId, at, along: body.velocity }, team === "foe");
  }
  burst(world, shot, at, isHit);
  return true;
}

function burst(world: World, { weapon, ownerId, team }: Shot, at: ReadonlyVec3, isHit: boolean): void {
  const { blast } = WEAPONS[weapon];
  const hasHurt = blast !== undefined && explode(world, at, blast, ownerId, team);
  if ((isHit || hasHurt) && ownerId === world.playerId) world.tally.shotsHit++;
}
