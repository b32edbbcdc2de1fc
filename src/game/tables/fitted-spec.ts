/** The row of the unit table that a helicopter and its upgrades add up to. */
import { HELICOPTERS, type HelicopterKind } from "./helicopter-table.ts";
import { type Refit, STANDARD_TRAITS, type Traits } from "./traits.ts";
import type { UnitSpec } from "./unit-spec.ts";
import { HELICOPTER, UNITS } from "./unit-table.ts";
import { UPGRADES, type UpgradeKind } from "./upgrade-table.ts";
import { WEAPONS } from "./weapon-table.ts";

export function fittedSpec(helicopter: HelicopterKind, upgrades: readonly UpgradeKind[]): UnitSpec {
  const refits: Refit[] = [HELICOPTERS[helicopter], ...upgrades.map((kind) => UPGRADES[kind])];
  const traits = { ...STANDARD_TRAITS };
  for (const refit of refits)
    for (const [name, factor] of Object.entries(refit.traits ?? {})) traits[name as keyof Traits] *= factor;
  const { health, airframe, mount, decoys, loadout } = HELICOPTER;
  const [cannon, ...stores] = loadout;
  const factors = { turret: 1, call: 1, pod: traits.rockets, rail: traits.missiles };
  const topMetresPerSecond = airframe.topMetresPerSecond * traits.speed;
  const addedMetresPerSecond = airframe.boostMetresPerSecond - airframe.topMetresPerSecond;
  return {
    ...UNITS.player,
    label: HELICOPTERS[helicopter].label,
    traits,
    health: Math.round(health * traits.hull),
    airframe: {
      ...airframe,
      topMetresPerSecond,
      boostMetresPerSecond: topMetresPerSecond + addedMetresPerSecond * traits.boostSpeed,
      sideMetresPerSecond: airframe.sideMetresPerSecond * traits.speed,
      turnPerSecond: airframe.turnPerSecond * traits.turn,
    },
    mount: { ...mount, mastMetres: Math.max(...refits.map(({ mastMetres = 0 }) => mastMetres)) },
    loadout: [
      refits.reduce<NonNullable<Refit["gun"]>>((fitted, { gun }) => gun ?? fitted, cannon),
      ...stores.map(
        ([weapon, full]) => [weapon, Math.ceil(full * factors[WEAPONS[weapon].firedFrom])] as const,
      ),
    ],
    decoys: { flare: decoys.flare * traits.decoys, chaff: decoys.chaff * traits.decoys },
  };
}
