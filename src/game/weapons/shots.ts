/** Rounds in flight. Each step's whole path is tested, against the terrain, the buildings and the units near it. */
import { DEGREE, headingOf, signedAngle } from "../../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { createBody, integrate } from "../../physics/body.ts";
import { sweptHit } from "../../physics/contact.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { isWater } from "../../terrain/terrain.ts";
import { explode } from "../damage/blast.ts";
import { applyWeaponDamage } from "../damage/damage.ts";
import { seatOf } from "../state/seats.ts";
import type { Shot } from "../state/shot.ts";
import { isFixed, type Unit } from "../state/unit.ts";
import { livingUnit, STEP_SECONDS, tickAfter, type World } from "../state/world.ts";
import type { Cause } from "../state/wreck.ts";
import { WEAPONS, type WeaponKind } from "../tables/weapon-table.ts";
import { createSeeker, guide } from "./seeker.ts";

/** A round strikes the front armour if it comes from within this angle of the nose. */
const FRONT_ARC = 65 * DEGREE;
/** A hit that does less than this share of its damage is shown as deflected. */
const DEFLECTED_SHARE = 0.45;

const path: Vec3 = [0, 0, 0];

export function launch(
  world: World,
  owner: Unit,
  weapon: WeaponKind,
  position: ReadonlyVec3,
  velocity: ReadonlyVec3,
  target: Unit | null,
): Shot {
  const { projectile, lifeSeconds, seeker } = WEAPONS[weapon];
  const shot = {
    id: ++world.lastId,
    weapon,
    ownerId: owner.id,
    team: owner.team,
    body: createBody(projectile, position, velocity),
    seeker: seeker && target ? createSeeker(seeker, velocity, target) : null,
    piercedId: null,
    firstTick: world.tick,
    lastTick: tickAfter(world, lifeSeconds),
  };
  world.shots.push(shot);
  const seat = seatOf(world, owner.id);
  if (seat) seat.tally.shotsFired++;
  if (seeker && target) world.events.push({ type: "missileComing", unitId: target.id });
  return shot;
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
    if (unit.team === team || unit.team === "neutral" || unit.wreck || isFixed(unit) || unit.boss) return;
    if (unit.id === shot.piercedId) return;
    // A missile that has lost its track is no longer fused for aircraft.
    if (shot.seeker?.targetId === null && unit.aircraft) return;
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
    byId: ownerId,
    victimId: victim?.id ?? null,
    weapon,
    position: at,
    surface: victim && !victim.isShielded ? "unit" : first === groundShare ? terrain : "building",
  });
  const isHit = victim !== null && victim.team !== team;
  if (victim && isHit) {
    const { damage, blast, pierces } = WEAPONS[weapon];
    const share = blast || pierces ? 1 : gunShare(victim, body.velocity);
    const hit = { damage: damage * share, byId: ownerId, cause: causeOf(shot), at, along: body.velocity };
    applyWeaponDamage(world, victim, { ...hit, isDeflected: share < DEFLECTED_SHARE }, team === "foe");
    if (pierces && !isFixed(victim)) {
      shot.piercedId = victim.id;
      return false;
    }
  }
  burst(world, shot, at, isHit);
  return true;
}

function gunShare({ spec, attitude }: Unit, along: ReadonlyVec3): number {
  const isFromAhead = Math.abs(signedAngle(headingOf(along) + Math.PI - attitude.heading)) < FRONT_ARC;
  return (isFromAhead ? spec.frontShare : undefined) ?? spec.gunShare ?? 1;
}

function causeOf({ weapon }: Shot): Cause {
  return WEAPONS[weapon].firedFrom === "turret" ? "gun" : "missile";
}

function burst(world: World, shot: Shot, at: ReadonlyVec3, isHit: boolean): void {
  const { weapon, ownerId, team } = shot;
  const { blast } = WEAPONS[weapon];
  const hasHurt = blast !== undefined && explode(world, at, blast, ownerId, team, causeOf(shot));
  const seat = seatOf(world, ownerId);
  if (seat && (isHit || hasHurt || shot.piercedId !== null)) seat.tally.shotsHit++;
}
