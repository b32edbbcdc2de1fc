/** Snapshots of a flight at even intervals, for a replay to seek from. When there are too many, every other one is dropped. */
import type { WorldSnapshot } from "../game/snapshot.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";

const FIRST_INTERVAL_SECONDS = 4;
/** Enough for an hour at one keyframe in eight seconds. */
const MOST_KEYFRAMES = 480;

export class Keyframes {
  private snapshots: WorldSnapshot[];
  private intervalTicks = FIRST_INTERVAL_SECONDS * STEPS_PER_SECOND;

  constructor(first: WorldSnapshot) {
    this.snapshots = [first];
  }

  /** Call it with the snapshot of each whole second after the first. */
  offer(snapshot: WorldSnapshot): void {
    if (snapshot.tick % this.intervalTicks !== 0) return;
    this.snapshots.push(snapshot);
    if (this.snapshots.length <= MOST_KEYFRAMES) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.intervalTicks *= 2;
  }

  /** The last one at or before `tick`, or the first. */
  before(tick: number): WorldSnapshot {
    return this.snapshots.findLast((snapshot) => snapshot.tick <= tick) ?? this.snapshots[0];
  }
}
