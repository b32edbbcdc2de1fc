/** A behaviour is a pilot or a crew. It reads the world, keeps its own unit's `plan`, and fills in a Command. */
import { type Command, idleCommand } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import type { BehaviourName } from "../tables/unit-spec.ts";
import { ace } from "./ace.ts";
import { autopilot } from "./autopilot.ts";
import { gunship } from "./gunship.ts";
import { jet } from "./jet.ts";
import { patrol } from "./patrol.ts";
import { scout } from "./scout.ts";
import { keepApart } from "./steering.ts";
import { wingman } from "./wingman.ts";

type Behaviour = (world: World, unit: Unit, command: Command) => void;

const BEHAVIOURS: Readonly<Record<BehaviourName, Behaviour>> = {
  autopilot,
  wingman,
  scout,
  gunship,
  ace,
  jet,
  patrol,
};

const HANDS_OFF = idleCommand();

export function think(world: World, unit: Unit, command: Command): Command {
  const { behaviour } = unit.spec;
  if (!behaviour) return command;
  Object.assign(command, HANDS_OFF);
  BEHAVIOURS[behaviour](world, unit, command);
  if (unit.aircraft && !unit.aircraft.isLanding) keepApart(world, unit, command);
  return command;
}
