/**
 * One world as one seat sees it. Call `step` after each step of the world, and `draw` for each frame.
 * A scene is cheap to make, holds no kernel memory, and can share its renderer with others.
 */

import { gatesPassed } from "../game/missions/scripted/race.ts";
import { currentObjective, scriptOf } from "../game/missions/scripted/script.ts";
import type { Seat } from "../game/state/seat.ts";
import { helicopterOf } from "../game/state/seats.ts";
import type { Unit } from "../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../game/state/world.ts";
import { channel } from "../math/colour.ts";
import { vec3 } from "../math/vector.ts";
import { placeTargetCamera, type Subject } from "./cameras/target-camera.ts";
import { type View, Viewpoint } from "./cameras/viewpoint.ts";
import { Breakup } from "./effects/breakup.ts";
import { drawCanopySmoke } from "./effects/canopy-smoke.ts";
import { Effects } from "./effects/effects.ts";
import { drawPrecipitation } from "./effects/precipitation.ts";
import { drawRotorWash } from "./effects/rotor-wash.ts";
import { drawAfterburner, drawSpeedLines, throwSpray } from "./effects/speed.ts";
import { Trails } from "./effects/trails.ts";
import { UpgradeEffects } from "./effects/upgrade-effects.ts";
import { drawFirelight } from "./effects/wreck-fire.ts";
import { drawGates, GATES_AHEAD } from "./gates.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import { Particles } from "./particles/particles.ts";
import { Magnifier } from "./placement/magnifier.ts";
import { Pose } from "./placement/pose.ts";
import { measureBox, type ScreenBox, type Size } from "./placement/unit-box.ts";
import { type Camera, createCamera, FIELD_OF_VIEW, TARGET_VIEW, updateMatrices } from "./raster/camera.ts";
import type { Frame } from "./raster/frame.ts";
import { UnitRenderer } from "./unit-renderer.ts";
import { drawBossLights } from "./weapons/boss-lights.ts";
import { Contrails } from "./weapons/contrails.ts";
import { drawObjects, drawTracer } from "./weapons/shots.ts";
import { drawWindUps } from "./weapons/wind-up.ts";

/** Night vision's gain is set so that white, in this light, shows at this brightness. */
const NIGHT_VISION_WHITE = 235;

export class Scene {
  readonly camera = createCamera();
  readonly viewpoint: Viewpoint;
  fieldOfView = FIELD_OF_VIEW;
  /** No shake, bank, flashes or speed lines. */
  isCalm = false;
  /** Draws what is in the picture and not in the world, such as a ghost. */
  drawExtras: ((frame: Frame, camera: Camera, seconds: number) => void) | null = null;
  /** Whose craters are drawn. Those of a world that is rolled back could not be undone, so it names another. */
  groundWorld: World;
  private readonly targetCamera = createCamera();
  private readonly particles: Particles;
  private readonly breakup: Breakup;
  private readonly effects: Effects;
  private readonly upgradeEffects: UpgradeEffects;
  private readonly trails: Trails;
  private readonly contrails: Contrails;
  private readonly units: UnitRenderer;
  private readonly magnifier: Magnifier;
  private readonly pose: Pose;
  private lastTargetId: number | null = null;

  constructor(
    readonly renderer: TerrainRenderer,
    private readonly world: World,
    private readonly seat: Seat,
    view: View,
  ) {
    this.groundWorld = world;
    this.viewpoint = new Viewpoint(world, seat, view);
    this.magnifier = new Magnifier(world, seat);
    this.pose = new Pose(world, this.magnifier);
    this.particles = new Particles(world, seat, this.magnifier);
    this.breakup = new Breakup(renderer, world, seat, this.pose, this.particles);
    this.effects = new Effects(renderer, world, seat, this.pose, this.particles);
    this.upgradeEffects = new UpgradeEffects(renderer, world, this.particles);
    this.trails = new Trails(world, seat, this.pose, this.particles);
    this.contrails = new Contrails(world);
    this.units = new UnitRenderer(renderer, world, seat, this.pose, this.breakup);
    vec3.copy(this.magnifier.cameraPosition, helicopterOf(world, this.seat).body.position);
  }

  step(): void {
    const { world } = this;
    this.viewpoint.step();
    this.magnifier.step();
    const isInCockpit = this.viewpoint.view === "cockpit";
    this.particles.step();
    this.breakup.step();
    this.effects.step(isInCockpit);
    this.upgradeEffects.step();
    this.trails.step(isInCockpit);
    this.contrails.step();
    throwSpray(this.particles, world, this.seat, isInCockpit);
    this.lastTargetId = helicopterOf(world, this.seat).sensor.targetId ?? this.lastTargetId;
  }

