/** A behaviour is a pilot or a crew: it reads the world and fills in a Command. */
import { type Command, idleCommand } from "../command.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { ace } from "./ace.ts";
import { autopilot } from "./autopilot.ts";
import { gunship } from "./gunship.ts";
import { jet } from "./jet.ts";
import { patrol } from "./patrol.ts";
import { scout } from "./scout.ts";
import { keepApart } from "./steering.ts";
import { wingman } from "./wingman.ts";

const BEHAVIOURS = { ace, autopilot, gunship, jet, patrol, scout, wingman };
export type BehaviourName = "ace" | "autopilot" | "gunship" | "jet" | "patrol" | "scout" | "wingman";

const HANDS_OFF = idleCommand();

export function think(world: World, unit: Unit, command: Command): Command {
  const { behaviour } = unit.spec;
  if (!behaviour) return command;
  Object.assign(command, HANDS_OFF);
  BEHAVIOURS[behaviour](world, unit, command);
  if (unit.flight && !unit.flight.isLanding) keepApart(world, unit, command);
  return command;
}
