/** A behaviour is a pilot or a crew: it reads the world and fills in a Command, and changes nothing else. */
import { type Command, idleCommand } from "../command.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { autopilot } from "./autopilot.ts";
import { emplacement } from "./emplacement.ts";
import { gunship } from "./gunship.ts";
import { scout } from "./scout.ts";
import { keepApart } from "./steering.ts";

export type BehaviourName = "autopilot" | "emplacement" | "gunship" | "scout";
type Behaviour = (world: World, unit: Unit, command: Command) => void;

const BEHAVIOURS: Readonly<Record<BehaviourName, Behaviour>> = { autopilot, emplacement, gunship, scout };
const HANDS_OFF = idleCommand();

export function think(world: World, unit: Unit, command: Command): Command {
  Object.assign(command, HANDS_OFF);
  BEHAVIOURS[unit.spec.behaviour](world, unit, command);
  if (unit.flight) keepApart(world, unit, command);
  return command;
}
