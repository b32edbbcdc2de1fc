/** Which sound each event makes, how loud, and from which side. */
import type { SoundName } from "../../assets/sounds.ts";
import type { GameEvent } from "../game/events.ts";
import { incomingMissile, secondsToImpact } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import type { WeaponKind } from "../game/weapons/weapon-table.ts";
import { STEPS_PER_SECOND, type World } from "../game/world.ts";
import { headingOf } from "../math/angle.ts";
import { clamp } from "../math/scalar.ts";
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
const HEAVY_BLAST_METRES = 30;
/** The missile warning sounds this many times before the impact, so it quickens, but no faster or slower than these. */
const WARNING = { beeps: 8, leastTicks: 7, mostTicks: 30 } as const;

// biome-ignore format: a table
const VOICES: Readonly<Record<WeaponKind, SoundName>> = {
  cannon: "cannon", autocannon: "autocannon", jetGun: "autocannon", flak: "autocannon", shell: "shell", artillery: "chime",
  rockets: "launch", antiArmour: "launch", airToAir: "launch", radarMissile: "launch", heatSeeker: "launch",
};
// biome-ignore format: a table
const COCKPIT = { targeted: "target", locked: "lock", crippled: "failure", decoyed: "decoy", supplied: "chime", hooked: "strike", missileLost: "chime" } as const;

/** The steps from one beep of the missile warning to the next; Infinity while nothing is coming. */
export function warningTicks(world: World, listener: Unit): number {
  const missile = incomingMissile(world, listener);
  if (!missile) return Infinity;
  return clamp(
    (secondsToImpact(missile, listener) * STEPS_PER_SECOND) / WARNING.beeps,
    WARNING.leastTicks,
    WARNING.mostTicks,
  );
}

export function cueFor(event: GameEvent, listener: Unit): Cue | null {
  const own = (sound: SoundName): Cue => ({ sound, volume: 1, pan: 0 });
  switch (event.type) {
    case "fired":
      return event.unitId === listener.id
        ? own(VOICES[event.weapon])
        : heard(VOICES[event.weapon], event.position, listener);
    case "hit":
      if (event.unitId === listener.id) return event.damage >= 1 ? own("hurt") : null;
      return event.byId === listener.id ? own("strike") : null;
    case "destroyed":
      return heard("explosion", event.position, listener);
    case "exploded":
      return heard(
        event.radiusMetres >= HEAVY_BLAST_METRES ? "explosion" : "shell",
        event.position,
        listener,
      );
    case "crashed":
      return heard(event.surface === "water" ? "splash" : "shell", event.position, listener);
    case "targeted":
    case "locked":
    case "crippled":
    case "decoyed":
    case "supplied":
    case "missileLost":
    case "hooked":
      return event.unitId === listener.id ? own(COCKPIT[event.type]) : null;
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
