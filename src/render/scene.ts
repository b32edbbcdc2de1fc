/** One flight as it is seen. Call `step` after each step of the world, and `draw` for each frame. */

import { playerOf } from "../game/state/seats.ts";
import type { Unit } from "../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../game/state/world.ts";
import { channel } from "../math/colour.ts";
import { vec3 } from "../math/vector.ts";
import { Breakup } from "./breakup.ts";
import { type Camera, createCamera, FIELD_OF_VIEW, focus } from "./camera.ts";
import { drawCanopySmoke } from "./canopy-smoke.ts";
import { Contrails } from "./contrails.ts";
import { Effects } from "./effects.ts";
import type { Frame } from "./frame.ts";
import { Magnifier } from "./magnifier.ts";
import { Particles } from "./particles.ts";
import { Pose } from "./pose.ts";
import { drawRotorWash } from "./rotor-wash.ts";
import { drawObjects, drawTracer } from "./shots.ts";
import { drawAfterburner, drawSpeedLines, throwSpray } from "./speed.ts";
import type { Stage } from "./stage.ts";
import { placeTargetCamera, type Subject, TARGET_VIEW } from "./target-camera.ts";
import { Trails } from "./trails.ts";
import { measureBox, type ScreenBox, type Size } from "./unit-box.ts";
import { UnitPainter } from "./units.ts";
import { type View, Viewpoint } from "./viewpoint.ts";
import { drawFalling } from "./weather.ts";
import { drawWindUps } from "./wind-up.ts";
import { drawFirelight } from "./wreck-fire.ts";

/** The intensifier turns itself up until white in this light would show as this. */
const INTENSIFIED_WHITE = 235;

export class Scene {
  readonly camera = createCamera();
  readonly viewpoint: Viewpoint;
  fieldOfView = FIELD_OF_VIEW;
  /** No shake, bank, flashes or speed lines. */
  isCalm = false;
  private readonly targetCamera = createCamera();
  private readonly particles: Particles;
  private readonly breakup: Breakup;
  private readonly effects: Effects;
  private readonly trails: Trails;
  private readonly contrails: Contrails;
  private readonly units: UnitPainter;
  private readonly magnifier: Magnifier;
  private readonly pose: Pose;
  /** How many of the world's paved discs and scorches have been drawn on the ground. */
  private paved = 0;
  private scorched = 0;
  private lastTargetId: number | null = null;

  constructor(
    readonly stage: Stage,
    private readonly world: World,
    view: View,
  ) {
    stage.ground.reset(world.relief);
    this.viewpoint = new Viewpoint(world, view);
    this.magnifier = new Magnifier(world);
    this.pose = new Pose(world, this.magnifier);
    this.particles = new Particles(world, this.magnifier);
    this.breakup = new Breakup(stage, world, this.pose, this.particles);
    this.effects = new Effects(stage, world, this.pose, this.particles);
    this.trails = new Trails(stage.ground, world, this.pose, this.particles);
    this.contrails = new Contrails(world);
    this.units = new UnitPainter(stage, world, this.pose, this.breakup);
    vec3.copy(this.magnifier.eye, playerOf(world).body.position);
    this.markGround();
  }

  step(): void {
    const { world } = this;
    const { ground } = this.stage;
    this.viewpoint.step();
    this.magnifier.step();
    const isInCockpit = this.viewpoint.view === "cockpit";
    this.particles.step();
    this.breakup.step();
    this.effects.step(isInCockpit);
    this.trails.step(isInCockpit);
    this.contrails.step();
    throwSpray(this.particles, ground, world, isInCockpit);
    this.markGround();
    this.lastTargetId = playerOf(world).sensor.targetId ?? this.lastTargetId;
  }

  /** `blend` runs from 0 at the step before to 1 at the last step. `aspect` is the picture's shape on the screen. */
  draw(frame: Frame, aspect: number, blend: number, isIntensified: boolean): void {
    const { stage, world, camera, viewpoint } = this;
    const widening = viewpoint.place(camera, blend, this.isCalm);
    vec3.copy(this.magnifier.eye, camera.position);
    this.magnifier.zoom = Math.max(1, 1 / widening);
    focus(camera, aspect, this.fieldOfView * widening);
    this.paint(frame, camera, blend, viewpoint.view === "cockpit" ? world.seats[0].unitId : null);
    if (viewpoint.view === "cockpit") drawCanopySmoke(stage, world, frame, camera, blend, this.isCalm);
    else drawAfterburner(stage, world, this.pose, blend, this.isCalm);
    if (!this.isCalm) drawSpeedLines(stage, world, camera, blend);
    drawFalling(
      stage,
      camera,
      world.wind,
      playerOf(world).body.velocity,
      (world.tick + blend) * STEP_SECONDS,
    );
    if (isIntensified) this.intensify();
  }

  /** Draws the target camera's picture into the stage's inset, if it has anything to look at. Call it after `draw`. */
  drawInset(blend: number, isIntensified: boolean): Subject {
    const subject = placeTargetCamera(this.targetCamera, this.camera, this.world, this.lastTargetId, blend);
    if (!subject) return null;
    focus(this.targetCamera, TARGET_VIEW.width / TARGET_VIEW.height, TARGET_VIEW.fieldOfView);
    this.magnifier.isOn = false;
    this.paint(this.stage.inset, this.targetCamera, blend, this.world.seats[0].unitId);
    this.magnifier.isOn = true;
    if (isIntensified) this.intensify();
    return subject;
  }

  /** The box round a unit's model as the main camera last drew it, on a grid of `size`. False if it is behind the camera. */
  boxOf(out: ScreenBox, unit: Unit, blend: number, size: Size): boolean {
    const { pose, camera } = this;
    pose.locate(unit, blend, camera.position);
    pose.placeHull(unit, blend);
    return measureBox(out, unit, this.stage.models[unit.model], pose, camera, size);
  }

  private paint(frame: Frame, camera: Camera, blend: number, hiddenId: number | null): void {
    const { stage, world } = this;
    stage.draw(frame, camera, world.wind, (world.tick + blend) * STEP_SECONDS);
    drawRotorWash(stage, world, camera, blend);
    drawFirelight(stage, world, camera, blend);
    this.particles.drawOnGround(stage, frame, camera, blend, this.isCalm);
    this.units.draw(frame, camera, blend, hiddenId, this.isCalm);
    this.breakup.draw(frame, camera, blend);
    drawObjects(stage, world, camera, blend);
    this.contrails.draw(stage, camera, blend);
    this.particles.drawInAir(stage, camera, blend);
    drawWindUps(stage, world, this.pose, camera, blend, this.isCalm);
    for (const shot of world.shots) drawTracer(stage, shot, camera, world.tick, blend);
  }

  private markGround(): void {
    const { paving, scorches } = this.world;
    const { ground } = this.stage;
    while (this.paved < paving.length) {
      const { x, z, radiusMetres } = paving[this.paved++];
      ground.pave(x, z, radiusMetres);
    }
    while (this.scorched < scorches.length) {
      const { x, z, radiusMetres } = scorches[this.scorched++];
      ground.scorch([x, 0, z], radiusMetres);
    }
  }

  private intensify(): void {
    this.stage.kernel.intensify(INTENSIFIED_WHITE / channel(this.stage.white, 1));
  }
}
