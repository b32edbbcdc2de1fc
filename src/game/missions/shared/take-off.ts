/** Puts each seat's helicopter into a world. */

import { DEGREE, direction, TAU } from "../../../math/angle.ts";
import { between } from "../../../math/random.ts";
import { vec3 } from "../../../math/vector.ts";
import { horizontalDistance } from "../../../math/wrap.ts";
import { surfaceHeight } from "../../../terrain/terrain.ts";
import type { Condition } from "../../spec/flight-spec.ts";
import type { Rounds } from "../../state/arms.ts";
import { createBuild } from "../../state/build.ts";
import { addEarthwork, addPaving } from "../../state/ground-changes.ts";
import { createSeat } from "../../state/seat.ts";
import { leadHelicopter, leadSeat } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { PLAYER_WEAPONS } from "../../tables/unit-table.ts";
import { findStart, findYardFarOrNear, siteAt } from "./sites.ts";

const BREEZE_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const FLYING_START_METRES_PER_SECOND = 45;
/** Each seat starts behind the one before, and a little to its right. */
const ECHELON = { bearing: 160 * DEGREE, metres: 40 } as const;
const PAD = { yardMetres: 22, flatMetres: 28, pavedMetres: 33 } as const;
/** A seat that joins later comes in on the lowest ground of these, from where it can see the leader. */
const JOINING = {
  bearings: [155, -155, 170, -170, 120, -120, 180].map((degrees) => degrees * DEGREE),
  metres: 45,
  /** It takes the next place only if that is this much lower. */
  lowerMetres: 6,
} as const;

export function takeOff(
  world: World,
  start: Site & { readonly heading: number },
  metresPerSecond: number,
  rounds?: Rounds,
): void {
  const { heading } = start;
  for (const [rank, { helicopter, upgrades = [], condition }] of world.spec.seats.entries()) {
    const site = siteAt(start, heading + ECHELON.bearing, rank * ECHELON.metres);
    const build = helicopter === "player" && upgrades.length === 0 ? null : createBuild(helicopter, upgrades);
    const unit = spawn(world, { kind: "player", team: "friend", ...site, heading, rounds, build });
    const { id, body } = unit;
    if (condition) applyCondition(unit, condition);
    vec3.scale(body.velocity, direction(body.velocity, heading, 0), metresPerSecond);
    world.seats.push(createSeat(id));
  }
}

/** No helicopter takes off as a wreck. */
function applyCondition(unit: Unit, { hull, rounds }: Condition): void {
  unit.health = Math.max(1, unit.spec.health * hull);
  for (const [index, slot] of (unit.arms?.slots ?? []).entries())
    slot.rounds = slot.most * (rounds[PLAYER_WEAPONS[index]] ?? 1);
}

/** Gives a world on any terrain a breeze, a good first view and a pad, all found from the seed. */
export function takeOffAnywhere(world: World): void {
  const { random, wind } = world;
  direction(wind, between(random, 0, TAU), 0);
  vec3.scale(wind, wind, between(random, BREEZE_METRES_PER_SECOND.least, BREEZE_METRES_PER_SECOND.most));
  const start = findStart(world);
  takeOff(world, start, FLYING_START_METRES_PER_SECOND);
  layPad(world, start);
}

function layPad(world: World, start: Site): void {
  const site = findYardFarOrNear(world, start, PAD.yardMetres);
  if (!site) return;
  addEarthwork(world, { type: "flat", ...site, radiusMetres: PAD.flatMetres });
  spawn(world, { kind: "pad", team: "neutral", ...site });
  addPaving(world, { ...site, radiusMetres: PAD.pavedMetres });
}

/** Adds a seat to a flight under way, on the leader's wing and at its speed. */
export function joinOnWing(world: World): void {
  const leader = leadHelicopter(world);
  const { heading } = leader.attitude;
  const costOf = ({ x, z }: Site): number =>
    world.solids.at(x, z).length > 0 || world.teams.friend.some((unit) => isAt(unit, x, z))
      ? Infinity
      : surfaceHeight(world.relief, x, z);
  const site = JOINING.bearings
    .map((bearing) => siteAt(siteOf(leader), heading + bearing, JOINING.metres))
    .reduce((best, next) => (costOf(next) < costOf(best) - JOINING.lowerMetres ? next : best));
  const { id, body } = spawnLike(world, leader, site, heading);
  vec3.copy(body.velocity, leader.body.velocity);
  world.seats.push({ ...createSeat(id), arrowMetres: leadSeat(world).arrowMetres });
  world.events.push({ type: "joined", unitId: id });
}

function isAt({ body: { position, radiusMetres } }: Unit, x: number, z: number): boolean {
  return horizontalDistance(position[0], position[2], x, z) < 2 * radiusMetres;
}

/** A whole helicopter of the same build, with the flight's full load. */
export function spawnLike(world: World, { build }: Unit, site: Site, heading: number): Unit {
  const { mode } = world.spec;
  return spawn(world, {
    kind: "player",
    team: "friend",
    ...site,
    heading,
    rounds: mode.type === "mission" ? mode.file.loadout : undefined,
    build: build && createBuild(build.helicopter, build.upgrades),
  });
}
