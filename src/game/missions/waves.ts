/** Hunt's waves: what each holds, and where it appears. */
import { DEGREE, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { spawn } from "../unit.ts";
import { UNITS, type UnitKind } from "../unit-table.ts";
import { playerOf, type World } from "../world.ts";
import { findFirmGround, siteAt } from "./sites.ts";

interface Arrival {
  readonly kind: UnitKind;
  /** From the player's nose. */
  readonly bearing: number;
  readonly metres: number;
}

/** Something to shoot at once, then something to turn to, then something that shoots back. */
const FIRST_WAVE: readonly Arrival[] = [
  { kind: "scout", bearing: 4 * DEGREE, metres: 260 },
  { kind: "tank", bearing: 70 * DEGREE, metres: 560 },
  { kind: "gunship", bearing: -120 * DEGREE, metres: 950 },
];

/** Wave n holds `base + perWave × n` of each kind, rounded down. */
const ROSTER: readonly { kind: UnitKind; base: number; perWave: number }[] = [
  { kind: "gunship", base: 0.4, perWave: 0.8 },
  { kind: "tank", base: 1, perWave: 0.5 },
  { kind: "scout", base: 0.7, perWave: 0.35 },
];
const NEAREST_METRES = 520;
const FARTHEST_METRES = 900;
const SKILL_PER_WAVE = 0.14;

function arrivalsOf(world: World, wave: number): readonly Arrival[] {
  if (wave === 1) return FIRST_WAVE;
  const kinds = ROSTER.flatMap(({ kind, base, perWave }) =>
    Array<UnitKind>(Math.floor(base + perWave * wave)).fill(kind),
  );
  // Stepping by the golden angle spreads each kind round the compass, and the whole wave too.
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const first = between(world.random, 0, TAU);
  return kinds.map((kind, index) => ({
    kind,
    bearing: first + index * goldenAngle,
    metres: between(world.random, NEAREST_METRES, FARTHEST_METRES),
  }));
}

export function sendWave(world: World, wave: number): void {
  const { body, attitude } = playerOf(world);
  const centre = { x: body.position[0], z: body.position[2] };
  const skill = Math.min(1, (wave - 1) * SKILL_PER_WAVE);
  const arrivals = arrivalsOf(world, wave);
  for (const { kind, bearing, metres } of arrivals) {
    const wanted = siteAt(centre, attitude.heading + bearing, metres);
    const site = UNITS[kind].airframe ? wanted : findFirmGround(world.relief, wanted);
    const heading = attitude.heading + bearing + Math.PI / 2;
    // Where there is no ground for a vehicle, an aircraft comes instead.
    spawn(world, { kind: site ? kind : "scout", team: "foe", ...(site ?? wanted), heading, skill });
  }
  world.events.push({ type: "waveBegan", wave, enemies: arrivals.length });
}
