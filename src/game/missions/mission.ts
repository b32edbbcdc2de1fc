/** What any kind of flight asks of the player. The HUD shows this, and it is all that the autopilot is told. */
import { type Body, createBody } from "../../physics/body.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { padUnder } from "../supplies.ts";
import type { Unit } from "../unit.ts";
import { playerOf, type Site, type World } from "../world.ts";
import type { Wreck } from "../wreck.ts";
import type { Chain } from "./chain.ts";
import type { RadioLine, SKILLS } from "./format.ts";

/** What is to be done about the goal. In a hunt, the goal is only a suggestion. */
export type Task =
  | "hunt"
  | "go"
  | "attack"
  | "chase"
  | "guard"
  | "watch"
  | "land"
  | "hook"
  | "deliver"
  | (typeof SKILLS)[number];

/** What the objective's arrow points at: a unit, or a bare place. */
export interface Goal {
  readonly task: Task;
  readonly label: string;
  readonly body: Body;
  readonly unit: Unit | null;
  /** The task can be done from this near. */
  readonly withinMetres: number;
}

export interface Mission {
  readonly goal: Goal | null;
  /** The current objective and a standing prompt, in words. */
  readonly orders: string;
  readonly hint: string;
  readonly radio: RadioLine | null;
  readonly mustStayUnseen: boolean;
  readonly chain: Chain;
  /** Why it ended. */
  readonly verdict: string;
  /** Runs at the end of each step, and may read that step's events. */
  advance(world: World): void;
  /** Runs in place of `advance` once there is an outcome, so that the last words are said. */
  signOff?(world: World): void;
}

const MARKER = { massKg: 1, dragKgPerSecond: 0, radiusMetres: 0, halfHeightMetres: 0 } as const;
const MARKER_HEIGHT_METRES = 12;

export function goalOn(unit: Unit, task: Task, withinMetres = 0): Goal {
  return { task, label: unit.spec.label, body: unit.body, unit, withinMetres };
}

export function goalAt(world: World, { x, z }: Site, task: Task, label: string): Goal {
  const body = createBody(MARKER, [x, surfaceHeight(world.relief, x, z) + MARKER_HEIGHT_METRES, z]);
  return { task, label, body, unit: null, withinMetres: 0 };
}

/** Why the player can fly no more; empty while it can. */
export function whyDown(world: World): string {
  const player = playerOf(world);
  if (player.wreck) return causeOfLoss(world, player.wreck);
  return player.flight?.fuel === 0 && player.flight.isDown && !padUnder(world, player) ? "Out of fuel" : "";
}

function causeOfLoss({ unitsById, playerId }: World, { cause, byId }: Wreck): string {
  const spec = byId === playerId ? undefined : unitsById.get(byId ?? 0)?.spec;
  const killer = spec && (spec.isBoss ? `the ${spec.label}` : `a ${spec.label.toLowerCase()}`);
  return {
    gun: `Shot down by ${killer ?? "the enemy"}`,
    missile: killer ? `Hit by ${killer}'s missile` : "Caught in your own blast",
    blast: "Caught in an explosion",
    collision: `Collided with ${killer ?? "a wreck"}`,
    building: "Flew into a building",
    wall: "Flew into a cliff",
    ground: "Flew into the ground",
    water: "Went into the water",
  }[cause];
}
