/** Puts the world on show onto the screen, as the settings and the switches have it. */

import { selectPalette } from "../../hud/drawing/palette.ts";
import type { KeyNames } from "../../input/key-names.ts";
import { DEGREE } from "../../math/angle.ts";
import { Captions } from "../../ui/captions.ts";
import { element } from "../../ui/dom.ts";
import type { Flow } from "../screens/screens.ts";
import type { Switches } from "../screens/view-toggles.ts";
import { Display } from "./display.ts";
import { followFullScreen } from "./full-screen.ts";
import type { Drawn } from "./probe.ts";
import { TouchBoxes } from "./touch-boxes.ts";

export class Presenter {
  readonly drawn: Drawn = {
    screen: "loading",
    flightView: null,
    checkpoint: null,
    width: 0,
    height: 0,
    blend: 0,
  };
  private readonly display = new Display(element("world"), element("hud"));
  private readonly calmWish = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly captions = new Captions(element("captions"));
  private readonly touchBoxes = new TouchBoxes(element("hud"));

  constructor(
    private readonly flow: Flow,
    private readonly switches: Switches,
  ) {
    flow.settings.watch(() => this.restyle());
    followFullScreen(flow.settings, () => flow.pause());
    this.restyle();
  }

  draw(blend: number, keyNames: KeyNames): void {
    const { display, drawn, captions } = this;
    const { showsMap, hasNightVision } = this.switches;
    const { flightView, screen, menus, settings } = this.flow;
    if (!flightView) return;
    const { view, indicators, instruments, motion, fieldOfViewDegrees } = settings.current;
    const isCalm = motion === "system" ? this.calmWish.matches : motion === "reduced";
    flightView.scene.isCalm = isCalm;
    flightView.scene.fieldOfView = fieldOfViewDegrees * DEGREE;
    const { act } = this.flow.show;
    const hasHud = act?.kind === "replay" ? act.replay.showsHud : screen === "flight";
    if (screen === "flight") flightView.scene.viewpoint.chosen = view;
    const frame = display.prepare(flightView.renderer.kernel, settings.current);
    const buttons = this.touchBoxes.measure(display.surface.width);
    captions.begin(display.surface.width);
    flightView.draw(
      frame,
      display.surface,
      blend,
      hasHud
        ? { style: indicators, instruments, showsMap, hasNightVision, keyNames, isCalm, captions, buttons }
        : null,
    );
    display.show(frame);
    captions.end();
    document.body.classList.toggle("charting", showsMap);
    if (screen === "replay") menus.top?.refresh?.();
    drawn.screen = screen;
    drawn.flightView = flightView;
    drawn.checkpoint = (act?.kind === "replay" ? act.replay : act?.session)?.checkpoint ?? null;
    drawn.width = display.surface.width;
    drawn.height = display.surface.height;
    drawn.blend = blend;
  }

  private restyle(): void {
    const { hudColours, hasScanLines } = this.flow.settings.current;
    selectPalette(hudColours);
    document.body.classList.toggle("scan-lines", hasScanLines);
  }
}
