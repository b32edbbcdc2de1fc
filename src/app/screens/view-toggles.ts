/** The keys that change only how a flight is shown: map, night vision, view, detail and indicators. */
import type { Action } from "../../input/bindings.ts";
import { cycled } from "../../math/cycled.ts";
import { CHOICES } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { ScreenName } from "./screen.ts";

/** The keys that each screen takes. A replay has views of its own, so there View leaves the setting alone. */
const TAKEN: Readonly<Partial<Record<ScreenName, readonly Action[]>>> = {
  flight: ["map", "nightVision", "indicators", "view"],
  replay: ["map", "nightVision", "indicators"],
};

export class ViewToggles {
  showsMap = false;
  hasNightVision = false;

  constructor(private readonly settings: SettingsStore) {}

  /** Each flight and each replay starts with these off. */
  reset(): void {
    this.showsMap = this.hasNightVision = false;
  }

  /** Detail works on every screen. Other actions are ignored. */
  press(action: Action, screen: ScreenName): void {
    const { settings } = this;
    if (action !== "detail" && !TAKEN[screen]?.includes(action)) return;
    if (action === "map") this.showsMap = !this.showsMap;
    if (action === "nightVision") this.hasNightVision = !this.hasNightVision;
    if (action === "detail" || action === "view" || action === "indicators")
      settings.set({ [action]: cycled<unknown>(CHOICES[action], settings.current[action], 1) });
  }
}
