/** Finding places on any terrain: somewhere good to start, firm ground to stand on, and a way to drive or sail. */

import { DEGREE, direction, headingOf, TAU } from "../../../math/angle.ts";
import { cos, sin } from "../../../math/portable.ts";
import { between } from "../../../math/random.ts";
import { type Vec3, vec3 } from "../../../math/vector.ts";
import { horizontalDistance, shortest, WORLD_METRES } from "../../../math/wrap.ts";
import { surfaceHit } from "../../../terrain/ray.ts";
import { groundHeight, isWater, type Relief, surfaceHeight } from "../../../terrain/terrain.ts";
import { isDrivable } from "../../movement/drive.ts";
import type { Site } from "../../state/site.ts";
import type { World } from "../../state/world.ts";

const START = {
  tries: 200,
  eyeMetres: 12,
  viewMetres: 600,
  viewPerMetreOfHeight: 4,
  hillMetres: 90,
  wetMetres: 80,
} as const;
const MIDDLE: Site = { x: WORLD_METRES / 2, z: WORLD_METRES / 2 };
/** Each of these points on the way to the middle, in metres short of it, adds `merit` if it can be seen. */
const LANDMARK = {
  nearestMetres: 1000,
  furthestMetres: 1900,
  points: [0, 150, 300, 450, 650],
  aboveMetres: 20,
  merit: 350,
} as const;
/** Where hills make a good first sight: degrees off the nose, and metres. */
// biome-ignore format: a table
const SCENERY = [[-35, 350], [35, 350], [-20, 800], [20, 800], [0, 1400]] as const;
const SEARCH = { tries: 110, spacingMetres: 17, turnPerTry: 2.4 } as const;
const WIDE_SEARCH = { tries: 40, spacingMetres: 220, turnPerTry: 2 } as const;
/** A yard may rise by this share of its radius, and is tested at this many places round its rim. */
const YARD = { unevenness: 0.1, leastUnevenMetres: 1.6, samples: 8 } as const;
const ROUTE = {
  legMetres: 24,
  leastLegs: 12,
  mostLegs: 28,
  turns: [0, 18, -18, 36, -36].map((turn) => turn * DEGREE),
  /** The way is tested at these places: in lanes from its middle, and in legs ahead. */
  lanesAside: [-1.5, 0, 1.5],
  legsAhead: [0.5, 1, 1.8],
} as const;

export function siteAt(from: Site, heading: number, metres: number): Site {
  return { x: from.x + sin(heading) * metres, z: from.z - cos(heading) * metres };
}

/** By the short way round the world. */
export function headingBetween(from: Site, to: Site): number {
  return headingOf([shortest(to.x - from.x), 0, shortest(to.z - from.z)]);
}

/** A low place among hills, and a heading from it with a long view. At a real place, the view is of its middle. */
export function findStart({ relief, random, solids, assets }: World): Site & { heading: number } {
  const hasLandmark = assets.terrain.place !== undefined;
  const view: Vec3 = [0, 0, 0];
  const candidates = Array.from({ length: START.tries }, () => {
    const anywhere = { x: between(random, 0, WORLD_METRES), z: between(random, 0, WORLD_METRES) };
    const heading = between(random, 0, TAU);
    const { x, z } = hasLandmark
      ? siteAt(MIDDLE, heading, -between(random, LANDMARK.nearestMetres, LANDMARK.furthestMetres))
      : anywhere;
    const eye: Vec3 = [x, surfaceHeight(relief, x, z) + START.eyeMetres, z];
    vec3.scale(view, direction(view, heading, 0), START.viewMetres);
    const open = Math.min(1, surfaceHit(relief, eye, view), solids.hit(eye, view, 0)) * START.viewMetres;
    const scenery = SCENERY.reduce((sum, [turn, metres]) => {
      const hill = siteAt({ x, z }, heading + turn * DEGREE, metres);
      return sum + Math.min(START.hillMetres, surfaceHeight(relief, hill.x, hill.z) - eye[1]);
    }, 0);
    const merit =
      open + scenery - eye[1] * START.viewPerMetreOfHeight - (isWater(relief, x, z) ? START.wetMetres : 0);
    const shown = hasLandmark
      ? LANDMARK.points.filter((short) => sees(relief, eye, siteAt(MIDDLE, heading, -short))).length
      : 0;
    return {
      x,
      z,
      heading,
      merit: solids.at(x, z).length > 0 ? -Infinity : merit + shown * LANDMARK.merit,
    };
  });
  const { x, z, heading } = candidates.reduce((a, b) => (b.merit > a.merit ? b : a));
  return { x, z, heading };
}

