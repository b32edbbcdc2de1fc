/** The ways that enemies are set down: as a flight, a column, a missile site or a base. */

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
  /** Vehicles stand close to `near`, and look for no road. */
  readonly isParked?: boolean;
}

export interface Group {
  readonly kinds: readonly UnitKind[];
  /** Returns whether it found room. */
  place(world: World, order: Order): boolean;
}

/** A kind, and its place in metres to the right of the centre and ahead of it. */
type Layout = readonly (readonly [UnitKind, number, number])[];

// biome-ignore format: a plan
const BASE: Layout = [["fuel-tank", -38, -22], ["fuel-tank", -40, 6], ["fuel-tank", -20, 28], ["hangar", 14, -8], ["watchtower", 16, 40], ["flak", 52, 12]];
// biome-ignore format: a plan
const MISSILE_SITE: Layout = [["launcher", -17, 0], ["radar", 19, 0]];
const YARD_METRES = { base: 58, missileSite: 28 } as const;
const ROAD = { laneMetres: 7, discMetres: 13, discsPerLeg: 4, legsApart: 2 } as const;
const SEA_LANE_METRES = 11;
const APART_METRES = 32;

/** Aircraft fly abreast. Vehicles and boats travel in a column or, where there is no way to drive, stand together. */
export function together(kinds: readonly UnitKind[]): Group {
  const { role } = UNITS[kinds[0]];
  return {
    kinds,
    place: (world, order) =>
      (role !== "aircraft" && !order.isParked && travel(world, order, kinds)) ||
      (role !== "boat" && stand(world, order, kinds)),
  };
}

function stand(world: World, { near, heading, skill }: Order, kinds: readonly UnitKind[]): boolean {
  const placed = kinds.filter((kind, index) => {
    const beside = siteAt(
      near,
      heading + Math.PI / 2,
      (index % 2 ? -1 : 1) * (1 + (index >> 1)) * APART_METRES,
    );
    const site = UNITS[kind].airframe ? beside : findYard(world, beside, UNITS[kind].radiusMetres);
    return site && spawn(world, { kind, team: "foe", ...site, heading, skill });
  });
  return placed.length > 0;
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

function travel(world: World, { near, skill }: Order, kinds: readonly UnitKind[]): boolean {
  const isBoat = UNITS[kinds[0]].role === "boat";
  const route = findRoute(world, near, isBoat, isBoat ? SEA_LANE_METRES : ROAD.laneMetres);
  if (!route) return false;
  for (const [rank, kind] of kinds.entries()) {
    const index = rank * ROAD.legsApart;
    const [site, next] = route.slice(index);
    const heading = headingOf([next.x - site.x, 0, next.z - site.z]);
    const { plan } = spawn(world, { kind, team: "foe", ...site, heading, skill });
    Object.assign(plan, { route, waypoint: index + 1 });
  }
  if (!isBoat) pave(world, route);
  return true;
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

export const base: Group = {
  kinds: BASE.map(([kind]) => kind),
  place: (world, order) => build(world, order, BASE, YARD_METRES.base).length > 0,
};

export const missileSite: Group = {
  kinds: MISSILE_SITE.map(([kind]) => kind),
  place(world, order) {
    const [launcher, radar] = build(world, order, MISSILE_SITE, YARD_METRES.missileSite);
    if (launcher) launcher.sensor.radarId = radar.id;
    return launcher !== undefined;
  },
};