  /** `blend` runs from 0 at the step before to 1 at the last step. `aspect` is the picture's shape on the screen. */
  draw(frame: Frame, aspect: number, blend: number, hasNightVision: boolean): void {
    const { renderer, world, camera, viewpoint } = this;
    const widening = viewpoint.place(camera, blend, this.isCalm);
    vec3.copy(this.magnifier.cameraPosition, camera.position);
    this.magnifier.zoom = Math.max(1, 1 / widening);
    updateMatrices(camera, aspect, this.fieldOfView * widening);
    this.drawWorld(frame, camera, blend, viewpoint.view === "cockpit" ? this.seat.unitId : null);
    this.drawExtras?.(frame, camera, (world.tick - 1 + blend) * STEP_SECONDS);
    if (viewpoint.view === "cockpit")
      drawCanopySmoke(renderer, world, this.seat, frame, camera, blend, this.isCalm);
    else drawAfterburner(renderer, world, this.seat, this.pose, blend, this.isCalm);
    if (!this.isCalm) drawSpeedLines(renderer, world, this.seat, camera, blend);
    drawPrecipitation(
      renderer,
      camera,
      world.wind,
      helicopterOf(world, this.seat).body.velocity,
      (world.tick + blend) * STEP_SECONDS,
    );
    if (hasNightVision) this.applyNightVision();
  }

  /** Draws the target camera's picture into the renderer's inset, if it has anything to look at. Call it after `draw`. */
  drawInset(blend: number, hasNightVision: boolean): Subject {
    const subject = placeTargetCamera(
      this.targetCamera,
      this.camera,
      this.world,
      this.seat,
      this.lastTargetId,
      blend,
    );
    if (!subject) return null;
    updateMatrices(this.targetCamera, TARGET_VIEW.width / TARGET_VIEW.height, TARGET_VIEW.fieldOfView);
    this.magnifier.isOn = false;
    this.drawWorld(this.renderer.inset, this.targetCamera, blend, this.seat.unitId);
    this.magnifier.isOn = true;
    if (hasNightVision) this.applyNightVision();
    return subject;
  }

  /** The box round a unit's model as the main camera last drew it, on a grid of `size`. False if it is behind the camera. */
  boxOf(out: ScreenBox, unit: Unit, blend: number, size: Size): boolean {
    const { pose, camera } = this;
    pose.locate(unit, blend, camera.position);
    pose.placeHull(unit, blend);
    return measureBox(out, unit, this.renderer.models[unit.model], pose, camera, size);
  }

  private drawWorld(frame: Frame, camera: Camera, blend: number, hiddenId: number | null): void {
    const { renderer, world } = this;
    renderer.ground.show(this.groundWorld);
    renderer.draw(frame, camera, world.wind, (world.tick + blend) * STEP_SECONDS);
    drawRotorWash(renderer, world, frame, camera, blend);
    drawFirelight(renderer, world, camera, blend);
    this.particles.drawOnGround(renderer, frame, camera, blend, this.isCalm);
    this.units.draw(frame, camera, blend, hiddenId, this.isCalm);
    this.drawCourse(frame, camera);
    this.breakup.draw(frame, camera, blend);
    drawObjects(renderer, world, camera, blend);
    this.upgradeEffects.draw(camera, blend);
    this.contrails.draw(renderer, camera, blend);
    this.particles.drawInAir(renderer, blend);
    drawBossLights(renderer, world, camera, blend);
    drawWindUps(renderer, world, this.pose, camera, blend, this.isCalm);
    for (const shot of world.shots) drawTracer(renderer, shot, camera, world.tick, blend);
  }

  private drawCourse(frame: Frame, camera: Camera): void {
    const script = scriptOf(this.world);
    const entry = script && currentObjective(script);
    if (!script || entry?.type !== "race") return;
    const next = gatesPassed(script, helicopterOf(this.world, this.seat));
    drawGates(
      this.renderer,
      frame,
      camera,
      { start: script.file.start, gates: entry.gates },
      next,
      GATES_AHEAD,
    );
  }

  private applyNightVision(): void {
    this.renderer.kernel.applyNightVision(NIGHT_VISION_WHITE / channel(this.renderer.white, 1));
  }
}
