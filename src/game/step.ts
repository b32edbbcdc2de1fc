/** One sixtieth of a second of the game. The same world and command always give the same result. */
import { integrate } from "../physics/body.ts";
import { think } from "./ai/behaviours.ts";
import { resolveCollisions } from "./collisions.ts";
import type { Command } from "./command.ts";
import { fly } from "./flight/helicopter.ts";
import { updateLock } from "./sensors/lock.ts";
import { serveGun } from "./weapons/gun.ts";
import { moveShots } from "./weapons/shots.ts";
import { playerOf, STEP_SECONDS, type World } from "./world.ts";
import { clearOldWrecks, tumble } from "./wreck.ts";

/** Crews look and decide ten times a second, each on a tick of its own so that the work is spread. */
const STEPS_PER_DECISION = 6;

export function step(world: World, command: Readonly<Command>): void {
  world.events = [];
  Object.assign(playerOf(world).command, command);

  for (const unit of world.units) {
    Object.assign(unit.previousAttitude, unit.attitude);
    if (unit.wreck) {
      tumble(unit, unit.wreck);
      continue;
    }
    if ((world.tick + unit.id) % STEPS_PER_DECISION === 0) {
      updateLock(world, unit);
      if (unit.id !== world.playerId) think(world, unit, unit.command);
    }
    if (unit.flight) fly(world, unit, unit.flight);
    if (unit.gun) serveGun(world, unit, unit.gun);
  }
  for (const unit of world.units) integrate(unit.body, world.wind, STEP_SECONDS);
  resolveCollisions(world);
  moveShots(world);

  if (!world.outcome) world.mission?.advance(world);
  clearOldWrecks(world);
  world.tick++;
}
