/** The harder wars that winning opens, in order. */

interface Tier {
  readonly label: string;
  readonly about: string;
  readonly airframes: number;
  /** The level at which every site begins. */
  readonly level: number;
  /** Added to every crew's skill. */
  readonly skill: number;
  readonly scoreFactor: number;
}

// biome-ignore format: a table
export const TIERS: readonly Tier[] = [
  { label: "Reminder", about: "Three airframes.", airframes: 3, level: 0, skill: 0, scoreFactor: 1 },
  { label: "Arrears", about: "Every site begins reinforced.", airframes: 3, level: 1, skill: 0.05, scoreFactor: 1.25 },
  { label: "Final Notice", about: "Reinforced sites, and veteran crews.", airframes: 3, level: 1, skill: 0.25, scoreFactor: 1.5 },
  { label: "Foreclosure", about: "Stronger sites, veteran crews, and two airframes.", airframes: 2, level: 2, skill: 0.25, scoreFactor: 2 },
];
