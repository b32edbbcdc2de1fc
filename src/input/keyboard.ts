/** The keyboard as a source of Commands. Call `command` once for each step of the world. */
import type { Command } from "../game/state/command.ts";
import { type Action, BOUND_ACTIONS, DEFAULT_BINDINGS, meaningsOf } from "./bindings.ts";
import { Levers } from "./levers.ts";

/**
 * How far the pedal is over on each step of a held key. It answers at once, a tap of 60 to 100 ms turns two to five
 * degrees for aiming, and it is all the way over within 200 ms for dodging.
 */
const TURN_BY_STEPS_HELD = [0.3, 0.31, 0.35, 0.41, 0.49, 0.58, 0.68, 0.78, 0.87, 0.95, 1];
const SHIFTS = ["ShiftLeft", "ShiftRight"];

export class Keyboard {
  bindings = DEFAULT_BINDINGS;
  private readonly levers = new Levers();
  private readonly held = new Set<string>();
  private isInMenu = false;
  /** Only the key pressed last may repeat, and not if it has been held since another screen. */
  private repeatable: string | null = null;
  private turnSide = 0;
  private turnSteps = 0;

  /** `onPress` hears each new press of a bound key, and `onRepeat` the system's repeats of one that is held. */
  constructor(
    target: EventTarget,
    private readonly onPress: (action: Action) => void,
    private readonly onRepeat?: (action: Action) => void,
  ) {
    target.addEventListener("keydown", (event) => this.press(event as KeyboardEvent));
    target.addEventListener("keyup", (event) => this.release(event as KeyboardEvent));
    target.addEventListener("blur", () => this.releaseAll());
  }

  command(): Command {
    for (const action of BOUND_ACTIONS)
      this.levers.hold(action, Number(this.bindings[action].some((code) => this.held.has(code))));
    const command = this.levers.command();
    const side = command.turn;
    this.turnSteps = side === this.turnSide ? Math.min(this.turnSteps + 1, TURN_BY_STEPS_HELD.length - 1) : 0;
    this.turnSide = side;
    command.turn *= TURN_BY_STEPS_HELD[this.turnSteps];
    return command;
  }

  /** What was pressed for the last screen does nothing on the next. */
  changeScreen(isInMenu: boolean): void {
    this.isInMenu = isInMenu;
    this.repeatable = null;
    this.levers.forgetTaps();
  }

  private press(event: KeyboardEvent): void {
    // macOS reports no release for any key while Meta is down.
    if (event.metaKey) this.releaseAll();
    const actions = meaningsOf(this.bindings, event.code, this.isInMenu);
    if (actions.length === 0 || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.held.add(event.code);
    if (!event.repeat) {
      this.repeatable = event.code;
      for (const action of actions) {
        this.levers.tap(action);
        this.onPress(action);
      }
    } else if (event.code === this.repeatable) {
      this.onRepeat?.(actions[0]);
    }
  }

  private release({ code, shiftKey }: KeyboardEvent): void {
    this.held.delete(code);
    // With both Shift keys down, Windows reports only the last release.
    if (SHIFTS.includes(code) && !shiftKey) for (const shift of SHIFTS) this.held.delete(shift);
  }

  private releaseAll(): void {
    this.held.clear();
    this.levers.releaseAll();
  }
}
