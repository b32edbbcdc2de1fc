/** The loops that a moment of flight calls for: the pilot's own machine, the wind, and what flies nearby. */
import { isFixedWing } from "../game/flight/airframe.ts";
import { contactsOf } from "../game/sensors/knowledge.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { lerp, smoothstep } from "../math/scalar.ts";
import { vec3 } from "../math/vector.ts";
import { distanceBetween } from "../math/wrap.ts";
import type { LoopName } from "./clips.ts";
import { dopplerRate, place } from "./distance.ts";
import type { Drone } from "./mixer.ts";

/** Each pair runs from idle to full: of the rotor's load, or for the wind, of the top speed. */
const OWN = {
  rotor: { volume: [0.45, 1], rate: [0.82, 1.25], lagSeconds: 0.25 },
  turbine: { volume: [0.6, 1], rate: [0.92, 1.12], lagSeconds: 0.7 },
  wind: { volume: [0, 1], rate: [0.7, 1.4], lagSeconds: 0.3 },
} as const;
/** A damaged engine's note sags. */
const CRIPPLED_RATE = 0.8;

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

export function dronesOf(world: World): Drone[] {
  const player = playerOf(world);
  const aircraft = [...contactsOf(world, player), ...world.teams.friend]
    .filter((unit) => unit.flight && unit !== player)
    .map((unit) => passing(engineOf(unit), unit, player));
  const missiles = world.shots.filter(({ seeker }) => seeker).map((shot) => passing("motor", shot, player));
  const loudest = [...aircraft, ...missiles].sort((a, b) => b.volume - a.volume).slice(0, MOST_PASSING);
  return [...ownDrones(world, player), ...loudest];
}

function engineOf({ spec }: Unit): keyof typeof PASSING {
  if (isFixedWing(spec.airframe)) return "jet";
  return spec.massKg < HEAVY_FROM_KG ? "lightRotor" : "heavyRotor";
}

function ownDrones({ wind }: World, { flight, wreck, body, crippled }: Unit): Drone[] {
  if (!flight || wreck) return [];
  // Hovering takes a small share of the rotor's strength; the root spreads the light loads out.
  const effort = Math.sqrt(flight.load);
  const airspeed = Math.min(1, vec3.distance(body.velocity, wind) / flight.airframe.topMetresPerSecond);
  return [
    own("rotor", effort),
    own("turbine", effort, crippled.engine ? CRIPPLED_RATE : 1),
    own("wind", airspeed ** 2),
  ];
}

function own(sound: keyof typeof OWN, share: number, sag = 1): Drone {
  const { volume, rate, lagSeconds } = OWN[sound];
  return {
    sound,
    pan: 0,
    lagSeconds,
    volume: lerp(volume[0], volume[1], share),
    rate: lerp(rate[0], rate[1], share) * sag,
  };
}

function passing(
  sound: keyof typeof PASSING,
  { id, body, team }: Pick<Unit, "id" | "body" | "team">,
  listener: Unit,
): Drone {
  const { halfVolumeMetres, silentMetres } = PASSING[sound];
  const { volume, pan } = place(body.position, listener, halfVolumeMetres);
  const nearness = smoothstep(
    silentMetres,
    halfVolumeMetres,
    distanceBetween(listener.body.position, body.position),
  );
  return {
    sound,
    sourceId: id,
    volume: volume * nearness * (team === listener.team ? FRIEND_VOLUME : 1),
    pan,
    rate: dopplerRate(body, listener),
    lagSeconds: PASSING_LAG_SECONDS,
  };
}