function sees(relief: Relief, eye: Vec3, { x, z }: Site): boolean {
  const top: Vec3 = [x, surfaceHeight(relief, x, z) + LANDMARK.aboveMetres, z];
  vec3.subtract(top, top, eye);
  return surfaceHit(relief, eye, top) >= 1;
}

/** The first thing that `attempt` finds, on a sunflower spiral out from `near`. */
function search<Found>(near: Site, attempt: (site: Site, heading: number) => Found | null): Found | null {
  for (let count = 0; count < SEARCH.tries; count++) {
    const heading = count * SEARCH.turnPerTry;
    const found = attempt(siteAt(near, heading, SEARCH.spacingMetres * Math.sqrt(count)), heading);
    if (found) return found;
  }
  return null;
}

function isOpen({ relief, solids }: World, isBoat: boolean, { x, z }: Site): boolean {
  return isDrivable(relief, isBoat, x, z) && solids.at(x, z).length === 0;
}

/** A dry, level and empty circle near a place, if there is one. */
export function findYard(world: World, near: Site, radiusMetres: number): Site | null {
  const heightAt = ({ x, z }: Site): number => groundHeight(world.relief, x, z);
  const unevenMetres = Math.max(YARD.leastUnevenMetres, radiusMetres * YARD.unevenness);
  return search(near, (centre) => {
    if (!isOpen(world, false, centre)) return null;
    const rim = Array.from({ length: YARD.samples }, (_, index) =>
      siteAt(centre, (index * TAU) / YARD.samples, radiusMetres),
    );
    const isLevel = rim.every(
      (site) => isOpen(world, false, site) && Math.abs(heightAt(site) - heightAt(centre)) < unevenMetres,
    );
    const isTaken = (): boolean =>
      world.units.some(
        ({ aircraft, body }) =>
          !aircraft &&
          horizontalDistance(centre.x, centre.z, body.position[0], body.position[2]) <
            radiusMetres + body.radiusMetres,
      );
    return isLevel && !isTaken() ? centre : null;
  });
}

/** The same, looking farther and farther out if there is none near. */
export function findYardFarOrNear(world: World, start: Site, radiusMetres: number): Site | null {
  const { tries, spacingMetres, turnPerTry } = WIDE_SEARCH;
  for (let count = 0; count < tries; count++) {
    const site = findYard(
      world,
      siteAt(start, count * turnPerTry, Math.sqrt(count) * spacingMetres),
      radiusMetres,
    );
    if (site) return site;
  }
  return null;
}

/** A loop near a place, out along one lane and back along the other, which are `laneMetres` from its middle. */
export function findRoute(world: World, near: Site, isBoat: boolean, laneMetres: number): Site[] | null {
  const isWide = (site: Site, heading: number): boolean =>
    ROUTE.lanesAside.every((side) =>
      isOpen(world, isBoat, siteAt(site, heading + Math.PI / 2, side * laneMetres)),
    );
  return search(near, (start, firstHeading) => {
    if (!isWide(start, firstHeading)) return null;
    const legs = [{ site: start, heading: firstHeading }];
    for (let last = legs[0]; legs.length < ROUTE.mostLegs; last = legs[legs.length - 1]) {
      const { site, heading } = last;
      const turn = ROUTE.turns.find((by) =>
        ROUTE.legsAhead.every((share) =>
          isWide(siteAt(site, heading + by, share * ROUTE.legMetres), heading + by),
        ),
      );
      if (turn === undefined) break;
      legs.push({ site: siteAt(site, heading + turn, ROUTE.legMetres), heading: heading + turn });
    }
    if (legs.length < ROUTE.leastLegs) return null;
    const lane = (side: number): Site[] =>
      legs.slice(1).map(({ site, heading }) => siteAt(site, heading + Math.PI / 2, side * laneMetres));
    return [...lane(1), ...lane(-1).reverse()];
  });
}
