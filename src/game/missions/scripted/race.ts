/** The gates of a race: where they hang, and which of them each seat has passed. */
import type { ReadonlyVec3 } from "../../../math/vector.ts";
import { distanceBetween } from "../../../math/wrap.ts";
import { type Relief, surfaceHeight } from "../../../terrain/terrain.ts";
import type { GateEntry, MissionFile } from "../../spec/mission-format.ts";
import { seatIndexOf } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import type { Unit } from "../../state/unit.ts";
import { headingBetween } from "../shared/sites.ts";
import type { Script } from "./script.ts";

export function isRace({ objectives }: MissionFile): boolean {
  return objectives.some(({ type }) => type === "race");
}

export function gateCentre(relief: Relief, { x, z, heightMetres }: GateEntry): ReadonlyVec3 {
  return [x, surfaceHeight(relief, x, z) + heightMetres, z];
}

/** A gate faces along the line from the one before it to the one after. */
export function gateHeading(start: Site, gates: readonly GateEntry[], index: number): number {
  const from = gates[index - 1] ?? start;
  const to = gates[index + 1] ?? gates[index];
  return headingBetween(from, to);
}

/** How many gates of the current objective this helicopter has behind it. */
export function gatesPassed({ world, state }: Script, { id }: Unit): number {
  return state.objective.gates[seatIndexOf(world, id)];
}

/** A gate counts from any side: what matters is to come within its radius of its middle. */
export function passGates(script: Script, gates: readonly GateEntry[], helicopters: readonly Unit[]): void {
  const { world, state } = script;
  for (const { id, body } of helicopters) {
    const seat = seatIndexOf(world, id);
    const gate = gates[state.objective.gates[seat]];
    if (!gate || distanceBetween(body.position, gateCentre(world.relief, gate)) > gate.radiusMetres) continue;
    state.objective.gates[seat]++;
    world.events.push({ type: "gatePassed", unitId: id, count: state.splits[seat].push(world.tick) });
  }
}
