/** A run of a race, as a short list of poses. No command is kept, so no later tuning can change where it flies. */
import * as v from "valibot";
import { DEGREE, signedAngle } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { shortest } from "../../math/wrap.ts";

export const POSE_SECONDS = 0.5;
/** Ten minutes. */
export const MOST_POSES = 1200;
const MOST_SPLITS = 10_000;
const LARGEST_FIGURE = 1e6;

const Whole = v.pipe(v.number(), v.integer(), v.minValue(-LARGEST_FIGURE), v.maxValue(LARGEST_FIGURE));
const Channel = v.pipe(v.array(Whole), v.minLength(1), v.maxLength(MOST_POSES));

export const GhostSchema = v.strictObject({
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POSES * POSE_SECONDS)),
  /** When it passed each gate, in sixtieths of a second. */
  splits: v.pipe(v.array(Whole), v.maxLength(MOST_SPLITS)),
  /** x, y and z in metres and the heading in degrees, none of them wrapped. Each is its second differences, which are small. */
  poses: v.strictTuple([Channel, Channel, Channel, Channel]),
});

export type Ghost = v.InferOutput<typeof GhostSchema>;

export interface GhostPose {
  readonly position: ReadonlyVec3;
  readonly heading: number;
}

function differences(values: readonly number[]): number[] {
  return values.map((value, at) => value - (values[at - 1] ?? 0));
}

function sums(values: readonly number[]): number[] {
  let sum = 0;
  return values.map((value) => (sum += value));
}

/** `poses` are `POSE_SECONDS` apart. */
export function createGhost(seconds: number, splits: readonly number[], poses: readonly GhostPose[]): Ghost {
  const channel = (values: number[], unwrap: (step: number) => number, unit = 1): number[] => {
    const steps = differences(values).map((step, at) => (at === 0 ? step : unwrap(step)));
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    return differences(differences(sums(steps).map((value) => Math.round(value / unit) + 0)));
  };
  const [x, y, z] = [0, 1, 2].map((axis) =>
    channel(
      poses.map(({ position }) => position[axis]),
      shortest,
    ),
  );
  const headings = poses.map(({ heading }) => heading);
  return { seconds, splits: [...splits], poses: [x, y, z, channel(headings, signedAngle, DEGREE)] };
}

/** Where it is at any moment, on a Catmull-Rom spline through its poses. */
export function pathOf({ poses }: Ghost): (seconds: number) => GhostPose {
  const channels = poses.map((channel) => sums(sums(channel)));
  return (seconds) => {
    const [x, y, z, degrees] = channels.map((values) => {
      const place = clamp(seconds / POSE_SECONDS, 0, values.length - 1);
      const [index, share] = [Math.floor(place), place % 1];
      const from = values[index];
      const to = values[index + 1] ?? from;
      const before = values[index - 1] ?? 2 * from - to;
      const after = values[index + 2] ?? 2 * to - from;
      const cubic = 3 * (from - to) + after - before;
      return (
        from + (share * (to - before + share * (2 * before - 5 * from + 4 * to - after + share * cubic))) / 2
      );
    });
    return { position: [x, y, z], heading: degrees * DEGREE };
  };
}
