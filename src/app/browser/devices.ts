/** The keyboard, the mouse, a gamepad and the touch screen, all live at once. Prompts follow whichever was used last. */

import { incomingMissile } from "../../game/sensors/threats.ts";
import type { Command } from "../../game/state/command.ts";
import { guidanceOf, helicopterOf } from "../../game/state/seats.ts";
import { DIFFICULTIES } from "../../game/tables/difficulty.ts";
import { isAssisted } from "../../input/assist.ts";
import { bindingsWith } from "../../input/bindings.ts";
import { combine } from "../../input/combine.ts";
import { DecoyLatch } from "../../input/decoy-latch.ts";
import { type Layout, NO_LAYOUT } from "../../input/key-names.ts";
import { Keyboard } from "../../input/keyboard.ts";
import { Mouse } from "../../input/mouse.ts";
import { Pad, type PadListener } from "../../input/pad.ts";
import { padBindingsWith } from "../../input/pad-layout.ts";
import { type Device, type Prompts, promptsFor } from "../../input/prompts.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { offerPadButton } from "../../ui/controls.ts";
import { element } from "../../ui/dom.ts";
import { shownPrompts, showPrompts } from "../../ui/prompted.ts";
import { TouchControls } from "../../ui/touch-controls.ts";
import type { FlightView } from "../flight/flight-view.ts";

/** The Keyboard Map API, which only some browsers have. */
interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<Layout> };
}

function builtInDevice(): Device {
  return matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
}

/** `getGamepads` may throw in an iframe or on an insecure page. */
function pluggedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export class Devices {
  private readonly keyboard: Keyboard;
  private readonly mouse = new Mouse(
    window,
    { bounds: () => element("hud").getBoundingClientRect(), hasFocus: () => document.hasFocus() },
    () => this.use("keyboard"),
  );
  private readonly pad: Pad;
  private readonly touch: TouchControls;
  private readonly decoyLatch = new DecoyLatch();
  private device = builtInDevice();
  private layout = NO_LAYOUT;

  constructor(
    private readonly settings: SettingsStore,
    listener: Omit<PadListener, "onUse" | "takesButton">,
  ) {
    this.keyboard = new Keyboard(window, listener.onPress, listener.onRepeat);
    this.touch = new TouchControls(listener.onPress);
    this.pad = new Pad({
      ...listener,
      takesButton: offerPadButton,
      onUse: () => this.use("gamepad"),
      onUnplug: () => {
        if (this.device !== "gamepad") return;
        this.use(builtInDevice());
        listener.onUnplug();
      },
    });
    document.body.append(this.touch.root);
    window.addEventListener("keydown", () => this.use("keyboard"));
    window.addEventListener("touchstart", () => this.use("touch"));
    window.addEventListener("focus", () => this.readLayout());
    settings.watch(() => this.refresh());
    this.readLayout();
    this.refresh();
  }

  get prompts(): Prompts {
    return shownPrompts();
  }

  /** Call it once for each frame. */
  poll(seconds: number): void {
    document.body.classList.toggle("mouse-aims", this.mouse.isAiming);
    this.pad.poll(pluggedPads(), seconds);
  }

  /** Call it once for each step of the world. */
  command(flightView: FlightView | null): Command {
    const { keyboard, mouse, pad, touch, settings } = this;
    const others = [keyboard.command(), pad.levers.command(), touch.levers.command()];
    const pointed = mouse.command(flightView, others);
    const hint = flightView
      ? guidanceOf(flightView.world, helicopterOf(flightView.world, flightView.seat)).hint
      : "";
    touch.reveal(flightView && flightView.world.seats.length > 1 ? `${hint}{sendWingman}` : hint);
    const isEasy = flightView?.world.difficulty === DIFFICULTIES.easy;
    const command = combine(
      [...others, pointed],
      settings.current,
      isAssisted(settings.current.flightAssist, isEasy, this.device),
    );
    if (flightView)
      this.decoyLatch.apply(
        command,
        incomingMissile(flightView.world, helicopterOf(flightView.world, flightView.seat)) !== null,
      );
    return command;
  }

  changeScreen(isInMenu: boolean): void {
    this.keyboard.changeScreen(isInMenu);
    this.mouse.changeScreen(isInMenu);
    this.pad.changeScreen(isInMenu);
    this.touch.releaseAll();
    showPrompts(this.prompts);
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.refresh();
  }

  private readLayout(): void {
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.layout = layout;
        this.refresh();
      },
      // If the browser refuses, keys keep their US layout names.
      () => {},
    );
  }

  private refresh(): void {
    const { keys, padButtons, isStickInverted, view } = this.settings.current;
    this.keyboard.bindings = bindingsWith(keys);
    this.pad.bindings = padBindingsWith(padButtons);
    this.touch.root.dataset.view = view;
    showPrompts(
      promptsFor(this.device, this.keyboard.bindings, this.layout, isStickInverted, this.pad.bindings),
    );
  }
}
