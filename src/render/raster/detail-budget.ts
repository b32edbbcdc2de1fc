/**
 * Level of detail. Models are drawn whole until a frame holds more faces than its budget. Then the tolerance rises, a
 * step each frame, and whatever looks smaller than it is drawn as boxes, or not at all.
 */
import { clamp } from "../../math/scalar.ts";
import { type mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import type { MeshNode, PackedFaces } from "./mesh-tree.ts";

/** The shipped missions use about a quarter of this. */
export const FACE_BUDGET = 60_000;
/** Angles, in radians. The least is about a pixel. */
const TOLERANCE = { least: 0.004, most: 0.12, step: Math.SQRT2 } as const;
/** A piece is left out if its radius looks smaller than this share of the tolerance. */
const VANISHING_SHARE = 0.6;
/** Drawing a piece at all costs as much as this many faces. */
const OVERHEAD_FACES = 20;

const centre: Vec3 = [0, 0, 0];

export class DetailBudget {
  mostFaces = FACE_BUDGET;
  /** The cost of this frame so far. */
  faces = 0;
  /** What the next lower tolerance would add to it. */
  private finerFaces = 0;
  private tolerance = 0;
  private cameraPosition: ReadonlyVec3 = [0, 0, 0];

  constructor(
    private readonly frame: { mayBeVisible(centre: ReadonlyVec3, radiusMetres: number): boolean },
  ) {}

  /** The tolerance falls only if the last frame would have been within the budget with it, so it does not flicker. */
  beginFrame(cameraPosition: ReadonlyVec3): void {
    const { least, most, step } = TOLERANCE;
    if (this.faces > this.mostFaces) this.tolerance = clamp(this.tolerance * step, least, most);
    else if (this.faces + this.finerFaces <= this.mostFaces)
      this.tolerance = this.tolerance > least ? this.tolerance / step : 0;
    this.faces = this.finerFaces = 0;
    this.cameraPosition = cameraPosition;
  }

  /** Whether something of this radius is too small for its details, such as a shadow, to be worth their cost. */
  isSlight(place: ReadonlyVec3, radiusMetres: number): boolean {
    return radiusMetres < this.tolerance * vec3.distance(place, this.cameraPosition);
  }

  /** Whether something of this radius would be left out, even at the next lower tolerance. */
  vanishes(place: ReadonlyVec3, radiusMetres: number): boolean {
    return this.isSlight(place, (radiusMetres * TOLERANCE.step) / VANISHING_SHARE);
  }

  /** Calls `draw` with each mesh that is to stand for a tree, placed by `model`. A shadow may be in view though its caster is not. */
  select(node: MeshNode, model: mat4, isShadow: boolean, draw: (address: number) => void): void {
    const scale = Math.sqrt(model[0] * model[0] + model[1] * model[1] + model[2] * model[2]);
    const radiusMetres = node.radiusMetres * scale;
    vec3.transformMat4(centre, node.centre, model);
    if (!isShadow && !this.frame.mayBeVisible(centre, radiusMetres)) return;
    const toleranceMetres = this.tolerance * vec3.distance(centre, this.cameraPosition);
    const finerMetres = this.tolerance > TOLERANCE.least ? toleranceMetres / TOLERANCE.step : 0;
    const errorMetres = node.errorMetres * scale;

    if (radiusMetres < toleranceMetres * VANISHING_SHARE) {
      if (radiusMetres >= finerMetres * VANISHING_SHARE) this.finerFaces += costOf(node.coarse);
    } else if (errorMetres < toleranceMetres) {
      this.spend(node.coarse, draw);
      if (errorMetres >= finerMetres) this.finerFaces += refinedCost(node) - costOf(node.coarse);
    } else if (node.exact) {
      this.spend(node.exact, draw);
    } else {
      for (const child of node.children) this.select(child, model, isShadow, draw);
    }
  }

  private spend(packed: PackedFaces, draw: (address: number) => void): void {
    this.faces += costOf(packed);
    for (const address of packed.addresses) draw(address);
  }
}

function costOf({ faces }: PackedFaces): number {
  return faces + OVERHEAD_FACES;
}

function refinedCost({ exact, children }: MeshNode): number {
  return exact ? costOf(exact) : costOf(children[0].coarse) + costOf(children[1].coarse);
}
