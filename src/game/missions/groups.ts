/** The ways that enemies are set down: alone, or as a convoy, a missile site or a base. Each says whether it found room. */

import { headingOf } from "../../math/angle.ts";
import { lerp } from "../../math/scalar.ts";
import { spawn } from "../spawn.ts";
import type { Unit } from "../unit.ts";
import { UNITS, type UnitKind } from "../unit-table.ts";
import type { Site, World } from "../world.ts";
import { findRoute, findYard, siteAt } from "./sites.ts";

interface Order {
  readonly near: Site;
  readonly heading: number;
  readonly skill: number;
}

export type Group = (world: World, order: Order) => boolean;
/** A kind, and its place in metres to the right of the centre and ahead of it. */
type Layout = readonly (readonly [UnitKind, number, number])[];

// biome-ignore format: a plan
const BASE: Layout = [["fuel-tank", -38, -22], ["fuel-tank", -40, 6], ["fuel-tank", -20, 28], ["hangar", 14, -8], ["watchtower", 16, 40], ["flak", 52, 12]];
// biome-ignore format: a plan
const MISSILE_SITE: Layout = [["launcher", -17, 0], ["radar", 19, 0]];
const YARD_METRES = { base: 58, missileSite: 28 } as const;
const ROAD = { laneMetres: 7, discMetres: 13, discsPerLeg: 4 } as const;
const SEA_LANE_METRES = 11;

export function alone(kind: UnitKind): Group {
  if (UNITS[kind].role === "boat") return travelling(kind, 1);
  return (world, { near, heading, skill }) => {
    const site = UNITS[kind].airframe ? near : findYard(world, near, UNITS[kind].radiusMetres);
    if (site) spawn(world, { kind, team: "foe", ...site, heading, skill });
    return site !== null;
  };
}

function build(world: World, { near, heading, skill }: Order, layout: Layout, radiusMetres: number): Unit[] {
  const centre = findYard(world, near, radiusMetres);
  if (!centre) return [];
  world.paving.push({ ...centre, radiusMetres: radiusMetres + ROAD.discMetres });
  return layout.map(([kind, right, ahead]) => {
    const site = siteAt(siteAt(centre, heading, ahead), heading + Math.PI / 2, right);
    return spawn(world, { kind, team: "foe", ...site, heading, skill });
  });
}

function travelling(kind: UnitKind, count: number): Group {
  return (world, { near, skill }) => {
    const isBoat = UNITS[kind].role === "boat";
    const route = findRoute(world, near, isBoat, isBoat ? SEA_LANE_METRES : ROAD.laneMetres);
    if (!route) return false;
    for (let index = 0; index < count; index++) {
      const [site, next] = route.slice(index);
      const heading = headingOf([next.x - site.x, 0, next.z - site.z]);
      Object.assign(spawn(world, { kind, team: "foe", ...site, heading, skill }).plan, {
        route,
        waypoint: index + 1,
      });
    }
    if (!isBoat) pave(world, route);
    return true;
  };
}

/** Lays a road down the middle between a route's two lanes. */
function pave(world: World, route: readonly Site[]): void {
  const mix = (a: Site, b: Site, share: number): Site => ({
    x: lerp(a.x, b.x, share),
    z: lerp(a.z, b.z, share),
  });
  const middle = route
    .slice(0, route.length / 2)
    .map((site, index) => mix(site, route[route.length - 1 - index], 0.5));
  for (let leg = 1; leg < middle.length; leg++) {
    for (let disc = 0; disc <= ROAD.discsPerLeg; disc++) {
      world.paving.push({
        ...mix(middle[leg - 1], middle[leg], disc / ROAD.discsPerLeg),
        radiusMetres: ROAD.discMetres,
      });
    }
  }
}

export const convoy = travelling("truck", 3);

export const base: Group = (world, order) => build(world, order, BASE, YARD_METRES.base).length > 0;

export const missileSite: Group = (world, order) => {
  const [launcher, radar] = build(world, order, MISSILE_SITE, YARD_METRES.missileSite);
  if (launcher) launcher.sensor.radarId = radar.id;
  return launcher !== undefined;
};
