/** Chooses the music, and how far forward it comes. */
import type { PieceName } from "../../assets/music/pieces.ts";
import { incomingMissile, isSeen } from "../game/sensors/threats.ts";
import { playerOf } from "../game/state/seats.ts";
import type { World } from "../game/state/world.ts";
import type { Drone } from "./mixer.ts";

/** It swells while the pilot is seen, and makes way for the missile warning and for the last fanfare. */
const MOODS = {
  menus: { volume: 1, lagSeconds: 0.5 },
  hidden: { volume: 0.75, lagSeconds: 1 },
  seen: { volume: 1, lagSeconds: 0.6 },
  warned: { volume: 0.35, lagSeconds: 0.15 },
  over: { volume: 0, lagSeconds: 0.2 },
} as const;

export class Conductor {
  private piece: PieceName = "title";

  /** `world` is null in the menus. The theme plays on into a flight until there is an enemy. */
  music(world: World | null): Drone {
    if (!world) this.piece = "title";
    else if (world.teams.foe.length > 0) this.piece = "combat";
    return { sound: this.piece, pan: 0, rate: 1, ...MOODS[moodOf(world)] };
  }
}

function moodOf(world: World | null): keyof typeof MOODS {
  if (!world) return "menus";
  if (world.seats[0].outcome) return "over";
  const player = playerOf(world);
  if (incomingMissile(world, player)) return "warned";
  return isSeen(world, player) ? "seen" : "hidden";
}
