/** A building that wears a model of the mission's choosing takes its size, and the point that guns aim at, from that model. */
import { DEGREE, direction, TAU } from "../../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { boxAround, brushesOf, forEachVertex, middleOf, sizeOf } from "../../models/bounds.ts";
import type { Brush, Model } from "../../models/model.ts";
import { firstEntry, hullTreeOf } from "../../physics/solid-hulls.ts";

export interface Shape {
  readonly radiusMetres: number;
  readonly halfHeightMetres: number;
  /** In the model's frame. A shot through it meets a brush, whichever side it comes from. */
  readonly aimPoint: ReadonlyVec3;
}

/** The body is what brackets, blasts and craters go by. Past this they would swallow the view. */
const LARGEST_RADIUS_METRES = 60;
/** Any higher, and a helicopter that hugs the ground could not raise its sight to it from close by. */
const HIGHEST_AIM_METRES = 30;
const LINES_OF_FIRE = { headings: 24, dives: [0, 15 * DEGREE, 30 * DEGREE] } as const;

const shapesByModel = new WeakMap<Model, Shape>();

export function shapeOf(model: Model): Shape {
  const shape = shapesByModel.get(model) ?? measure(model);
  shapesByModel.set(model, shape);
  return shape;
}

/** Whether there is anything for a shot to hit. */
export function canBeHit(model: Model): boolean {
  return model.parts.some(({ brushes }) => brushes.some(({ isSolid }) => isSolid));
}

function measure(model: Model): Shape {
  const brushes = brushesOf(model).filter(({ isSolid }) => isSolid);
  const box = boxAround(brushes);
  const [width, , length] = sizeOf(box);
  const middle = middleOf(box);
  middle[1] = Math.min(HIGHEST_AIM_METRES, (Math.max(0, box.low[1]) + box.high[1]) / 2);
  return {
    radiusMetres: Math.min(LARGEST_RADIUS_METRES, Math.max(width, length) / 2),
    halfHeightMetres: box.high[1] / 2,
    aimPoint: stopsEveryShot(model, middle) ? middle : bestMark(brushes, middle, model.radiusMetres),
  };
}

function stopsEveryShot(model: Model, point: ReadonlyVec3): boolean {
  const { headings, dives } = LINES_OF_FIRE;
  const reach = 2 * model.radiusMetres;
  const start: Vec3 = [0, 0, 0];
  const way: Vec3 = [0, 0, 0];
  for (let turn = 0; turn < headings; turn++) {
    for (const dive of dives) {
      direction(way, (turn * TAU) / headings, -dive);
      vec3.scaleAndAdd(start, point, way, -reach);
      vec3.scale(way, way, 2 * reach);
      const share = firstEntry(hullTreeOf(model), start, way);
      // A hit on the foundations would have met the ground first.
      if (share > 1 || start[1] + way[1] * share <= 0) return false;
    }
  }
  return true;
}

/** The centre of the brush that is easiest to hit: broad, standing well above the ground, and near the middle. */
function bestMark(brushes: readonly Brush[], middle: Vec3, radiusMetres: number): Vec3 {
  let best = { centre: middle, merit: -Infinity };
  for (const brush of brushes) {
    const centre = centreOf(brush);
    const [width, height, length] = sizeOf(boxAround([brush]));
    const faceMetres = Math.min(Math.max(width, length), height, 2 * centre[1]);
    const merit = faceMetres / (radiusMetres + vec3.distance(centre, middle));
    if (merit > best.merit) best = { centre, merit };
  }
  return best.centre;
}

/** The mean of its corners, which unlike the middle of its box is sure to be inside it. */
function centreOf(brush: Brush): Vec3 {
  const centre: Vec3 = [0, 0, 0];
  let count = 0;
  forEachVertex([brush], (vertex) => vec3.lerp(centre, centre, vertex, 1 / ++count));
  return centre;
}
