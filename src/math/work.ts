/** A long computation that yields wherever it can be paused. app/loading/in-slices.ts runs one without stalling the page. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Does it all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
