/** The looping sounds that one seat hears: its own helicopter, the wind, and nearby aircraft and missiles. */

import { contactsOf } from "../../game/sensors/knowledge.ts";
import { incomingMissile } from "../../game/sensors/threats.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { traitsOf, type Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { isFixedWing } from "../../game/tables/unit-spec.ts";
import { hash } from "../../math/random.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import { vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import type { LoopName } from "../clips/clips.ts";
import type { Loop } from "../playback/mixer.ts";
import { dopplerRate, spatialise } from "./spatial.ts";

/** Each pair runs from idle to full: of the rotor's load, the speed, the boost, the skim, the heat or the damage. */
const OWN = {
  rotor: { volume: [0.45, 1], rate: [0.82, 1.25], lagSeconds: 0.25 },
  turbine: { volume: [0.6, 1], rate: [0.92, 1.12], lagSeconds: 0.7 },
  wind: { volume: [0, 1], rate: [0.7, 1.4], lagSeconds: 0.3 },
  boost: { volume: [0, 1], rate: [0.7, 1.1], lagSeconds: 0.15 },
  rush: { volume: [0, 1], rate: [0.8, 1.15], lagSeconds: 0.1 },
  strain: { volume: [0, 1], rate: [0.85, 1.6], lagSeconds: 0.08 },
  rattle: { volume: [0, 1], rate: [0.85, 1.1], lagSeconds: 0.3 },
} as const;
/** A damaged engine is lower in pitch. */
const CRIPPLED_RATE = 0.8;
/** The gun's strain is heard from this heat up. */
const STRAIN_FROM_HEAT = 0.5;
/** The engine starts to sputter at the first share of the hull, and is at its worst at the second. */
const FAILING_HULL = { from: 0.55, worst: 0.15 } as const;
/** At its worst the engine misses this share of its beats, each of so many steps, and slows while it does. */
const SPUTTER = { share: 0.25, steps: 11, rate: 0.7 } as const;
const WALL_PAN = 0.8;
/** While a missile is coming, every loop of the player's own but the rotor and the turbine is ducked to this volume. */
const WARNED_VOLUME = 0.45;

const PASSING = {
  lightRotor: { halfVolumeMetres: 90, silentMetres: 500 },
  heavyRotor: { halfVolumeMetres: 130, silentMetres: 650 },
  jet: { halfVolumeMetres: 220, silentMetres: 1100 },
  motor: { halfVolumeMetres: 90, silentMetres: 500 },
} as const satisfies Partial<Record<LoopName, object>>;
const HEAVY_FROM_KG = 5000;
const PASSING_LAG_SECONDS = 0.08;
/** A wingman is always near, and must not drown what the pilot is listening for. */
const FRIEND_VOLUME = 0.35;
/** The ear cannot follow more than a few. */
const MOST_PASSING = 4;

export function loopsOf(world: World, seat: Seat): Loop[] {
  const player = helicopterOf(world, seat);
  const aircraft = [...contactsOf(world, player), ...world.teams.friend]
    .filter((unit) => unit.aircraft && unit !== player)
    .map((unit) => passing(engineOf(unit), unit, player));
  const missiles = world.shots.filter(({ seeker }) => seeker).map((shot) => passing("motor", shot, player));
  const loudest = [...aircraft, ...missiles].sort((a, b) => b.volume - a.volume).slice(0, MOST_PASSING);
  return [...ownLoops(world, player), ...loudest];
}

function engineOf({ spec }: Unit): keyof typeof PASSING {
  if (isFixedWing(spec.airframe)) return "jet";
  return spec.massKg < HEAVY_FROM_KG ? "lightRotor" : "heavyRotor";
}

function ownLoops(world: World, player: Unit): Loop[] {
  const { aircraft, arms, wreck, body, crippled, health, spec } = player;
  if (!aircraft || wreck) return [];
  // Hovering takes a small share of the rotor's strength; the root spreads the light loads out.
  const effort = Math.sqrt(aircraft.load);
  const airspeed = Math.min(
    1,
    vec3.distance(body.velocity, world.wind) / aircraft.airframe.topMetresPerSecond,
  );
  const failing = smoothstep(FAILING_HULL.from, FAILING_HULL.worst, health / spec.health);
  const sputter = hash(Math.floor(world.tick / SPUTTER.steps)) < failing * SPUTTER.share ? SPUTTER.rate : 1;
  const strain =
    arms && !arms.isOverheated ? Math.max(0, arms.heat - STRAIN_FROM_HEAT) / (1 - STRAIN_FROM_HEAT) : 0;
  const ducking = incomingMissile(world, player) ? WARNED_VOLUME : 1;
  const ducked = [
    own("wind", airspeed ** 2),
    own("boost", Number(aircraft.isBoosting)),
    { ...own("rush", Math.max(aircraft.skim, Math.abs(aircraft.wallHug))), pan: aircraft.wallHug * WALL_PAN },
    own("strain", strain),
    own("rattle", failing),
  ];
  // A quicker helicopter is higher in pitch, and one that is hard to notice is quieter.
  const { speed, visibility } = traitsOf(player);
  const rotor = own("rotor", effort, sputter * speed);
  return [
    { ...rotor, volume: rotor.volume * Math.min(1, visibility) },
    own("turbine", effort, sputter * speed * (crippled.engine ? CRIPPLED_RATE : 1)),
    ...ducked.map((loop) => ({ ...loop, volume: loop.volume * ducking })),
  ];
}

function own(sound: keyof typeof OWN, share: number, rateFactor = 1): Loop {
  const { volume, rate, lagSeconds } = OWN[sound];
  return {
    sound,
    pan: 0,
    lagSeconds,
    volume: lerp(volume[0], volume[1], share),
    rate: lerp(rate[0], rate[1], share) * rateFactor,
  };
}

function passing(
  sound: keyof typeof PASSING,
  { id, body, team }: Pick<Unit, "id" | "body" | "team">,
  listener: Unit,
): Loop {
  const { halfVolumeMetres, silentMetres } = PASSING[sound];
  const { volume, pan } = spatialise(body.position, listener, halfVolumeMetres);
  const fade = smoothstep(
    silentMetres,
    halfVolumeMetres,
    distanceBetween(listener.body.position, body.position),
  );
  return {
    sound,
    sourceId: id,
    volume: volume * fade * (team === listener.team ? FRIEND_VOLUME : 1),
    pan,
    rate: dopplerRate(body, listener),
    lagSeconds: PASSING_LAG_SECONDS,
  };
}
