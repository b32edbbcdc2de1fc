import fc from "fast-check";

/** Evenly spread, unlike fc.double, which mostly gives numbers next to zero. Ends and round values still turn up. */
export function real(min, max) {
  return fc.integer({ min: 0, max: 1_000_000 }).map((share) => min + ((max - min) * share) / 1_000_000);
}

export function vector(limit) {
  return fc.tuple(real(-limit, limit), real(-limit, limit), real(-limit, limit));
}
