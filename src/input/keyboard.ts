/** The keyboard as a source of Commands. Call `command` once for each step of the world. */
import type { Command, Deed } from "../game/command.ts";
import { type Action, actionOf, BINDINGS, NUMBERED } from "./bindings.ts";

/**
 * How far the pedal is over on each step of a held key. The first step is a nudge of one degree and the
 * next few add little, so that a tap of up to 130 ms turns one to two degrees; then it goes all the way.
 */
const TURN_BY_STEPS_HELD = [0.56, 0.07, 0.07, 0.07, 0.07, 0.08, 0.08, 0.08, 0.4, 0.7, 0.9, 1];

const DEEDS: readonly Deed[] = ["decoy", "nextTarget", "sendWingman", "hook", "faceThreat"];

export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  private readonly tapped = new Set<string>();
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
    target.addEventListener("keyup", (event) => this.held.delete((event as KeyboardEvent).code));
    target.addEventListener("blur", () => this.releaseAll());
  }

  command(): Command {
    const side = this.axis("turnLeft", "turnRight");
    this.turnSteps = side === this.turnSide ? Math.min(this.turnSteps + 1, TURN_BY_STEPS_HELD.length - 1) : 0;
    this.turnSide = side;
    const weapon = NUMBERED.findIndex((action) => this.wasTapped(action));
    const command: Command = {
      forward: this.axis("back", "forward"),
      strafe: this.axis("strafeLeft", "strafeRight"),
      turn: side * TURN_BY_STEPS_HELD[this.turnSteps],
      lift: this.axis("lower", "higher"),
      popUp: this.isDown("popUp"),
      fire: this.isDown("fire"),
      weapon: weapon < 0 ? null : weapon,
      deed: DEEDS.find((deed) => this.wasTapped(deed)) ?? null,
      autoDecoys: true,
    };
    this.tapped.clear();
    return command;
  }

  /** Call when the screen changes, so that what was pressed for the last one does nothing on the next. */
  forgetPresses(): void {
    this.repeatable = null;
    this.tapped.clear();
  }

  private press(event: KeyboardEvent): void {
    // macOS reports no release for any key while Meta is down.
    if (event.metaKey) this.releaseAll();
    const action = actionOf(event.code);
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.held.add(event.code);
    if (!event.repeat) {
      this.tapped.add(event.code);
      this.repeatable = event.code;
      this.onPress(action);
    } else if (event.code === this.repeatable) {
      this.onRepeat?.(action);
    }
  }

  private releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }

  private isDown(action: Action): boolean {
    return BINDINGS[action].some((code) => this.held.has(code) || this.tapped.has(code));
  }

  private wasTapped(action: Action): boolean {
    return BINDINGS[action].some((code) => this.tapped.has(code));
  }

  private axis(negative: Action, positive: Action): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }
}
