/** One flight as it is seen. Call `step` after each step of the world, and `draw` for each frame. */

import { playerOf, STEP_SECONDS, type World } from "../game/world.ts";
import { createCamera, focus } from "./camera.ts";
import { emitEffects } from "./effects.ts";
import type { Frame } from "./frame.ts";
import { Particles } from "./particles.ts";
import { drawObjects, drawTracer } from "./shots.ts";
import type { Stage } from "./stage.ts";
import { UnitPainter } from "./units.ts";
import { type View, Viewpoint } from "./viewpoint.ts";
import { drawFalling } from "./weather.ts";

export class Scene {
  readonly camera = createCamera();
  readonly viewpoint: Viewpoint;
  private readonly particles = new Particles();
  private readonly units: UnitPainter;
  private paved = 0;

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    view: View,
  ) {
    stage.ground.reset(world.relief);
    this.viewpoint = new Viewpoint(world, view);
    this.units = new UnitPainter(stage);
  }

  step(): void {
    this.viewpoint.step();
    this.particles.step(this.world.wind);
    emitEffects(this.particles, this.world, this.stage.ground);
    for (const site of this.world.paving.slice(this.paved))
      this.stage.ground.pave(site.x, site.z, site.radiusMetres);
    this.paved = this.world.paving.length;
    for (const event of this.world.events) {
      if (event.type === "scarred") this.stage.ground.scorch(event.position, event.radiusMetres);
    }
  }

  /** `blend` runs from 0 at the step before to 1 at the last step. `aspect` is the picture's shape on the screen. */
  draw(frame: Frame, aspect: number, blend: number): void {
    const { stage, world, camera, viewpoint } = this;
    viewpoint.place(camera, blend);
    focus(camera, aspect);
    const seconds = (world.tick + blend) * STEP_SECONDS;
    stage.draw(frame, camera, world.wind, seconds);
    this.units.draw(world, frame, camera, blend, viewpoint.view === "cockpit" ? world.playerId : null);
    drawObjects(stage, world, camera, blend);
    this.particles.draw(stage, camera, blend);
    for (const shot of world.shots) drawTracer(stage, shot, camera, world.tick, blend);
    drawFalling(stage, camera, world.wind, playerOf(world).body.velocity, seconds);
  }
}
