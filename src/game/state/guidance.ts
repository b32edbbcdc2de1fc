/** What a mission asks of one seat just now. The HUD shows it, and the autopilot acts on it. */
import type { Body } from "../../physics/body.ts";
import type { SKILLS } from "../spec/mission-format.ts";
import type { Unit } from "./unit.ts";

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
  | "race"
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

export interface Guidance {
  readonly goal: Goal | null;
  /** The current objective and a standing prompt, in words. */
  readonly orders: string;
  readonly hint: string;
  readonly mustStayUnseen: boolean;
}

export const NO_GUIDANCE: Guidance = { goal: null, orders: "", hint: "", mustStayUnseen: false };
