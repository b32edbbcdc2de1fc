/** Which three sorties are on offer. */
import { chance, next, type Random, shuffled } from "../../math/random.ts";
import { distance, nearestTo } from "../ground/geometry.ts";
import type { Survey } from "../ground/survey.ts";
import { writeSortie } from "../sorties/write-sortie.ts";
import {
  FINALE_SORTIES,
  freeVillages,
  headquartersOf,
  type Offer,
  type Operation,
  type Orders,
  type Place,
  randomFor,
  type SortieType,
  STRIKES,
} from "../state/operation.ts";
import { STAKES } from "./stakes.ts";

const OFFERS = 3;
/** Sites near the front come first, give or take this much luck. A type of sortie that has been flown counts as this much farther off. */
const PRIORITY = { luckMetres: 1900, flownMetres: 1500, neglectedMetres: 500 } as const;
const CONVOY_CHANCE = 0.6;
/** Magpie takes no notice of a pilot with fewer sorties than this. */
const DUEL_FROM_SORTIES = 2;

export function makeOffers(war: Operation, survey: Survey, onProgress: (share: number) => void): Offer[] {
  const number = war.sorties.length + 1;
  const random = randomFor(war.setup.seed, "offers", number);
  const finale: Orders = { type: "finale", place: headquartersOf(war).id };
  const strikes = strikesFor(war, random);
  const errands = errandsFor(war, random);
  const convoys = war.convoys.map(({ to }): Orders => ({ type: "convoy", place: to }));
  // One offer comes from each list in turn: its first that the ground has room for.
  const lists: Orders[][] =
    number >= FINALE_SORTIES.last
      ? [[finale]]
      : [
          number >= FINALE_SORTIES.first ? [finale] : strikes,
          strikes,
          chance(random, CONVOY_CHANCE) ? [...convoys, ...errands] : errands,
          ...Array(OFFERS).fill([...strikes, ...errands, ...lastResorts(war)]),
        ];

  const offers: Offer[] = [];
  for (const list of lists) {
    for (const orders of list) {
      const isTaken = offers.some(
        ({ type, place }) => type === orders.type || (place === orders.place && type !== "finale"),
      );
      const sortie = offers.length < OFFERS && !isTaken && writeSortie(war, orders, survey);
      if (!sortie) continue;
      const { gain, threat } = STAKES[orders.type];
      const place = war.places[orders.place];
      offers.push({
        ...orders,
        ...sortie,
        gain: gain(war, place),
        threat: number >= FINALE_SORTIES.last ? "The war is lost." : threat(war, place),
      });
      onProgress(offers.length / OFFERS);
      break;
    }
  }
  return offers;
}

function strikesFor(war: Operation, random: Random): Orders[] {
  const ours = war.places.filter(({ holder }) => holder !== "foe");
  return war.places
    .flatMap((place) => {
      const type = STRIKES[place.type];
      if (!type || place.holder !== "foe") return [];
      const rank =
        distance(place, nearestTo(place, ours) ?? place) +
        PRIORITY.luckMetres * next(random) +
        PRIORITY.flownMetres * war.sorties.filter((sortie) => sortie.type === type).length +
        (war.moves.some(({ to }) => to === place.id) ? PRIORITY.neglectedMetres : 0);
      return [{ orders: { type, place: place.id }, rank }];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ orders }) => orders);
}

/** Each is offered once in a war. */
function errandsFor(war: Operation, random: Random): Orders[] {
  const headquarters = headquartersOf(war);
  const exposed = nearestTo(headquarters, freeVillages(war));
  const [site] = shuffled(
    random,
    war.places.filter(({ holder }) => holder === "foe"),
  );
  const [village] = shuffled(random, freeVillages(war));
  // biome-ignore format: a table
  const places: [SortieType, Place | undefined][] = [
    ["escort", village], ["lift", village], ["defend", exposed], ["rescue", site], ["chase", site], ["recon", headquarters],
    ["duel", war.sorties.length >= DUEL_FROM_SORTIES ? site : undefined],
  ];
  return shuffled(random, places).flatMap(([type, place]) =>
    place && !war.offered.includes(type) ? [{ type, place: place.id }] : [],
  );
}

/** For a war in which nothing else is left. These need no ground. */
function lastResorts(war: Operation): Orders[] {
  const { id } = headquartersOf(war);
  return [
    { type: "chase", place: id },
    ...freeVillages(war).map((village): Orders => ({ type: "defend", place: village.id })),
  ];
}
