/** Puts each seat's helicopter into a new world. */

import { DEGREE, direction, TAU } from "../../../math/angle.ts";
import { between } from "../../../math/random.ts";
import { vec3 } from "../../../math/vector.ts";
import type { Condition } from "../../spec/flight-spec.ts";
import type { Rounds } from "../../state/arms.ts";
import { createBuild } from "../../state/build.ts";
import { addEarthwork, addPaving } from "../../state/ground-changes.ts";
import { createSeat } from "../../state/seat.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { PLAYER_WEAPONS } from "../../tables/unit-table.ts";
import { findStart, findYard, siteAt } from "./sites.ts";

const BREEZE_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const FLYING_START_METRES_PER_SECOND = 45;
/** Each seat starts behind the one before, and a little to its right. */
const ECHELON = { bearing: 160 * DEGREE, metres: 40 } as const;
const PAD = { yardMetres: 22, horizontalMetres: 28, pavedMetres: 33 } as const;
/** Where the start has no room for the pad, it is looked for about places on a spiral out from there. */
const PAD_SEARCH = { tries: 40, spacingMetres: 220, turnPerTry: 2 } as const;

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
    if (condition) wear(unit, condition);
    vec3.scale(body.velocity, direction(body.velocity, heading, 0), metresPerSecond);
    world.seats.push(createSeat(id));
  }
}

/** No helicopter takes off as a wreck. */
function wear(unit: Unit, { hull, rounds }: Condition): void {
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
  for (let count = 0; count < PAD_SEARCH.tries; count++) {
    const near = siteAt(start, count * PAD_SEARCH.turnPerTry, Math.sqrt(count) * PAD_SEARCH.spacingMetres);
    const site = findYard(world, near, PAD.yardMetres);
    if (!site) continue;
    addEarthwork(world, { type: "flat", ...site, radiusMetres: PAD.horizontalMetres });
    spawn(world, { kind: "pad", team: "neutral", ...site });
    addPaving(world, { ...site, radiusMetres: PAD.pavedMetres });
    return;
  }
}
