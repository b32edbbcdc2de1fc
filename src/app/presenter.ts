/** Puts the world on show onto the screen, as the settings and the switches have it. */
import type { KeyNames } from "../input/key-names.ts";
import { Captions } from "../ui/captions.ts";
import { element } from "../ui/dom.ts";
import { Display } from "./display.ts";
import type { Flow } from "./flow.ts";
import type { Drawn } from "./probe.ts";
import type { Switches } from "./switches.ts";

export class Presenter {
  readonly drawn: Drawn = { screen: "loading", sortie: null, width: 0, height: 0, blend: 0 };
  private readonly display = new Display(element("world"), element("hud"));
  private readonly captions = new Captions(element("captions"));

  constructor(
    private readonly flow: Flow,
    private readonly switches: Switches,
  ) {}

  draw(blend: number, keyNames: KeyNames): void {
    const { display, drawn } = this;
    const { showsMap, hasNightVision } = this.switches;
    const { sortie, screen, menus, settings } = this.flow;
    if (!sortie) return;
    const { view, detail, indicators } = settings.current;
    const hasHud = screen === "flight" || screen === "replay";
    if (hasHud) sortie.scene.viewpoint.chosen = view;
    const frame = display.prepare(sortie.stage.kernel, detail);
    sortie.draw(
      frame,
      display.surface,
      blend,
      hasHud ? { style: indicators, showsMap, hasNightVision, keyNames } : null,
    );
    display.show(frame);
    this.captions.show(hasHud && !showsMap ? sortie.world.mission : null);
    if (screen === "replay") menus.top?.refresh?.();
    drawn.screen = screen;
    drawn.sortie = sortie;
    drawn.width = display.surface.width;
    drawn.height = display.surface.height;
    drawn.blend = blend;
  }
}
