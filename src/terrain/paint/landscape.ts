/** A landscape is a recipe for a colour map: paint layers, applied in order, each weighted by terrain masks. */
import type { Scenery } from "../terrain.ts";
import type { AuthoredMasks, MaskName } from "./masks.ts";

/** A smoothstep of a mask: 0 where it is `from`, and 1 where it is `to`. `from` may be the larger. */
export type Condition = readonly [mask: MaskName, from: number, to: number];

type Weights = Readonly<Partial<Record<MaskName, number>>>;

export interface PaintLayer {
  /** The layer's opacity is the product of these. */
  readonly where: readonly Condition[];
  /** Turns a fade into a clear edge, which noise pushes to and fro by this much of the fade. */
  readonly ragged?: number;
  /** A gradient of unlit colours, as 0xrrggbb. */
  readonly colours: readonly number[];
  /** The place in the gradient, from 0 to 1, is `base` plus each mask times its weight. */
  readonly shade: Weights & { readonly base?: number };
  /** How far brightness varies from cell to cell, as a share. */
  readonly speckle: number;
}

/** Trees, rocks and glow are placed by the colours of the layers. */
export interface Landscape extends Pick<Scenery, "scatter" | "glow"> {
  readonly layers: readonly PaintLayer[];
  /** A gradient from the water's edge down to `deepMetres`. */
  readonly water: { readonly colours: readonly number[]; readonly deepMetres: number };
  /** Computes the authored masks of one particular map. */
  readonly marks?: () => Partial<AuthoredMasks>;
}
