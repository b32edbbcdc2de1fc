/** The one way that a flight starts. */

import { startMission, updateGuidance } from "./missions/mission.ts";
import type { Assets, FlightSpec } from "./spec/flight-spec.ts";
import { createEmptyWorld, type World } from "./state/world.ts";

export function createWorld(spec: FlightSpec, assets: Assets): World {
  const world = createEmptyWorld(spec, assets);
  world.mission = startMission(world);
  updateGuidance(world);
  return world;
}
