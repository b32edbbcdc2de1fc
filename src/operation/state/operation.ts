/**
 * An operation, as plain JSON. This is what is saved: it holds the war itself, with the mission file of every offer, so
 * it plays on when the generator changes. Coordinates are the world's but are not wrapped, so distances are plain ones.
 */
import * as v from "valibot";
import { MissionSchema } from "../../game/spec/mission-format.ts";
import { DIFFICULTY_NAMES } from "../../game/tables/difficulty.ts";
import { HELICOPTER_KINDS } from "../../game/tables/helicopter-table.ts";
import { UPGRADE_KINDS } from "../../game/tables/upgrade-table.ts";
import { createRandom, hash, type Random } from "../../math/random.ts";
import { MOST_LEVEL, PLACE_TYPES, type PlaceType } from "./place-table.ts";
import { TIERS } from "./tiers.ts";

/** Raise this whenever a seed comes to give another war, or a war another score. Links carry it. */
export const EDITION = 1;
/** The side of the square that a war is fought in. It is less than the world's, so that its ends do not meet. */
export const WAR_MAP_METRES = 4160;
/** Headquarters is on offer from the first of these sorties, and is the only offer at the last. */
export const FINALE_SORTIES = { first: 5, last: 7 } as const;

export const FINALES = ["airship", "landship", "vault"] as const;
// biome-ignore format: a list
const SORTIE_TYPES = [
  "raid", "blind", "suppress", "scramble", "armour", "blockade", "sweep", "relief",
  "convoy", "escort", "defend", "rescue", "lift", "recon", "chase", "duel", "finale",
] as const;

const Real = v.pipe(v.number(), v.finite());
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Text = v.pipe(v.string(), v.maxLength(200));
const SITE = { x: Real, z: Real };
const Path = v.array(v.strictObject(SITE));
const Outcome = v.picklist(["won", "lost"]);

const Setup = v.strictObject({
  seed: Count,
  terrain: Text,
  difficulty: v.picklist(DIFFICULTY_NAMES),
  tier: v.pipe(Count, v.maxValue(TIERS.length - 1)),
  helicopter: v.picklist(HELICOPTER_KINDS),
  /** The UTC date, as 2027-01-31, if this is that day's operation. */
  day: v.nullable(Text),
  /** From a friend's link. */
  scoreToBeat: v.nullable(Count),
});

const Place = v.strictObject({
  /** Its index in `places`. */
  id: Count,
  type: v.picklist(PLACE_TYPES),
  name: Text,
  ...SITE,
  heading: Real,
  /** Nobody holds a site that has been destroyed. */
  holder: v.picklist(["friend", "foe", "nobody"]),
  /** How many times it has been reinforced. Each level adds guards, and makes them more skilled. */
  level: v.pipe(Count, v.maxValue(MOST_LEVEL.headquarters)),
  /** Indexes of its blueprint's targets that lie in ruins. */
  ruins: v.array(Count),
});

/** Trucks on their way from a depot to rebuild a site. `from` and `to` are ids of places, here and below. */
const Convoy = v.strictObject({ from: Count, to: Count, sortiesLeft: Count, path: Path });

/** One thing that the enemy did between sorties. */
const Move = v.strictObject({
  type: v.picklist(["dispatched", "rebuilt", "reinforced", "seized", "joined"]),
  to: Count,
  path: Path,
  text: Text,
});

const ORDERS = { type: v.picklist(SORTIE_TYPES), place: Count };
const Offer = v.strictObject({
  ...ORDERS,
  /** What winning it gains, and what grows worse if it is passed by or lost. */
  gain: Text,
  threat: Text,
  /** Where the main fight is, and the way that the arrows lead. */
  target: v.strictObject(SITE),
  route: Path,
  mission: MissionSchema,
  /** Keys of the briefing and the radio lines that it uses. */
  lines: v.array(Text),
});

const Sortie = v.strictObject({
  ...ORDERS,
  title: Text,
  outcome: Outcome,
  isAirframeLost: v.boolean(),
  seconds: Real,
  score: Count,
  /** The way that was flown. */
  path: Path,
  /** How many were destroyed, by label. */
  kills: v.record(Text, Count),
});

