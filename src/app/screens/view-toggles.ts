/** The keys that change only how a flight is shown: map, night vision, view, detail and indicators. */
import type { Action } from "../../input/bindings.ts";
import { cycled } from "../../math/cycled.ts";
import { CHOICES } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";

export class ViewToggles {
  showsMap = false;
  hasNightVision = false;

  constructor(private readonly settings: SettingsStore) {}

  /** Other actions are ignored. */
  press(action: Action): void {
    const { settings } = this;
    if (action === "map") this.showsMap = !this.showsMap;
    if (action === "nightVision") this.hasNightVision = !this.hasNightVision;
    if (action === "detail" || action === "view" || action === "indicators")
      settings.set({ [action]: cycled<unknown>(CHOICES[action], settings.current[action], 1) });
  }
}
