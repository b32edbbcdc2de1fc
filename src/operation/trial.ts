/** A whole operation flown with no screen, for the command and for measuring. */
import { createWorld } from "../game/create-world.ts";
import { type Assets, withScenery } from "../game/spec/flight-spec.ts";
import { helicopterOf } from "../game/state/seats.ts";
import type { Site } from "../game/state/site.ts";
import { siteOf } from "../game/state/unit.ts";
import { STEPS_PER_SECOND, type World } from "../game/state/world.ts";
import { flyTrial, type Pilot, type Result } from "../game/trial.ts";
import { pick } from "../math/random.ts";
import { least } from "./ground/geometry.ts";
import {
  FINALE_SORTIES,
  headquartersOf,
  type Offer,
  type Operation,
  randomFor,
  type Setup,
  type SortieType,
  STRIKES,
} from "./state/operation.ts";
import { chooseUpgrade, recordSortie } from "./war/record-sortie.ts";
import { createOperation, flightFor, needsPlanning, planTurn } from "./war/turns.ts";

/** Picks one of a war's offers. */
export type Planner = (war: Operation) => Offer;

export interface FlownSortie {
  readonly offer: Offer;
  readonly world: World;
  readonly result: Result;
  /** The war just after it. */
  readonly war: Operation;
}

/** How much each is worth to a pilot who wants to win. */
// biome-ignore format: a table
const WORTH: Readonly<Record<SortieType, number>> = {
  recon: 10, duel: 9, defend: 9, rescue: 8, convoy: 7, escort: 6, scramble: 6, sweep: 5, relief: 5, lift: 5,
  raid: 4, blind: 4, suppress: 3, blockade: 2, chase: 0, armour: 0, finale: -9,
};
const WEAK_LEVEL = 1;
const SOUND_HULL = 0.8;
/** A strike is worth this much less for each level of its site. */
const LEVEL_COST = 1.5;

/**
 * It weakens headquarters, gathers help, meets Magpie before he joins the guard, and leaves strong sites alone.
 * It goes for headquarters with a sound hull, once that is weak or while there is time for a second try.
 */
export const SENSIBLE: Planner = (war) => {
  const isTime = war.sorties.length + 1 > FINALE_SORTIES.first || headquartersOf(war).level <= WEAK_LEVEL;
  const worth = ({ type, place }: Offer): number => {
    if (type === "finale" && isTime && war.condition.hull >= SOUND_HULL) return Infinity;
    const site = war.places[place];
    return WORTH[type] - (STRIKES[site.type] === type ? LEVEL_COST * site.level : 0);
  };
  return least(war.offers, (offer) => -worth(offer)) ?? war.offers[0];
};

/** Yields each sortie as it ends. Upgrades are picked by chance, from the seed. */
export function* flyOperation(
  setup: Setup,
  assets: Assets,
  pilot: Pilot,
  planner: Planner = SENSIBLE,
): Generator<FlownSortie> {
  const random = randomFor(setup.seed, "picks");
  let war = createOperation(setup, assets.terrain);
  while (!war.outcome) {
    while (war.upgradeChoices.length > 0) war = chooseUpgrade(war, pick(random, war.upgradeChoices));
    if (needsPlanning(war)) war = planTurn(war, assets.terrain);
    const offer = planner(war);
    const world = createWorld(flightFor(war, offer), {
      ...assets,
      terrain: withScenery(assets.terrain, offer.mission),
    });
    const path: Site[] = [];
    const result = flyTrial(world, () => {
      if (world.tick % STEPS_PER_SECOND === 0) path.push(siteOf(helicopterOf(world, world.seats[0])));
      return pilot(world);
    });
    war = recordSortie(war, offer, world, path);
    yield { offer, world, result, war };
  }
}
