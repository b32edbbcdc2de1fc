/** Where a commander would build each type of place. Every cell has some merit, so any terrain has room for all. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import { TAU } from "../../math/angle.ts";
import { distance, least, nearestTo, type Path } from "../ground/geometry.ts";
import { flood } from "../ground/paths.ts";
import { cellAt, Ground, type Survey } from "../ground/survey.ts";
import type { PlaceType } from "../state/place-table.ts";
import { BLUEPRINTS } from "./blueprints.ts";

/** Merit is counted in metres of earth that need not be moved. These are what else is worth a metre. */
const PENALTY = { wet: 220, blocked: 400, cliff: 40 } as const;
const SUMMIT = { mostMetres: 90, radar: 1.2, jammer: 0.6, battery: 0.4 } as const;
const VALLEY = { mostMetres: 40, share: 0.6 } as const;
const OVERLOOK = { metres: 190, perMetre: 0.25 } as const;
const NEIGHBOURLY = { metres: 400, perMetre: 0.06 } as const;
const BERTH = { metres: [100, 150, 210], leastCells: 500 } as const;
const PASS = { sideMetres: 140, marginShare: 0.3 } as const;
const BEARINGS = Array.from({ length: 8 }, (_, index) => (index * TAU) / 8);

/** `pass` is what a battery is to overlook. It is -Infinity only for a harbour that would have no water. */
export function meritOf(survey: Survey, type: PlaceType, site: Site, pass: Site | undefined): number {
  const prominence = survey.prominence[cellAt(survey, site)];
  const summit = Math.min(prominence, SUMMIT.mostMetres);
  const valley = VALLEY.share * Math.min(-prominence, VALLEY.mostMetres);
  // Half of a harbour's circle is meant to be water.
  const flatness = -labour(survey, site, BLUEPRINTS[type].radiusMetres / (type === "harbour" ? 2 : 1));
  switch (type) {
    case "radar":
    case "jammer":
      return flatness + SUMMIT[type] * summit;
    case "battery":
      return (
        flatness +
        SUMMIT.battery * summit -
        OVERLOOK.perMetre * Math.abs(distance(site, pass ?? site) - OVERLOOK.metres)
      );
    case "depot":
    case "home":
      return flatness + valley;
    case "village": {
      const neighbour = nearestTo(site, survey.buildings);
      return (
        flatness +
        valley -
        NEIGHBOURLY.perMetre * Math.min(NEIGHBOURLY.metres, neighbour ? distance(site, neighbour) : 0)
      );
    }
    case "harbour":
      return seaward(survey, site) === undefined ? -Infinity : flatness;
    default:
      return flatness;
  }
}

/** The heading from a shore to open water, if there is any. */
export function seaward(survey: Survey, site: Site): number | undefined {
  const isDeep = (cell: number): boolean => survey.ground[cell] === Ground.deep;
  if (survey.ground[cellAt(survey, site)] >= Ground.shore) return undefined;
  return BEARINGS.find((heading) => {
    const cells = BERTH.metres.map((metres) => cellAt(survey, siteAt(site, heading, metres)));
    return cells.every(isDeep) && flood(cells[0], isDeep, BERTH.leastCells).size >= BERTH.leastCells;
  });
}

/** The point in the middle stretch of a way at which the ground stands highest on both sides. */
export function passOn(survey: Survey, way: Path): Site {
  const heightAt = (site: Site): number => survey.heights[cellAt(survey, site)];
  const depth = (site: Site): number => {
    const sides = BEARINGS.map((heading) => heightAt(siteAt(site, heading, PASS.sideMetres)));
    const half = sides.length / 2;
    return Math.max(...sides.slice(half).map((side, index) => Math.min(side, sides[index]))) - heightAt(site);
  };
  const margin = Math.floor(way.length * PASS.marginShare);
  return least(way.slice(margin, way.length - margin), (site) => -depth(site)) ?? way[0];
}

/** The work of making a level, dry yard of this radius. */
function labour(survey: Survey, centre: Site, radiusMetres: number): number {
  const ring = (metres: number): Site[] => BEARINGS.map((heading) => siteAt(centre, heading, metres));
  const cells = [centre, ...ring(radiusMetres / 2), ...ring(radiusMetres)].map((site) =>
    cellAt(survey, site),
  );
  const heights = cells.map((cell) => survey.heights[cell]);
  const penalty = (cell: number): number =>
    (survey.ground[cell] >= Ground.shore ? PENALTY.wet : 0) +
    (survey.ground[cell] === Ground.cliff ? PENALTY.cliff : 0);
  return (
    Math.max(...heights) -
    Math.min(...heights) +
    cells.reduce((sum, cell) => sum + penalty(cell), 0) / cells.length +
    (cells.some((cell) => survey.blocked[cell]) ? PENALTY.blocked : 0)
  );
}
