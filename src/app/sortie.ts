/** One world, with the scene and the HUD that present it. */
import type { Command } from "../game/command.ts";
import { step } from "../game/step.ts";
import { AUTOPILOT } from "../game/trial.ts";
import { secondsSince, type World } from "../game/world.ts";
import { Hud, type HudOptions } from "../hud/hud.ts";
import type { Outlook } from "../hud/mark.ts";
import type { Feed } from "../hud/panel.ts";
import { BROW_ROWS, fitsPanel, PANEL_ROWS } from "../hud/panel-art.ts";
import { Surface } from "../hud/surface.ts";
import { DEFAULT_KEY_NAMES } from "../input/key-names.ts";
import type { Frame } from "../render/frame.ts";
import { Scene } from "../render/scene.ts";
import type { Stage } from "../render/stage.ts";
import type { View } from "../render/viewpoint.ts";

/** What the player has switched on. */
export interface Options extends HudOptions {
  readonly hasNightVision: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  style: "arrows",
  showsMap: false,
  hasNightVision: false,
  isCalm: false,
  keyNames: DEFAULT_KEY_NAMES,
};

/** Time to watch the wreck fall, or the last target burn. */
const LAST_LOOK_SECONDS = 2.5;

export class Sortie {
  readonly scene: Scene;
  readonly hud: Hud;
  /** The tick at which the world got its outcome. */
  private endTick: number | null = null;
  private readonly outlook: Outlook;
  private readonly feed: Feed;

  constructor(
    readonly stage: Stage,
    readonly world: World,
    view: View,
  ) {
    this.scene = new Scene(stage, world, view);
    this.hud = new Hud(world, stage.terrain);
    this.outlook = { surface: new Surface(1, 1), camera: this.scene.camera, blend: 0, bottom: 0 };
    this.feed = { pixels: stage.inset.colours.view, subject: null };
  }

  /** The outcome has come, and has been watched for long enough, and the radio has had its say. */
  get isOver(): boolean {
    const { world, endTick } = this;
    return endTick !== null && secondsSince(world, endTick) >= LAST_LOOK_SECONDS && !world.mission?.radio;
  }

  /** With no command, the autopilot flies. */
  step(command: Command | null): void {
    const { world } = this;
    step(world, command ?? AUTOPILOT(world));
    if (world.outcome) this.endTick ??= world.tick;
    this.scene.step();
    this.hud.step();
  }

  /** With no `options` there is no HUD. */
  draw(frame: Frame, surface: Surface, blend: number, options: Options | null): void {
    const { scene, hud, outlook, feed } = this;
    const isInCockpit = scene.viewpoint.view === "cockpit" && fitsPanel(surface);
    const hasPanel = isInCockpit && options !== null;
    const hasNightVision = options?.hasNightVision === true;
    // What the panel hides is not drawn.
    frame.drawnRows = hasPanel
      ? Math.ceil(frame.height * (1 - (PANEL_ROWS - BROW_ROWS - 1) / surface.height))
      : frame.height;
    scene.draw(frame, surface.width / surface.height, blend, hasNightVision);
    if (hasPanel) {
      feed.subject = scene.drawInset(blend, hasNightVision);
      feed.pixels = this.stage.inset.colours.view;
    }

    outlook.surface = surface;
    outlook.blend = blend;
    outlook.bottom = surface.height - (isInCockpit ? PANEL_ROWS : 0);
    surface.clear();
    hud.locate(outlook);
    if (options) hud.draw(outlook, hasPanel ? feed : null, options);
  }
}
