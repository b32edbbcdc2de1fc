/** Which sound each event makes, how loud, and from which side. */

import type { GameEvent } from "../../game/state/events.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { lerp } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { EffectName } from "../clips/clips.ts";
import { type Cue, RANK } from "../playback/mixer.ts";
import { spatialise } from "./spatial.ts";

const HALF_VOLUME_METRES = { report: 200, windUp: 300, blast: 380 } as const;
/** Each target painted, and each gate passed, sounds one step higher on a pentatonic scale. */
const PAINT_RATES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2] as const;
/** A scrape grows louder with its speed, and from this one up is a crash. */
const SCRAPE = { crashMetresPerSecond: 35, leastVolume: 0.4 } as const;
/** Played slowly, an explosion sounds larger. */
const LAST_EXPLOSION_RATE = 0.55;
const HEAVY_BLAST_METRES = 30;
/** Damage below this comes on every step of a scrape, so it makes no sound. */
const LEAST_HEARD_DAMAGE = 1;
/** Repeated sounds vary in pitch by this much, or a burst would buzz. */
const PITCH_VARIETY = 0.12;

type ByEvent<Value> = Readonly<Partial<Record<GameEvent["type"], Value>>>;

/** Heard only by the pilot that they happen to. */
// biome-ignore format: a table
const OWN_EVENTS: ByEvent<readonly [EffectName, rank: number]> = {
  targeted: ["target", RANK.own], hooked: ["hook", RANK.own], supplied: ["supplied", RANK.news],
  locked: ["lock", RANK.warning], crippled: ["failure", RANK.warning], missileLost: ["evaded", RANK.warning],
  boosted: ["kick", RANK.own], salvo: ["salvo", RANK.own], underpassed: ["underpass", RANK.own],
  overheated: ["overheat", RANK.news], parried: ["parry", RANK.news], upgraded: ["done", RANK.news],
};
// biome-ignore format: a table
const UPGRADE_SOUNDS: Readonly<Partial<Record<UpgradeKind, EffectName>>> = {
  smokeScreen: "chaff", decoyDrone: "flare", ram: "crash", wreckingBall: "crash", afterburner: "charged", shockwave: "shell",
  riposte: "airToAir", arcRounds: "deflected", clusterSalvo: "bomblet", bombBay: "bomb", salvage: "hook",
};
/** Heard by everyone. */
// biome-ignore format: a table
const NEWS: ByEvent<EffectName> = {
  waveBegan: "wave", waveCleared: "done", objectiveMet: "done", secured: "supplied",
  radioed: "radioOn", briefed: "radioOn", wingmanSent: "radioOn",
  joined: "radioOn", downed: "failure", pinged: "lock", rescued: "done",
};

/** A sound with no panning or change of pitch. */
export function centred(sound: EffectName, rank: number = RANK.news): Cue {
  return { sound, rank, volume: 1, pan: 0, rate: 1 };
}

export function cueFor(event: GameEvent, listener: Unit): Cue | null {
  const own = (sound: EffectName): Cue => varied(centred(sound, RANK.own));
  const from = (position: ReadonlyVec3, sound: EffectName, metres: number = HALF_VOLUME_METRES.blast): Cue =>
    varied({ ...centred(sound, RANK.world), ...spatialise(position, listener, metres) });
  const isOwn = "unitId" in event && event.unitId === listener.id;

  switch (event.type) {
    case "fired":
    case "decoyed": {
      const sound = event.type === "fired" ? event.weapon : event.decoy;
      return isOwn ? own(sound) : from(event.position, sound, HALF_VOLUME_METRES.report);
    }
    case "hit":
      if (isOwn) return event.damage >= LEAST_HEARD_DAMAGE ? own("hurt") : null;
      return event.byId === listener.id ? own(event.isDeflected ? "deflected" : "strike") : null;
    case "woundUp":
      return { ...from(event.position, "windUp", HALF_VOLUME_METRES.windUp), rank: RANK.own };
    case "painted":
      return isOwn
        ? { ...centred("paint"), rate: PAINT_RATES[Math.min(event.count, PAINT_RATES.length) - 1] }
        : null;
    case "gatePassed":
      return isOwn
        ? { ...centred("charged"), rate: PAINT_RATES[(event.count - 1) % PAINT_RATES.length] }
        : null;
    case "brushed":
      return isOwn
        ? { ...own("leaves"), pan: spatialise(event.position, listener, HALF_VOLUME_METRES.report).pan }
        : null;
    case "scraped": {
      const share = event.metresPerSecond / SCRAPE.crashMetresPerSecond;
      if (!isOwn) return null;
      return share >= 1 ? own("crash") : { ...own("scrape"), volume: lerp(SCRAPE.leastVolume, 1, share) };
    }
    case "destroyed":
      return { ...from(event.position, "explosion"), rank: RANK.own };
    case "staged":
      return centred("downfall");
    case "blownUp":
      return { ...centred("explosion"), rate: LAST_EXPLOSION_RATE };
    case "exploded":
      return from(event.position, event.radiusMetres >= HEAVY_BLAST_METRES ? "explosion" : "burst");
    case "crashed":
      return from(event.position, event.surface === "water" ? "splash" : "crash");
    case "upgradeUsed": {
      const sound = UPGRADE_SOUNDS[event.upgrade];
      return isOwn && sound ? own(sound) : null;
    }
    default: {
      const news = NEWS[event.type];
      const ownEvent = isOwn && OWN_EVENTS[event.type];
      if (news) return centred(news);
      return ownEvent ? centred(...ownEvent) : null;
    }
  }
}

function varied(cue: Cue): Cue {
  return { ...cue, rate: 1 + (Math.random() - 0.5) * PITCH_VARIETY };
}
