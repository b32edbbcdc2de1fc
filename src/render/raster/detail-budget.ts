/**
 * Level of detail. Models are drawn whole until a frame holds more faces than its budget. Then the tolerance rises, a
 * step each frame, and whatever looks smaller than it is drawn as boxes, or not at all.
 */
import { clamp } from "../../math/scalar.ts";
import { type mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import type { MeshNode } from "./mesh-tree.ts";

/** The shipped missions use about a quarter of this. */
export const FACE_BUDGET = 60_000;
/** Angles, in radians. The least is about a pixel. */
const TOLERANCE = { least: 0.004, most: 0.12, step: Math.SQRT2 } as const;
/** A piece is left out if its radius looks smaller than this share of the tolerance. */
const VANISHING_SHARE = 0.6;
/** Drawing a piece at all costs as much as this many faces. */
const OVERHEAD_FACES = 20;

/** Shadows that a lower tolerance would bring back are not counted beforehand, and may double the cost. */
const SAFE_SHARE = 0.5;

type Draw = (address: number) => void;

const centre: Vec3 = [0, 0, 0];

export class DetailBudget {
  mostFaces = FACE_BUDGET;
  /** The cost of this frame so far. */
  faces = 0;
  /** What it would have been at the next lower tolerance. */
  private finerFaces = 0;
  private tolerance = 0;
  private finerTolerance = 0;
  private cameraPosition: ReadonlyVec3 = [0, 0, 0];

  constructor(
    private readonly frame: { mayBeVisible(centre: ReadonlyVec3, radiusMetres: number): boolean },
  ) {}

  /** The tolerance falls only if the last frame would have been within the budget with it, so it does not flicker. */
  beginFrame(cameraPosition: ReadonlyVec3): void {
    const { least, most, step } = TOLERANCE;
    if (this.faces > this.mostFaces) this.tolerance = clamp(this.tolerance * step, least, most);
    else if (this.finerFaces <= this.mostFaces * SAFE_SHARE) this.tolerance = this.finerTolerance;
    this.finerTolerance = this.tolerance > least ? this.tolerance / step : 0;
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
  select(tree: MeshNode, model: mat4, isShadow: boolean, draw: Draw): void {
    this.faces += this.walk(tree, model, isShadow, this.tolerance, draw);
    if (this.tolerance > 0) this.finerFaces += this.walk(tree, model, isShadow, this.finerTolerance, null);
  }

  /** Returns the cost. */
  private walk(node: MeshNode, model: mat4, isShadow: boolean, tolerance: number, draw: Draw | null): number {
    const scale = Math.sqrt(model[0] * model[0] + model[1] * model[1] + model[2] * model[2]);
    const radiusMetres = node.radiusMetres * scale;
    vec3.transformMat4(centre, node.centre, model);
    const toleranceMetres = tolerance * vec3.distance(centre, this.cameraPosition);
    if (radiusMetres < toleranceMetres * VANISHING_SHARE) return 0;
    if (!isShadow && !this.frame.mayBeVisible(centre, radiusMetres)) return 0;

    const packed = node.errorMetres * scale < toleranceMetres ? node.coarse : node.exact;
    if (packed) {
      if (draw) for (const address of packed.addresses) draw(address);
      return packed.faces + OVERHEAD_FACES;
    }
    let faces = 0;
    for (const child of node.children) faces += this.walk(child, model, isShadow, tolerance, draw);
    return faces;
  }
}
