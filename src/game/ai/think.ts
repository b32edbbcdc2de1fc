/** A behaviour is a pilot or a crew: it reads the world and fills in a Command. */
import { type Command, idleCommand } from "../command.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { keepApart } from "./steering.ts";

export type Behaviour = (world: World, unit: Unit, command: Command) => void;

const HANDS_OFF = idleCommand();

export function think(world: World, unit: Unit, command: Command): Command {
  const { behaviour } = unit.spec;
  if (!behaviour) return command;
  Object.assign(command, HANDS_OFF);
  behaviour(world, unit, command);
  if (unit.flight && !unit.flight.isLanding) keepApart(world, unit, command);
  return command;
}
