/** Moves an imported model so that it stands centred on its origin, wherever it was built in the editor. */
import { type Vec3, vec3 } from "../math/vector.ts";
import { boxAround, brushesOf, middleOf, modelOf, sizeOf } from "./bounds.ts";
import { isDrawn } from "./materials.ts";
import type { Model } from "./model.ts";
import type { Warnings } from "./warnings.ts";

/** Well under half the world, so that no model meets itself across the seam, however it is turned. */
const LARGEST_METRES = 2048;
/** An origin within this share of the width and length from the middle was put there on purpose. */
const OFF_CENTRE_SHARE = 0.25;
/** What lies below the origin is a foundation if it is no deeper than this, and than this share of the whole. */
const FOUNDATION = { metres: 12, share: 1 / 3 } as const;

/** Moves, and if need be shrinks, the model's own points. */
export function recentre(model: Model, warnings: Warnings): Model {
  const brushes = brushesOf(model);
  const seen = brushes.filter(isDrawn);
  if (seen.length === 0) warnings.add(1, "nothing is drawn: every texture is one that editors hide");
  const box = boxAround(seen.length > 0 ? seen : brushes);
  const [x, , z] = middleOf(box);
  const [width, height, length] = sizeOf(box);
  const depth = -box.low[1];
  const isCentred = Math.abs(x) <= width * OFF_CENTRE_SHARE && Math.abs(z) <= length * OFF_CENTRE_SHARE;
  const isFounded = depth >= 0 && depth <= Math.min(FOUNDATION.metres, height * FOUNDATION.share);
  const foot: Vec3 = [isCentred ? 0 : x, isFounded ? 0 : -depth, isCentred ? 0 : z];

  const spanMetres = Math.max(...sizeOf(boxAround(brushes)));
  const scale = Math.min(1, LARGEST_METRES / spanMetres);
  if (scale < 1)
    warnings.add(
      1,
      `the model is ${Math.round(spanMetres)} m across, so it is shrunk to the limit of ${LARGEST_METRES} m`,
    );

  const move = (point: Vec3): void => {
    vec3.scale(point, vec3.subtract(point, point, foot), scale);
  };
  // The faces of a brush share their corners, and each must move only once.
  for (const { faces } of brushes) new Set(faces.flatMap(({ vertices }) => vertices)).forEach(move);
  for (const { pivot } of model.parts.slice(1)) move(pivot);
  return modelOf(model.parts);
}
