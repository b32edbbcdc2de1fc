/** What a flight does to the war. */

import { whyDown } from "../../game/missions/shared/outcomes.ts";
import type { Condition } from "../../game/spec/flight-spec.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { conditionOf, helicopterOf } from "../../game/state/seats.ts";
import type { Site } from "../../game/state/site.ts";
import { secondsOf, type World } from "../../game/state/world.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { offerUpgrades, type UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { lerp } from "../../math/scalar.ts";
import { isWater } from "../../terrain/terrain.ts";
import { distance, type Path, rounded, straighten } from "../ground/geometry.ts";
import { onWarMap } from "../ground/survey.ts";
import { BLUEPRINTS, locate } from "../layout/blueprints.ts";
import { convoyGroup, guardsOf, targetsOf } from "../sorties/backdrop.ts";
import { PAY_OFFICE } from "../sorties/pressures.ts";
import { FINALE_SORTIES, freeVillages, type Offer, type Operation, randomFor } from "../state/operation.ts";
import { STAKES, weakenHeadquarters } from "./stakes.ts";

type Casualty = MissionFile["units"][number] & { readonly wreckSite: Site };

/** The share of what is missing from the hull and the racks that is made good between sorties. */
const REPAIR = { share: 0.2, perVillage: 0.1 } as const;
const KEPT = { craters: 240, wrecks: 120 } as const;
const PATH = { toleranceMetres: 12, longestMetres: 400 } as const;
const SAME_PLOT_METRES = 3;

/**
 * The war after the sortie of this offer, which `world` has flown to its end or has given up. `path` is the way that it
 * went. The enemy has yet to move: see `planTurn`.
 */
export function recordSortie(before: Operation, offer: Offer, world: World, path: Path): Operation {
  const war = structuredClone(before);
  const [seat] = world.seats;
  const { type, place, mission, lines } = offer;
  const isWon = seat.outcome === "won";
  const isAirframeLost = !isWon && whyDown(world, helicopterOf(world, seat)) !== "";
  const casualties = casualtiesOf(world, mission);
  const kills: Record<string, number> = {};
  for (const { kind, label = UNITS[kind].label } of casualties)
    if (!UNITS[kind].side) kills[label] = (kills[label] ?? 0) + 1;
  war.sorties.push({
    type,
    place,
    title: mission.title,
    outcome: isWon ? "won" : "lost",
    isAirframeLost,
    seconds: Math.round(secondsOf(world)),
    score: seat.tally.score,
    path: straighten(
      path.map((site) => onWarMap(war.corner, site)),
      PATH.toleranceMetres,
      PATH.longestMetres,
    ),
    kills,
  });
  war.spoken.push(...lines);
  war.neglected = war.offers
    .filter((other) => !isWon || other.type !== type)
    .map(({ type, place }) => ({ type, place }));
  // Turning back with nothing done earns nothing, or giving up would be the quickest way to upgrades.
  const hasEarned = isWon || isAirframeLost || Object.keys(kills).length > 0;
  Object.assign(war, { offers: [], moves: [], upgradePicks: Number(hasEarned) });

  recordDamage(war, mission, casualties);
  recordScars(war, world, casualties);
  if (isWon) STAKES[type].win?.(war, war.places[place]);
  if (isAirframeLost) war.airframes--;
  war.condition =
    isAirframeLost || war.hasWorkshop ? { hull: 1, rounds: {} } : repaired(war, conditionOf(world, seat));
  if (war.airframes === 0 || war.sorties.length === FINALE_SORTIES.last) war.outcome ??= "lost";
  if (war.outcome) war.upgradePicks = 0;
  return withUpgradeChoices(war);
}

/** Fits one of `upgradeChoices`. */
export function chooseUpgrade(war: Operation, kind: UpgradeKind): Operation {
  return withUpgradeChoices({
    ...war,
    upgrades: [...war.upgrades, kind],
    upgradePicks: war.upgradePicks - 1,
  });
}

function withUpgradeChoices(war: Operation): Operation {
  const { setup, upgrades, upgradePicks } = war;
  return {
    ...war,
    upgradeChoices:
      upgradePicks > 0 ? offerUpgrades(randomFor(setup.seed, "upgrades", upgrades.length), upgrades) : [],
  };
}

function casualtiesOf({ mission }: World, { units }: MissionFile): Casualty[] {
  const roster = mission.type === "mission" ? mission.roster : [];
  return roster.flatMap(({ wreckSite }, index) => (wreckSite ? [{ ...units[index], wreckSite }] : []));
}

/** Whatever was destroyed counts, whether or not it was what the sortie was for. */
function recordDamage(war: Operation, { units }: MissionFile, casualties: readonly Casualty[]): void {
  const lostOf = (group: string): Casualty[] => casualties.filter((unit) => unit.group === group);
  const isWipedOut = (group: string): boolean =>
    lostOf(group).length > 0 && lostOf(group).length === units.filter((unit) => unit.group === group).length;
  for (const place of war.places) {
    for (const [index, plot] of BLUEPRINTS[place.type].targets.entries()) {
      const isHere = (unit: Casualty): boolean =>
        distance(onWarMap(war.corner, unit), locate(place, plot)) < SAME_PLOT_METRES;
      if (lostOf(targetsOf(place)).some(isHere)) place.ruins.push(index);
    }
    if (isWipedOut(targetsOf(place))) {
      place.holder = "nobody";
      weakenHeadquarters(war, 1);
    }
    if (place.type === "village" && isWipedOut(guardsOf(place)))
      Object.assign(place, { holder: "friend", level: 0 });
  }
  war.convoys = war.convoys.filter(
    (convoy) => war.places[convoy.from].holder === "foe" && !isWipedOut(convoyGroup(convoy)),
  );
  if (isWipedOut(PAY_OFFICE)) weakenHeadquarters(war, 1);
}

function recordScars(war: Operation, world: World, casualties: readonly Casualty[]): void {
  // The world's list begins with the craters that the mission brought.
  war.craters = world.scorches
    .map((scorch) => ({
      ...rounded(onWarMap(war.corner, scorch)),
      radiusMetres: Math.ceil(scorch.radiusMetres),
    }))
    .sort((a, b) => b.radiusMetres - a.radiusMetres)
    .slice(0, KEPT.craters);
  const hulks = casualties.filter(
    ({ kind, group, wreckSite: { x, z } }) =>
      UNITS[kind].role === "vehicle" &&
      !isWater(world.relief, x, z) &&
      !war.places.some((place) => group === targetsOf(place)),
  );
  war.wrecks = [
    ...war.wrecks,
    ...hulks.map(({ wreckSite }) => rounded(onWarMap(war.corner, wreckSite))),
  ].slice(-KEPT.wrecks);
}

function repaired(war: Operation, { hull, rounds }: Condition): Operation["condition"] {
  const mend = (share: number): number =>
    Math.min(1, lerp(share, 1, REPAIR.share + REPAIR.perVillage * freeVillages(war).length));
  return {
    hull: mend(hull),
    rounds: Object.fromEntries(Object.entries(rounds).map(([weapon, share]) => [weapon, mend(share)])),
  };
}
