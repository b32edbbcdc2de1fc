/** Which sound each event makes, how loud, and from which side. */
import type { SoundName } from "../../assets/sounds.ts";
import type { GameEvent } from "../game/events.ts";
import type { Unit } from "../game/unit.ts";
import { headingOf } from "../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { offsetBetween } from "../math/wrap.ts";

export interface Cue {
  readonly sound: SoundName;
  readonly volume: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
}

/** A sound this far away is half as loud. */
const HALF_VOLUME_METRES = 260;
const WIDEST_PAN = 0.8;

export function cueFor(event: GameEvent, listener: Unit): Cue | null {
  const own = (sound: SoundName): Cue => ({ sound, volume: 1, pan: 0 });
  switch (event.type) {
    case "fired":
      return event.unitId === listener.id ? own(event.weapon) : heard(event.weapon, event.position, listener);
    case "hit":
      if (event.unitId === listener.id) return own("hurt");
      return event.byId === listener.id ? own("strike") : null;
    case "destroyed":
      return heard("explosion", event.position, listener);
    case "crashed":
      return heard(event.surface === "water" ? "splash" : "shell", event.position, listener);
    case "locked":
      return event.unitId === listener.id ? own("lock") : null;
    case "waveBegan":
    case "waveCleared":
      return own(event.type);
    default:
      return null;
  }
}

function heard(sound: SoundName, position: ReadonlyVec3, listener: Unit): Cue {
  const offset: Vec3 = offsetBetween([0, 0, 0], listener.body.position, position);
  const metres = vec3.length(offset);
  const pan = metres === 0 ? 0 : Math.sin(headingOf(offset) - listener.attitude.heading) * WIDEST_PAN;
  return { sound, volume: HALF_VOLUME_METRES / (HALF_VOLUME_METRES + metres), pan };
}
