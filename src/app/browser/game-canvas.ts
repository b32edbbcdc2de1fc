/** Draws the current flight view and its captions, as the settings and the view toggles say. */

import { selectPalette } from "../../hud/drawing/palette.ts";
import type { KeyNames } from "../../input/key-names.ts";
import { DEGREE } from "../../math/angle.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { Captions } from "../../ui/captions.ts";
import { element } from "../../ui/dom.ts";
import type { Screens } from "../screens/screens.ts";
import type { ViewToggles } from "../screens/view-toggles.ts";
import { Display } from "./display.ts";
import { followFullScreen } from "./full-screen.ts";
import type { Drawn } from "./probe.ts";
import { TouchBoxes } from "./touch-boxes.ts";

export class GameCanvas {
  readonly drawn: Drawn = {
    screen: "loading",
    flightView: null,
    checkpoint: null,
    seats: 0,
    invite: null,
    width: 0,
    height: 0,
    blend: 0,
    shedding: 0,
  };
  private readonly display = new Display(element("world"), element("hud"));
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly captions = new Captions(element("captions"));
  private readonly touchBoxes = new TouchBoxes(element("hud"));

  constructor(
    private readonly screens: Screens,
    private readonly settings: SettingsStore,
    private readonly toggles: ViewToggles,
  ) {
    settings.watch(() => this.restyle());
    followFullScreen(settings, () => screens.pause());
    this.restyle();
  }

  draw(blend: number, keyNames: KeyNames, shedding: number): void {
    const { display, drawn, captions } = this;
    const { showsMap, hasNightVision } = this.toggles;
    const { settings } = this;
    const { flightView, replay, checkpoint, crew, name: screen } = this.screens;
    display.fit(settings.current);
    drawn.invite = crew?.link ?? null;
    if (!flightView) drawn.screen = screen;
    if (!flightView || (this.screens.isBackdropHeld && drawn.screen === screen)) return;
    const { view, indicators, instruments, motion, fieldOfViewDegrees } = settings.current;
    const isCalm = motion === "system" ? this.reducedMotion.matches : motion === "reduced";
    flightView.scene.isCalm = isCalm;
    flightView.scene.fieldOfView = fieldOfViewDegrees * DEGREE;
    const hasHud = replay?.showsHud ?? screen === "flight";
    if (screen === "flight") flightView.scene.viewpoint.chosen = view;
    const frame = display.frameFor(flightView.renderer.kernel);
    frame.shedding = drawn.shedding = shedding;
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
    drawn.screen = screen;
    drawn.flightView = flightView;
    drawn.checkpoint = checkpoint;
    drawn.seats = crew?.flying ?? 1;
    drawn.width = display.surface.width;
    drawn.height = display.surface.height;
    drawn.blend = blend;
  }

  private restyle(): void {
    const { hudColours, hasScanLines, motion } = this.settings.current;
    selectPalette(hudColours);
    document.body.classList.toggle("scan-lines", hasScanLines);
    document.body.dataset.motion = motion;
  }
}
