/** Every type of place on an operation's map, and what it does for whoever holds it. The types are stored in saves. */

interface PlaceSpec {
  readonly label: string;
  /** What it does while it stands, in words for the map. */
  readonly effect: string;
  /** What one more level adds. */
  readonly growth: string;
}

// biome-ignore format: a table
const TABLE = {
  home: { label: "Home", effect: "Your field.", growth: "" },
  village: { label: "Village", effect: "While it is free, it helps to repair and rearm you.", growth: "Its garrison grows." },
  radar: { label: "Radar", effect: "The launchers near it see twice as far.", growth: "More lookouts ring it." },
  battery: { label: "Launchers", effect: "It fires missiles down the pass.", growth: "Its missiles hit harder." },
  depot: { label: "Depot", effect: "Its convoys rebuild what you destroy.", growth: "It is better guarded, and its convoys are quick." },
  airfield: { label: "Airfield", effect: "It sends jets after you.", growth: "More jets come." },
  heliport: { label: "Heliport", effect: "It sends gunships after you.", growth: "More gunships come." },
  camp: { label: "Tank camp", effect: "It puts tanks on every road.", growth: "More tanks take to the roads." },
  harbour: { label: "Harbour", effect: "It puts patrol boats on every shore.", growth: "More boats put to sea." },
  jammer: { label: "Jammer", effect: "It hides the enemy from your arrows and your map.", growth: "More guns dig in round it." },
  headquarters: { label: "Headquarters", effect: "Each site that falls weakens it.", growth: "Headquarters digs in." },
} as const satisfies Record<string, PlaceSpec>;

export type PlaceType = keyof typeof TABLE;
export const PLACES: Readonly<Record<PlaceType, PlaceSpec>> = TABLE;
export const PLACE_TYPES = Object.keys(TABLE) as readonly PlaceType[];

export const MOST_LEVEL = { site: 3, headquarters: 8 } as const;
