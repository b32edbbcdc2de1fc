/** Trees in a low helicopter's way. It rides over a dense wood, and brushes through lone trees and tall crowns. */
import { vec3 } from "../../math/vector.ts";
import { forEachTreeNear, plotAt } from "../../terrain/woods.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { Unit } from "../state/unit.ts";
import { heightAboveSurface, tickAfter, type World } from "../state/world.ts";

/** A plot with this many trees on and around it is part of a wood, whose canopy counts as ground. */
const CANOPY = { trees: 2, metres: 8 } as const;
const BRUSH = {
  reachMetres: 5,
  /** The skids pass through this much of a crown unhindered. */
  crownMetres: 1.5,
  leastMetresPerSecond: 15,
  speedKept: 0.72,
  slowedSeconds: 0.45,
} as const;

export function canopyMetres({ woods }: World, x: number, z: number): number {
  return woods.density[plotAt(x, z)] >= CANOPY.trees ? CANOPY.metres : 0;
}

/** Its middle's height above the ground, the water or a wood's canopy. */
export function heightAboveCanopy(world: World, unit: Unit): number {
  const { position } = unit.body;
  return heightAboveSurface(world, unit) - canopyMetres(world, position[0], position[2]);
}

export function brushTrees(world: World, { id, body }: Unit, aircraft: Aircraft): void {
  const { position, velocity } = body;
  if (world.tick < aircraft.slowedUntilTick || vec3.length(velocity) < BRUSH.leastMetresPerSecond) return;
  const skidsMetres = position[1] - body.halfHeightMetres;
  forEachTreeNear(world.woods, position[0], position[2], BRUSH.reachMetres, ({ plant, topMetres }) => {
    if (skidsMetres > topMetres - BRUSH.crownMetres || world.felled.has(plotAt(plant.x, plant.z))) return;
    vec3.scale(velocity, velocity, BRUSH.speedKept);
    aircraft.slowedUntilTick = tickAfter(world, BRUSH.slowedSeconds);
    world.events.push({
      type: "brushed",
      unitId: id,
      position: [plant.x, position[1], plant.z],
      model: plant.model,
    });
  });
}
