/** What a helicopter or an upgrade can change. Each trait is a factor on the standard helicopter, so they combine by multiplying. */
import type { WeaponKind } from "./weapon-table.ts";

export const STANDARD_TRAITS = {
  hull: 1,
  speed: 1,
  boostSpeed: 1,
  turn: 1,
  /** How many of each are carried. */
  decoys: 1,
  rockets: 1,
  missiles: 1,
  /** How long a mark takes, and how many a salvo holds. */
  markTime: 1,
  marks: 1,
  /** How far off it is seen, while it holds its fire. */
  visibility: 1,
  /** The share of its speed that gunners allow for. */
  lead: 1,
  /** How fast skimming charges the boost, and the gun heats and cools. */
  charging: 1,
  heating: 1,
  cooling: 1,
  /** At 0, no system is knocked out, and no decoy goes by itself. */
  crippling: 1,
  autoDecoys: 1,
};

export type Traits = Readonly<typeof STANDARD_TRAITS>;

export interface Refit {
  readonly traits?: Partial<Traits>;
  /** It takes the cannon's place, with this many rounds. */
  readonly gun?: readonly [WeaponKind, number];
  /** The pilot's sight looks from this far above the helicopter. */
  readonly mastMetres?: number;
}
