/** Names for places and for operations. */
import { pick, type Random, shuffled } from "../../math/random.ts";
import type { PlaceType } from "../state/place-table.ts";

// biome-ignore format: a list
const STEMS = [
  "Alder", "Anvil", "Barley", "Bell", "Bitter", "Bracken", "Candle", "Cinder", "Cold", "Copper", "Crook", "Crow",
  "Drover", "Ember", "Fallow", "Fiddle", "Flint", "Gallows", "Goose", "Hare", "Harrow", "Heron", "Honey", "Kettle",
  "Lark", "Long", "Mallow", "Miller", "Nettle", "Otter", "Penny", "Pilgrim", "Quince", "Raven", "Rook", "Salt",
  "Shadow", "Sorrel", "Spindle", "Tallow", "Thistle", "Thorn", "Tinker", "Whistle", "Widow", "Willow", "Winter", "Yarrow",
];

const ENDINGS: Readonly<Record<PlaceType, readonly string[]>> = {
  home: [" Strip", " Meadow"],
  village: ["ford", "wick", "stead", "by", " Fold"],
  radar: [" Top", " Beacon", " Knoll"],
  battery: [" Gap", " Gate", " Pass"],
  depot: [" Hollow", " Yard", " Bottom"],
  airfield: [" Field", " Flats"],
  heliport: [" Roost", " Perch"],
  camp: [" Lines", " Camp"],
  harbour: [" Quay", " Haven"],
  jammer: [" Tor", " Spire"],
  headquarters: [" Keep", " Hall", " Court"],
};

const AT_SEA = [" Rock", " Reef", " Skerry", " Bank"];

// biome-ignore format: lists
const CODE_WORDS = [
  ["Bad", "Blank", "Bounced", "Burnt", "Double", "False", "Final", "Lost", "Loose", "Overdue", "Petty", "Red", "Short", "Small", "Torn", "Unpaid", "Wet", "Wooden"],
  ["Account", "Audit", "Balance", "Change", "Cheque", "Credit", "Debt", "Deposit", "Docket", "Entry", "Farthing", "Interest", "Ledger", "Measure", "Penny", "Receipt", "Refund", "Tally"],
];

/** A name for each place. No two begin alike. */
export function namePlaces(
  random: Random,
  places: readonly { type: PlaceType; isAtSea: boolean }[],
): string[] {
  const stems = shuffled(random, STEMS);
  return places.map(
    ({ type, isAtSea }, index) => stems[index] + pick(random, isAtSea ? AT_SEA : ENDINGS[type]),
  );
}

export function nameOperation(random: Random): string {
  return CODE_WORDS.map((words) => pick(random, words)).join(" ");
}
