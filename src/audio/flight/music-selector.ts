/** Chooses the piece of music and its volume. */
import type { PieceName } from "../../../assets/music/pieces.ts";
import { incomingMissile, isSeen } from "../../game/sensors/threats.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { World } from "../../game/state/world.ts";
import type { Loop } from "../playback/mixer.ts";

/** The music is louder while the player is seen, and is ducked for the missile warning and the final fanfare. */
const MOODS = {
  menus: { volume: 1, lagSeconds: 0.5 },
  hidden: { volume: 0.75, lagSeconds: 1 },
  seen: { volume: 1, lagSeconds: 0.6 },
  warned: { volume: 0.35, lagSeconds: 0.15 },
  over: { volume: 0, lagSeconds: 0.2 },
} as const;

export class MusicSelector {
  private piece: PieceName = "title";

  inMenus(): Loop {
    this.piece = "title";
    return this.loop("menus");
  }

  /** The title theme plays on into a flight until there is an enemy. */
  inFlight(world: World, seat: Seat): Loop {
    if (world.teams.foe.length > 0) this.piece = "combat";
    return this.loop(moodOf(world, seat));
  }

  private loop(mood: keyof typeof MOODS): Loop {
    return { sound: this.piece, pan: 0, rate: 1, ...MOODS[mood] };
  }
}

function moodOf(world: World, seat: Seat): keyof typeof MOODS {
  if (seat.outcome) return "over";
  const player = helicopterOf(world, seat);
  if (incomingMissile(world, player)) return "warned";
  return isSeen(world, player) ? "seen" : "hidden";
}
