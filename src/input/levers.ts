/** How far each action is held on one device, from 0 to 1. Keys, sticks and fingers all come down to this. */
import { type Command, DEEDS, type Deed, idleCommand } from "../game/state/command.ts";
import { type Action, NUMBERED } from "./bindings.ts";

export class Levers {
  private readonly held = new Map<Action, number>();
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  private readonly tapped = new Set<Action>();

  hold(action: Action, amount: number): void {
    this.held.set(action, amount);
  }

  /** Holds one of two opposites, by the sign of `amount`. */
  lean(negative: Action, positive: Action, amount: number): void {
    this.hold(negative, Math.max(0, -amount));
    this.hold(positive, Math.max(0, amount));
  }

  tap(action: Action): void {
    this.tapped.add(action);
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  releaseHeld(): void {
    this.held.clear();
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }

  /** Call it once for each step of the world. */
  command(): Command {
    const weapon = NUMBERED.findIndex((action) => this.tapped.has(action));
    const command: Command = {
      ...idleCommand(),
      forward: this.amount("forward") - this.amount("back"),
      strafe: this.amount("strafeRight") - this.amount("strafeLeft"),
      turn: this.amount("turnRight") - this.amount("turnLeft"),
      lift: this.amount("higher") - this.amount("lower"),
      popUp: this.amount("popUp") > 0,
      fire: this.amount("fire") > 0,
      missile: this.amount("missile") > 0,
      boost: this.amount("boost") > 0,
      weapon: weapon < 0 ? null : weapon,
      deed: DEEDS.find((deed) => this.tapped.has(deed)) ?? null,
    };
    // A command has room for one deed, so any others wait for the next step.
    for (const action of this.tapped)
      if (action === command.deed || !DEEDS.includes(action as Deed)) this.tapped.delete(action);
    return command;
  }

  private amount(action: Action): number {
    return this.tapped.has(action) ? 1 : (this.held.get(action) ?? 0);
  }
}
