import { bearing, nearest } from "../../src/game/sensors/sight.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { hasShot } from "../../src/game/weapons/trigger.ts";
import { clamp } from "../../src/math/scalar.ts";
import { playerOf } from "../fixtures.ts";

/** Only turns to the nearest enemy and holds Space, with the stick at `forward`. */
export function naiveBot(forward) {
  return (world) => {
    const player = playerOf(world);
    const enemy = nearest(player, world.teams.foe);
    return {
      ...idleCommand(),
      forward,
      fire: true,
      turn: enemy ? clamp(3 * bearing(player, enemy.body.position), -1, 1) : 0,
    };
  };
}

/** The same, but it saves its rounds for when they would hit. */
export function thriftyBot(world) {
  return { ...naiveBot(1)(world), fire: hasShot(world, playerOf(world)) };
}
