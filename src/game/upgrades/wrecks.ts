/** The upgrades that make something of what has been destroyed. */

import { explode } from "../damage/blast.ts";
import { applyDamage } from "../damage/damage.ts";
import { rangeMetres } from "../sensors/sight.ts";
import type { Build } from "../state/build.ts";
import type { Unit } from "../state/unit.ts";
import { isTimeToDecide } from "../state/world.ts";
import { type Blast, WEAPONS } from "../tables/weapon-table.ts";
import { type Fitting, lightSign, reportUse } from "./fitting.ts";

const FIREBALL: Blast = { radiusMetres: 70, damage: 95 };
/** What a fireball does to the pilot at its middle. */
const SCORCH_DAMAGE = 20;
/** A wreck gives this much hull, and this share of the full load of each missile. */
const SALVAGE = { reachMetres: 60, health: 4, loadShare: 0.2 } as const;

export function incendiaries(fitting: Fitting): void {
  const { world, unit } = fitting;
  for (const enemy of world.units) {
    const { wreck, team, body } = enemy;
    if (team !== "foe" || wreck?.byId !== unit.id || wreck.blastTick !== world.tick) continue;
    explode(world, body.position, FIREBALL, unit.id, unit.team, "blast");
    const nearness = 1 - rangeMetres(unit, enemy) / FIREBALL.radiusMetres;
    applyDamage(world, unit, { damage: SCORCH_DAMAGE * nearness, byId: null, cause: "blast" });
    lightSign(fitting);
  }
}

export function isSalvage({ salvagedIds }: Build, { wreck, team, id }: Unit): boolean {
  return wreck !== null && team === "foe" && !salvagedIds.includes(id);
}

export function salvage(fitting: Fitting): void {
  const { world, unit, arms, build } = fitting;
  if (!isTimeToDecide(world, unit)) return;
  const wreck = world.units.find(
    (other) => isSalvage(build, other) && rangeMetres(unit, other) < SALVAGE.reachMetres,
  );
  if (!wreck) return;
  build.salvagedIds = [...build.salvagedIds.filter((id) => world.unitsById.has(id)), wreck.id];
  unit.health = Math.min(unit.spec.health, unit.health + SALVAGE.health);
  for (const slot of arms.slots)
    if (WEAPONS[slot.weapon].seeker)
      slot.rounds = Math.min(slot.most, slot.rounds + slot.most * SALVAGE.loadShare);
  reportUse(fitting, unit.body.position, wreck.body.position);
}
