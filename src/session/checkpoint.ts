/** A world as it was at its last whole second. Two runs of one flight are compared by its hash. */
import { hashSnapshot, takeSnapshot, type WorldSnapshot } from "../game/snapshot.ts";
import { STEPS_PER_SECOND, type World } from "../game/state/world.ts";

export interface Checksum {
  readonly tick: number;
  readonly hash: string;
}

export class Checkpoint implements Checksum {
  readonly snapshot: WorldSnapshot;
  private cachedHash: string | null = null;

  static isDue({ tick }: World): boolean {
    return tick % STEPS_PER_SECOND === 0;
  }

  constructor(world: World) {
    this.snapshot = takeSnapshot(world);
  }

  get tick(): number {
    return this.snapshot.tick;
  }

  /** Hashing is slow, so it waits until someone asks. */
  get hash(): string {
    this.cachedHash ??= hashSnapshot(this.snapshot);
    return this.cachedHash;
  }
}
