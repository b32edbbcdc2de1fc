/** The ways that enemies are set down: as a flight, a column, a missile site or a base. */

import { headingOf } from "../../../math/angle.ts";
import { lerp } from "../../../math/scalar.ts";
import { addPaving } from "../../state/ground-changes.ts";
import type { Group } from "../../state/mission.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { UNITS, type UnitKind } from "../../tables/unit-table.ts";
import { findRoute, findYard, siteAt } from "../shared/sites.ts";

interface Order {
  readonly near: Site;
  readonly heading: number;
  readonly skill: number;
  /** Vehicles stand close to `near`, and look for no road. */
  readonly isParked?: boolean;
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

export const BASE_GROUP: Group = { layout: "base", kinds: BASE.map(([kind]) => kind) };
export const MISSILE_SITE_GROUP: Group = { layout: "missileSite", kinds: MISSILE_SITE.map(([kind]) => kind) };

export function column(kinds: readonly UnitKind[]): Group {
  return { layout: "column", kinds };
}

/**
 * Returns whether it found room. In a column, aircraft fly abreast; vehicles and boats travel one behind another or,
 * where there is no way to drive, stand together.
 */
export function placeGroup(world: World, { layout, kinds }: Group, order: Order): boolean {
  switch (layout) {
    case "column": {
      const { role } = UNITS[kinds[0]];
      const canTravel = role !== "aircraft" && !order.isParked;
      return (canTravel && travel(world, order, kinds)) || (role !== "boat" && stand(world, order, kinds));
    }
    case "base":
      return build(world, order, BASE, YARD_METRES.base).length > 0;
    case "missileSite": {
      const [launcher, radar] = build(world, order, MISSILE_SITE, YARD_METRES.missileSite);
      if (launcher) launcher.sensor.radarId = radar.id;
      return launcher !== undefined;
    }
  }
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
  addPaving(world, { ...centre, radiusMetres: radiusMetres + ROAD.discMetres });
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
      addPaving(world, {
        ...mix(middle[leg - 1], middle[leg], disc / ROAD.discsPerLeg),
        radiusMetres: ROAD.discMetres,
      });
    }
  }
}
