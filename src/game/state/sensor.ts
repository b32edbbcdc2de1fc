/** What a unit knows of its enemy. */
import type { Vec3 } from "../../math/vector.ts";

export type Intent = "unaware" | "searching" | "locking" | "firing";

export interface Sensor {
  intent: Intent;
  /** The enemy that it sees and has chosen. */
  targetId: number | null;
  /** From 0 to 1. */
  lock: number;
  /** Whom a sentry's lock was built on, which it remembers while that one hides. */
  lockedId: number | null;
  readonly lastSeen: Vec3;
  lastSeenTick: number;
  /** When a sentry last had a complete lock. */
  lockedTick: number;
  /** A missile left while it was off its guard, so it counts as surprised until then. */
  surprisedUntilTick: number;
  /** The pilot picked this target, so it is kept even if another comes nearer. */
  isPicked: boolean;
  /** The radar that it depends on. Without it, it sees half as far and locks half as fast. */
  radarId: number | null;
}

export function createSensor(): Sensor {
  return {
    intent: "unaware",
    targetId: null,
    lock: 0,
    lockedId: null,
    lastSeen: [0, 0, 0],
    lastSeenTick: -Infinity,
    lockedTick: -Infinity,
    surprisedUntilTick: 0,
    isPicked: false,
    radarId: null,
  };
}
