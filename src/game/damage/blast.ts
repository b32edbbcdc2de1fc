/** Explosions: they hurt and shove what they can reach, scar the ground, and throw debris. */

import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { repulsion } from "../../physics/forces.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { areCrewmates, seatOf } from "../state/seats.ts";
import { isFixed, isKinematic, type Team, type Unit, wake } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import type { Cause } from "../state/wreck.ts";
import type { Blast } from "../tables/weapon-table.ts";
import { applyWeaponDamage } from "./damage.ts";
import { throwDebris } from "./debris.ts";
import { scar } from "./scars.ts";

/** The impulse for each point of damage, at half the radius. Closer in it grows, up to `most` times. */
const SHOVE = { newtonSecondsPerDamage: 350, most: 3 } as const;
/** A blast on the ground is seen from this far above it. */
const RAISED_METRES = 2;
const SCAR_SHARE = 0.6;
const SHARDS_PER_METRE = 0.15;
/** A pilot who shoots a fuel tank at speed cannot stop short of it, so a player takes only this share of a wreck's blast. */
const COOK_OFF_SHARE = 0.25;

/** Returns whether it hurt an enemy of `team`. */
export function explode(
  world: World,
  centre: ReadonlyVec3,
  blast: Blast,
  byId: number | null,
  team: Team,
  cause: Cause,
): boolean {
  const { radiusMetres, damage, hurtsOwnSide } = blast;
  const eye: Vec3 = [centre[0], centre[1] + RAISED_METRES, centre[2]];
  const caught: Unit[] = [];
  let hasHurt = false;
  world.grid.forEachNear(centre, radiusMetres, (unit) => caught.push(unit));
  world.events.push({ type: "exploded", position: [...centre], radiusMetres });

  for (const unit of caught) {
    if (areCrewmates(world, unit.id, byId)) continue;
    const { body } = unit;
    const gap = Math.max(0, distanceBetween(centre, body.position) - body.radiusMetres);
    if (
      gap >= radiusMetres ||
      surfaceHit(world.relief, eye, offsetBetween([0, 0, 0], eye, body.position)) <= 1
    )
      continue;
    const along = repulsion([0, 0, 0], centre, body.position, radiusMetres / 2, SHOVE.most);
    wake(unit);
    if (!isFixed(unit) && !isKinematic(unit))
      vec3.scaleAndAdd(
        body.velocity,
        body.velocity,
        along,
        (damage * SHOVE.newtonSecondsPerDamage) / body.massKg,
      );
    if (unit.wreck || unit.team === "neutral" || (unit.team === team && !hurtsOwnSide)) continue;
    hasHurt ||= unit.team !== team;
    const share = team === "neutral" && seatOf(world, unit.id) ? COOK_OFF_SHARE : 1;
    applyWeaponDamage(
      world,
      unit,
      { damage: share * damage * (1 - gap / radiusMetres), byId, cause, at: centre, along },
      team === "foe",
    );
  }
  if (scar(world, centre, radiusMetres * SCAR_SHARE))
    throwDebris(world, eye, [0, 0, 0], radiusMetres * SHARDS_PER_METRE);
  return hasHurt;
}
