/** A landscape is a style of painting: coats of colour, laid in order, each where the ground suits it. */
import type { Dressing } from "../terrain.ts";
import type { Marks, Trait } from "./survey.ts";

/** Holds not at all where the trait is `from`, fully where it is `to`. `from` may be the larger. */
export type Condition = readonly [trait: Trait, from: number, to: number];

type Weights = Readonly<Partial<Record<Trait, number>>>;

export interface Coat {
  /** All must hold; the coat covers as much as their product. */
  readonly where: readonly Condition[];
  /** Turns a fade into a clear edge, which noise pushes to and fro by this much of the fade. */
  readonly ragged?: number;
  /** A gradient of unlit colours, as 0xrrggbb. */
  readonly colours: readonly number[];
  /** The place in the gradient, from 0 to 1, is `base` plus each trait times its weight. */
  readonly shade: Weights & { readonly base?: number };
  /** How far brightness varies from cell to cell, as a share. */
  readonly speckle: number;
}

/** Its trees, rocks and glow find their places by the colours of its coats. */
export interface Landscape extends Pick<Dressing, "scatter" | "glow"> {
  readonly coats: readonly Coat[];
  /** A gradient from the water's edge down to `deepMetres`. */
  readonly water: { readonly colours: readonly number[]; readonly deepMetres: number };
  /** Draws the marks that the coats ask about, for one particular map. */
  readonly marks?: () => Partial<Marks>;
}
