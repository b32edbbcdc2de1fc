/** Runs and fits upgrades. One that has no hook here is nothing but its row's traits. */

import { createBuild } from "../state/build.ts";
import { specOf, type Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";
import { DECOYS } from "../tables/weapon-table.ts";
import { afterburner, ram, shockwave, wreckingBall } from "./charging.ts";
import type { Hooks } from "./fitting.ts";
import { airCooling, arcRounds, rearGunner } from "./guns.ts";
import { camouflage, decoyDrone, smokeScreen } from "./hiding.ts";
import { bombBay, clusterSalvo, loftMissiles, riposte } from "./ordnance.ts";
import { incendiaries, salvage } from "./wrecks.ts";

const HOOKS: Readonly<Partial<Record<UpgradeKind, Hooks>>> = {
  mastSight: { onStep: loftMissiles },
  camouflage: { onStep: camouflage },
  smokeScreen: { onStep: smokeScreen },
  decoyDrone: { onStep: decoyDrone },
  ram: { onStep: ram },
  afterburner: { onEvent: afterburner },
  shockwave: { onEvent: shockwave },
  wreckingBall: { onStep: wreckingBall },
  riposte: { onStep: loftMissiles, onEvent: riposte },
  rearGunner: { onStep: rearGunner },
  airCooling: { onStep: airCooling },
  arcRounds: { onEvent: arcRounds },
  clusterSalvo: { onEvent: clusterSalvo },
  bombBay: { onStep: bombBay },
  incendiaries: { onStep: incendiaries },
  salvage: { onStep: salvage },
};

export function runUpgrades(world: World, unit: Unit): void {
  const { build, aircraft, arms } = unit;
  if (!build || !aircraft || !arms) return;
  if (unit.wreck) {
    // Nothing would fly its drone any more, or take it away.
    const drone = livingUnit(world, build.drone?.unitId ?? null);
    if (drone) drone.isGone = true;
    return;
  }
  build.isVeiled = false;
  const fittings = build.upgrades.map((kind) => ({ kind, world, unit, aircraft, arms, build }));
  for (const fitting of fittings) HOOKS[fitting.kind]?.onStep?.(fitting);
  for (const event of world.events)
    for (const fitting of fittings) HOOKS[fitting.kind]?.onEvent?.(fitting, event);
}

/** Fits an upgrade in flight. The hull and each weapon keep their share of what they can hold. */
export function fitUpgrade(world: World, unit: Unit, upgrade: UpgradeKind): void {
  const { aircraft, arms, spec: before } = unit;
  unit.build ??= createBuild("player", []);
  unit.build.upgrades.push(upgrade);
  unit.spec = specOf(unit);
  const { health, airframe, mount, loadout, decoys } = unit.spec;
  if (!aircraft || !arms || !airframe || !mount || !loadout || !decoys) return;
  unit.health *= health / before.health;
  aircraft.airframe = airframe;
  arms.mount = mount;
  arms.slots = arms.slots.map((slot, index) => {
    const [weapon, most] = loadout[index];
    return { ...slot, weapon, most, rounds: most && (most * slot.rounds) / slot.most };
  });
  if (arms.slots[arms.chosen].most === 0) arms.chosen = 0;
  for (const decoy of DECOYS) arms.decoys[decoy] = Math.min(arms.decoys[decoy], decoys[decoy]);
  world.events.push({ type: "upgraded", unitId: unit.id, upgrade });
}
