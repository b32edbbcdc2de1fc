/** Merges overlapping edge arrows into clusters. The most urgent arrow is the cluster's leader, and does not move. */
import type { Body } from "../../physics/body.ts";
import type { HudContext } from "../drawing/context.ts";
import { createMark, type Mark } from "./mark.ts";

/** Something hostile that gets an arrow while it is off the screen: an enemy, or a missile. */
export interface Tracked {
  readonly id: number;
  readonly body: Body;
  readonly mark: Mark;
  /** The leader of its cluster, which may be itself; null while it is in view. */
  leader: Tracked | null;
  formerLeader: Tracked | null;
  /** The size of the cluster that it leads. */
  count: number;
  /** It always has an arrow of its own. */
  staysApart: boolean;
}

export function createTracked({ id, body }: Pick<Tracked, "id" | "body">): Tracked {
  return { id, body, mark: createMark(), leader: null, formerLeader: null, count: 1, staysApart: false };
}

/** Arrows merge at this distance, the width of a small one, and split at a greater one. The hysteresis prevents flicker. */
export const MERGE_PIXELS = 7;
const PART_PIXELS = 10;
/** The room that any other arrow leaves round an enemy's. */
const ROOM_PIXELS = 13;

export function pixelsBetween({ point: a }: Mark, { point: b }: Mark): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Sets `leader` and `count` for everything off the screen. `tracks` must be sorted with the most urgent first. */
export function merge(tracks: readonly Tracked[]): void {
  for (let index = 0; index < tracks.length; index++) {
    const tracked = tracks[index];
    const former = tracked.leader;
    tracked.leader = tracked.mark.isInView ? null : tracked;
    tracked.count = 1;
    tracked.formerLeader = former;
    if (tracked.mark.isInView || tracked.staysApart) continue;
    let least = MERGE_PIXELS;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = tracks[earlier];
      if (other.leader !== other) continue;
      const pixels = pixelsBetween(tracked.mark, other.mark);
      const wereTogether = other === former || other.formerLeader === former;
      if (wereTogether && former !== null && pixels < PART_PIXELS) {
        tracked.leader = other;
        break;
      }
      if (pixels < least) {
        least = pixels;
        tracked.leader = other;
      }
    }
    if (tracked.leader && tracked.leader !== tracked) tracked.leader.count++;
  }
}

export function covers(mark: Mark, other: Mark): boolean {
  return !other.isInView && pixelsBetween(mark, other) < ROOM_PIXELS;
}

export function coversHostile(mark: Mark, threats: readonly Tracked[]): boolean {
  for (const tracked of threats) if (tracked.leader === tracked && covers(mark, tracked.mark)) return true;
  return false;
}

/** Slides an arrow in along its ray until it covers no hostile one. */
export function makeRoom({ surface }: HudContext, mark: Mark, threats: readonly Tracked[]): void {
  const { point, way } = mark;
  let pixelsToCentre = Math.hypot(point.x - surface.width / 2, point.y - surface.height / 2);
  while (pixelsToCentre-- > 1 && coversHostile(mark, threats)) {
    point.x -= way.x;
    point.y -= way.y;
  }
}
