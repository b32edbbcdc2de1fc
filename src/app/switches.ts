/** What the player switches with a key, and that changes only how a flight is shown. */
import { STYLES } from "../hud/indicators.ts";
import type { Action } from "../input/bindings.ts";
import type { View } from "../render/viewpoint.ts";
import { cycled } from "../ui/controls.ts";
import { DETAILS } from "./pixel-grid.ts";
import { DEFAULT_OPTIONS } from "./sortie.ts";

export class Switches {
  options = DEFAULT_OPTIONS;
  view: View = "cockpit";
  detail: (typeof DETAILS)[number] = DETAILS[0];

  /** An action that is no switch does nothing. */
  press(action: Action): void {
    const { options } = this;
    if (action === "detail") this.detail = cycled(DETAILS, this.detail, 1);
    if (action === "view") this.view = this.view === "cockpit" ? "chase" : "cockpit";
    if (action === "map") this.options = { ...options, showsMap: !options.showsMap };
    if (action === "nightVision") this.options = { ...options, hasNightVision: !options.hasNightVision };
    if (action === "indicators") this.options = { ...options, style: cycled(STYLES, options.style, 1) };
  }

  closeMap(): void {
    this.options = { ...this.options, showsMap: false };
  }
}
