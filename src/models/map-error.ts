/** A fault in a `.map` file, worded for the person who has to mend it. Lines count from 1. */
export class MapError extends Error {
  override readonly name = "MapError";

  constructor(line: number, cause: string) {
    super(`line ${line}: ${cause}`);
  }
}
