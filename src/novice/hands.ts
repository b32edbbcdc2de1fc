/** Turns the keys that the novice holds into a Command, through the game's real Keyboard. */
import type { Command } from "../game/state/command.ts";
import { DEFAULT_BINDINGS } from "../input/bindings.ts";
import { Keyboard } from "../input/keyboard.ts";
import { KEYS, type Key } from "./tactics/intent.ts";

export class Hands {
  private readonly target = new EventTarget();
  private readonly keyboard = new Keyboard(this.target, () => {});
  private readonly down = new Set<Key>();

  /** Holds these keys, and no others, for one step. */
  press(keys: ReadonlySet<Key>): Command {
    for (const key of KEYS) {
      if (keys.has(key) === this.down.has(key)) continue;
      if (!this.down.delete(key)) this.down.add(key);
      const event = new Event(keys.has(key) ? "keydown" : "keyup");
      this.target.dispatchEvent(Object.assign(event, { code: DEFAULT_BINDINGS[key][0] }));
    }
    return this.keyboard.command();
  }
}
