/** The flying between a sortie's fights: the way along the low ground, and what is met on it. */

import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import type { UnitKind } from "../../game/tables/unit-table.ts";
import { TAU } from "../../math/angle.ts";
import { between, pick } from "../../math/random.ts";
import {
  beyond,
  distance,
  least,
  lengthOf,
  pointAlong,
  rounded,
  straighten,
  upTo,
} from "../ground/geometry.ts";
import { findFlightPath } from "../ground/paths.ts";
import { cellAt, cellsWithin, Ground, middleOf, SIDE, siteOfCell } from "../ground/survey.ts";
import { footprintMetres } from "../layout/blueprints.ts";
import { type Place, WAR_MAP_METRES } from "../state/operation.ts";
import { type Draft, pointsOf } from "./draft.ts";
import { claimSpot, findSpot, squad } from "./forces.ts";

/** The arrows stop leading this far short of a fight, so that the last stretch is the pilot's own. */
const STAND_OFF_METRES = 260;
const WAYPOINTS = { toleranceMetres: 32, longestMetres: 420 } as const;
/** A pilot covers this in about ten seconds. */
const PICKET_GAP_METRES = 700;
const PICKET_ASIDE_METRES = 70;
const PICKET_MOST_DANGER_METRES = 250;
// biome-ignore format: a list
const PICKETS: readonly (readonly UnitKind[])[] = [["truck", "truck"], ["flak"], ["truck", "flak"], ["watchtower", "truck"], ["fuel-tank", "truck"]];
/** Ways and fights keep this far from the enemy's other sites. A way goes through if going round costs `cost` times as much. */
const DANGER = { metres: 520, batteryMetres: 720, friendMetres: 420, cost: 4, weight: 2 } as const;
/** A new fight keeps this far from where the sortie has been. */
const FRESH_METRES = 450;
const CHOICES = { headings: 14, reaches: [0.8, 1, 1.25] } as const;
const CRATE_REACH_METRES = 260;
/** So that sorties do not all set out from one place. */
const BASE_LUCK_METRES = 500;
/** A fight keeps this far inside the map's edge. */
const EDGE_METRES = 250;

/** The low way between two sites, round the enemy's places that are not the target. */
export function flightPath({ war, survey, target }: Draft, from: Site, to: Site): Site[] {
  const danger = new Uint8Array(SIDE * SIDE);
  for (const place of war.places) {
    if (place.holder !== "foe" || place === target) continue;
    for (const cell of cellsWithin(survey, place, reachOf(place))) danger[cell] = DANGER.cost;
  }
  return findFlightPath(survey, from, to, danger);
}

/** Starts the sortie on the way to `target` from a friendly place, at most `metres` from it. Returns that way. */
export function setOut(draft: Draft, target: Site, metres: number): Site[] {
  const bases = draft.war.places.filter((place) => place.holder !== "foe" && place !== draft.place);
  const base =
    least(
      bases,
      (place) => Math.abs(distance(place, target) - metres) + between(draft.random, 0, BASE_LUCK_METRES),
    ) ?? draft.place;
  const whole = flightPath(draft, base, target);
  const way = beyond(whole, Math.max(footprintMetres(base.type), lengthOf(whole) - metres));
  draft.cursor = way[0];
  draft.route.push(rounded(way[0]));
  return way;
}

/** Moves the cursor to a site, with a picket every so often on the way. Returns the waypoints, for an objective's `via`. */
export function flyTo(draft: Draft, site: Site, pickets = PICKETS): [number, number][] {
  const way = flightPath(draft, draft.cursor, site);
  const metres = lengthOf(way);
  const gaps = Math.ceil(metres / PICKET_GAP_METRES);
  for (let gap = 1; gap < gaps && pickets.length > 0; gap++) {
    const post = siteAt(
      pointAlong(way, (gap * metres) / gaps),
      between(draft.random, 0, TAU),
      PICKET_ASIDE_METRES,
    );
    // Under the guns of a site there is enough to think about.
    if (dangerAt(draft, post) < PICKET_MOST_DANGER_METRES)
      squad(draft, pick(draft.random, pickets), post, { group: "pickets" });
  }
  const waypoints = straighten(
    upTo(way, metres - STAND_OFF_METRES),
    WAYPOINTS.toleranceMetres,
    WAYPOINTS.longestMetres,
  ).slice(1);
  const via = metres > 2 * STAND_OFF_METRES ? waypoints : [];
  draft.route.push(...via, rounded(site));
  draft.cursor = site;
  return pointsOf(via);
}

/** A low place about this far from the cursor that is clear of the enemy's sites and of the way flown so far, on firm ground if there is any. */
export function siteNear(draft: Draft, metres: number): Site {
  const { survey, war, cursor, random, route } = draft;
  const first = between(random, 0, TAU);
  const headings = Array.from(
    { length: CHOICES.headings },
    (_, index) => first + (index * TAU) / CHOICES.headings,
  );
  const choices = headings.flatMap((heading) =>
    CHOICES.reaches.map((reach) =>
      siteOfCell(survey, cellAt(survey, siteAt(cursor, heading, reach * metres))),
    ),
  );
  const staleness = (site: Site): number =>
    Math.max(0, ...[...route, ...war.places].map((other) => FRESH_METRES - distance(site, other)));
  const cost = (site: Site): number =>
    Math.abs(distance(site, cursor) - metres) / 2 +
    survey.prominence[cellAt(survey, site)] +
    (findSpot(draft, Ground.firm, site, PICKET_ASIDE_METRES) ? 0 : FRESH_METRES / 2) +
    DANGER.weight * dangerAt(draft, site) +
    staleness(site) / 2;
  return least(choices, cost) ?? cursor;
}

/** How many metres a site lies within the reach of the war's places and the map's edge, all told. The sortie's own target does not count. */
export function dangerAt({ war, target }: Draft, site: Site): number {
  const middle = middleOf(war.corner);
  const outward = Math.max(Math.abs(site.x - middle.x), Math.abs(site.z - middle.z));
  return war.places.reduce(
    (sum, place) => sum + (place === target ? 0 : Math.max(0, reachOf(place) - distance(site, place))),
    Math.max(0, outward + EDGE_METRES - WAR_MAP_METRES / 2),
  );
}

/** The enemy's guns reach far. Nobody lies in wait on a friend's doorstep either. */
function reachOf({ type, holder }: Place): number {
  if (holder !== "foe") return holder === "friend" ? DANGER.friendMetres : 0;
  return type === "battery" ? DANGER.batteryMetres : DANGER.metres;
}

/** Supplies on the ground or the water, as near to a site as they can lie. With a `group` they wait to be sent. Returns whether they had room. */
export function dropCrate(draft: Draft, site: Site, group?: string): boolean {
  const spot = (reach: number): Site | null =>
    claimSpot(draft, Ground.firm, site, reach) ?? claimSpot(draft, Ground.deep, site, reach);
  const found = spot(CRATE_REACH_METRES / 3) ?? spot(CRATE_REACH_METRES);
  if (found) draft.unit("crate", found, group ? { group, reserve: true } : {});
  return found !== null;
}
