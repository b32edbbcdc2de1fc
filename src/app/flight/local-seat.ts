import type { Seat } from "../../game/state/seat.ts";
import type { World } from "../../game/state/world.ts";

/** The seat that this browser flies and shows. Everything else in the app is handed its seat from here. */
export function localSeat(world: World): Seat {
  return world.seats[0];
}