const Fields = v.strictObject({
  edition: Count,
  setup: Setup,
  name: Text,
  /** Where the north-west corner of its map lies in the world. */
  corner: v.strictObject(SITE),
  places: v.array(Place),
  /** The network between the places, in stretches by land and by water. */
  roads: v.array(v.strictObject({ isFerry: v.boolean(), path: Path })),
  convoys: v.array(Convoy),
  craters: v.array(v.strictObject({ ...SITE, radiusMetres: Real })),
  wrecks: Path,
  finale: v.picklist(FINALES),
  /** `allied` once Magpie has joined the guard of headquarters. */
  magpie: v.picklist(["waiting", "allied", "beaten"]),

  airframes: Count,
  condition: v.strictObject({ hull: Share, rounds: v.record(Text, Share) }),
  hasWingman: v.boolean(),
  hasWorkshop: v.boolean(),
  upgrades: v.array(v.picklist(UPGRADE_KINDS)),
  /** The player is to pick one of `upgradeChoices`, this many times. */
  upgradePicks: Count,
  upgradeChoices: v.array(v.picklist(UPGRADE_KINDS)),

  sorties: v.array(Sortie),
  /** Offers that were passed by or lost, which the enemy has yet to profit from. */
  neglected: v.array(v.strictObject(ORDERS)),
  /** What the enemy did after the last sortie. */
  moves: v.array(Move),
  /** Empty from the end of a sortie until the enemy has moved. */
  offers: v.array(Offer),
  /** The types that have been on offer so far, and the keys of the lines that have been used. */
  offered: v.array(v.picklist(SORTIE_TYPES)),
  spoken: v.array(Text),
  outcome: v.nullable(Outcome),
});

export type Operation = v.InferOutput<typeof Fields>;
export type Setup = Operation["setup"];
export type Place = Operation["places"][number];
export type Convoy = Operation["convoys"][number];
export type Move = Operation["moves"][number];
export type Offer = Operation["offers"][number];
export type Sortie = Operation["sorties"][number];
export type Orders = Operation["neglected"][number];
export type SortieType = Orders["type"];

/** The type of sortie that is flown against each type of place. */
// biome-ignore format: a table
export const STRIKES: Readonly<Partial<Record<PlaceType, SortieType>>> = {
  depot: "raid", radar: "blind", battery: "suppress", airfield: "scramble", heliport: "scramble",
  camp: "armour", harbour: "blockade", jammer: "sweep", village: "relief",
};

function namesOnlyItsPlaces({ places, convoys, moves, offers, sorties, neglected }: Operation): boolean {
  const ids = [
    ...convoys.flatMap(({ from, to }) => [from, to]),
    ...moves.map(({ to }) => to),
    ...[...offers, ...sorties, ...neglected].map(({ place }) => place),
  ];
  const hasBothEnds = ["home", "headquarters"].every((end) => places.some(({ type }) => type === end));
  return (
    hasBothEnds && places.every(({ id }, index) => id === index) && ids.every((id) => id < places.length)
  );
}

export const OperationSchema = v.pipe(
  Fields,
  v.check(namesOnlyItsPlaces, "names a place that is not on its map"),
);

/** The first tier at normal difficulty, in the first helicopter. */
export function standardSetup(seed: number, terrain: string): Setup {
  return { seed, terrain, difficulty: "normal", tier: 0, helicopter: "player", day: null, scoreToBeat: null };
}

export function headquartersOf({ places }: Operation): Place {
  return places.filter(({ type }) => type === "headquarters")[0];
}

/** The places of one type that the enemy holds. */
export function enemyPlaces({ places }: Operation, type: PlaceType): Place[] {
  return places.filter((place) => place.type === type && place.holder === "foe");
}

export function freeVillages({ places }: Operation): Place[] {
  return places.filter(({ type, holder }) => type === "village" && holder === "friend");
}

/** A stream that depends only on the seed and these words, so that friends who fly one war meet the same luck. */
export function randomFor(seed: number, ...purpose: readonly (string | number)[]): Random {
  const mix = (state: number, letter: string): number => hash(state + letter.charCodeAt(0)) * 0x1_0000_0000;
  return createRandom([...purpose.join(" ")].reduce(mix, hash(seed) * 0x1_0000_0000));
}
