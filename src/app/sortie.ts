/** One world, with the scene and the HUD that present it. */

import type { Command } from "../game/command.ts";
import { step } from "../game/step.ts";
import { AUTOPILOT } from "../game/trial.ts";
import type { World } from "../game/world.ts";
import { Hud } from "../hud/hud.ts";
import type { Surface } from "../hud/surface.ts";
import type { Frame } from "../render/frame.ts";
import { Scene } from "../render/scene.ts";
import type { Stage } from "../render/stage.ts";
import type { View } from "../render/viewpoint.ts";

export class Sortie {
  readonly scene: Scene;
  readonly hud: Hud;
  /** The tick at which the world got its outcome. */
  endTick: number | null = null;

  constructor(
    readonly stage: Stage,
    readonly world: World,
    view: View,
  ) {
    this.scene = new Scene(stage, world, view);
    this.hud = new Hud(world);
  }

  /** With no command, the autopilot flies. */
  step(command: Command | null): void {
    const { world } = this;
    step(world, command ?? AUTOPILOT(world));
    if (world.outcome) this.endTick ??= world.tick;
    this.scene.step();
    this.hud.step();
  }

  draw(frame: Frame, surface: Surface, blend: number, showsHud: boolean): void {
    this.scene.draw(frame, surface.width / surface.height, blend);
    this.hud.draw(surface, this.scene.camera, blend);
    if (!showsHud) surface.clear();
  }
}
