/** What the player switches with a key, and that changes only how a flight is shown. */
import type { Action } from "../../input/bindings.ts";
import { CHOICES } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { cycled } from "../../ui/controls.ts";

export class Switches {
  showsMap = false;
  hasNightVision = false;

  constructor(private readonly settings: SettingsStore) {}

  /** An action that is no switch does nothing. */
  press(action: Action): void {
    const { settings } = this;
    if (action === "map") this.showsMap = !this.showsMap;
    if (action === "nightVision") this.hasNightVision = !this.hasNightVision;
    if (action === "detail" || action === "view" || action === "indicators")
      settings.set({ [action]: cycled<unknown>(CHOICES[action], settings.current[action], 1) });
  }
}
