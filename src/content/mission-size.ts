/** What a mission may hold, and the game will fly, but not quite as it is written or not at full speed. */
import { MOST_PAVED_METRES, pavedLegs } from "../game/missions/scripted/roads.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { CELL_METRES, cellOf, slot } from "../physics/grid.ts";
import type { Fault } from "./json-file.ts";

/** Everything in a cell of the collision grid is tested against everything else there. */
const MOST_IN_A_CELL = 25;

/** At most one of each kind. */
export function sizeWarnings(file: MissionFile): Fault[] {
  return [...unpavedRoad(file), ...heap("units", file.units), ...heap("scenery", file.scenery)];
}

function unpavedRoad(file: MissionFile): Fault[] {
  const { firstUnpaved } = pavedLegs(file);
  const cause = `begins a leg that is past the limit of ${MOST_PAVED_METRES / 1000} km of road, so the paving ends here`;
  return firstUnpaved ? [{ path: ["routes", firstUnpaved.route, "points", firstUnpaved.point], cause }] : [];
}

/** Reserves may enter at one place in turn. */
function heap(list: string, entries: readonly (Site & { readonly reserve?: boolean })[]): Fault[] {
  const counts = new Map<number, number>();
  const index = entries.findIndex(({ x, z, reserve }) => {
    const cell = slot(cellOf(x), cellOf(z));
    const count = (counts.get(cell) ?? 0) + Number(!reserve);
    counts.set(cell, count);
    return count > MOST_IN_A_CELL;
  });
  const cause = `is one of more than ${MOST_IN_A_CELL} in a square of ${CELL_METRES} m, which may slow the game: spread them out`;
  return index < 0 ? [] : [{ path: [list, index], cause }];
}
