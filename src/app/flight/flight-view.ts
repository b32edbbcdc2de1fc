/** The scene and the HUD of one seat. It follows its world and never changes it. */

import { radioLineOf } from "../../game/missions/scripted/radio.ts";
import { gunOf } from "../../game/state/arms.ts";
import { dyingBoss } from "../../game/state/boss.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { secondsSince, type World } from "../../game/state/world.ts";
import type { CrewDisplay } from "../../hud/crew/crew-display.ts";
import type { HudContext } from "../../hud/drawing/context.ts";
import { Layout } from "../../hud/drawing/layout.ts";
import { unproject } from "../../hud/drawing/projection.ts";
import { Surface } from "../../hud/drawing/surface.ts";
import { DEFAULT_HUD_OPTIONS, Hud, type HudOptions } from "../../hud/hud.ts";
import type { Feed } from "../../hud/instruments/panel.ts";
import { BROW_ROWS, fitsPanel, PANEL_ROWS } from "../../hud/instruments/panel-art.ts";
import { headingOf, signedAngle } from "../../math/angle.ts";
import type { Aim } from "../../math/look-at.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { drawnPosition } from "../../render/placement/drawn-position.ts";
import type { Frame } from "../../render/raster/frame.ts";
import { shed } from "../../render/raster/shedding.ts";
import { Scene } from "../../render/scene.ts";

/** The player's display options. */
export interface Options extends HudOptions {
  readonly hasNightVision: boolean;
}

export const DEFAULT_OPTIONS: Options = { ...DEFAULT_HUD_OPTIONS, hasNightVision: false };

/** The delay between the outcome and the debrief, to watch the wreck fall or the last target burn. */
const DEBRIEF_DELAY_SECONDS = 3.2;

const way: Vec3 = [0, 0, 0];
const gun: Vec3 = [0, 0, 0];

function hasMissileInFlight({ shots }: World, { unitId }: Seat): boolean {
  for (const { ownerId, seeker } of shots) if (ownerId === unitId && seeker) return true;
  return false;
}

export class FlightView {
  scene: Scene;
  hud: Hud;
  /** The seat that the scene and the HUD show. It is a friend's while this one is down. */
  watched: Seat;
  /** Null unless the flight is shared. */
  crew: CrewDisplay | null = null;
  /** See `Scene.groundWorld`. */
  groundWorld: World;
  /** The tick at which the seat got its outcome. */
  private endTick: number | null = null;
  /** The frames since the target camera's picture was drawn. */
  private insetAge = 0;
  /** The shedding of the last frame drawn. */
  private shedding = 0;
  readonly layout = new Layout();
  private readonly context: HudContext;
  private readonly feed: Feed;
  private readonly aim: Aim = { heading: 0, pitch: 0 };

  constructor(
    readonly renderer: TerrainRenderer,
    readonly world: World,
    readonly seat: Seat,
    view: View,
  ) {
    this.scene = new Scene(renderer, world, seat, view);
    this.hud = new Hud(world, seat);
    this.watched = seat;
    this.groundWorld = world;
    this.context = {
      surface: new Surface(1, 1),
      camera: this.scene.camera,
      layout: this.layout,
      blend: 0,
      bottom: 0,
    };
    this.feed = { pixels: renderer.inset.colours.view, subject: null };
  }

  /** True a few seconds after the outcome and any boss's last explosion, once the last radio line has been shown. */
  get isOver(): boolean {
    const { world, endTick } = this;
    const isTalking = Boolean(radioLineOf(world)) || this.hud.announcer.hasRadioToRead;
    return (
      endTick !== null &&
      secondsSince(world, endTick) >= DEBRIEF_DELAY_SECONDS &&
      !isTalking &&
      !dyingBoss(world)
    );
  }

  /** Call after each step of the world. */
  update(): void {
    // A rollback may take an outcome back.
    this.endTick = this.seat.outcome && (this.endTick ?? this.world.tick);
    if (this.crew) this.watch(this.crew.seatToWatch());
    this.scene.step();
    this.crew?.step(this.hud);
    this.hud.step(this.world.tick % shed("stepsPerSweep", this.shedding) === 0);
  }

  private watch(seat: Seat): void {
    if (seat === this.watched) return;
    this.watched = seat;
    this.scene = new Scene(this.renderer, this.world, seat, this.scene.viewpoint.chosen);
    this.scene.viewpoint.isOutside = seat !== this.seat;
    this.hud = new Hud(this.world, seat);
    this.context.camera = this.scene.camera;
  }

  /**
   * The aim that puts the sight on a point of the picture last drawn, given from 0 to 1 across and down.
   * Its heading is to the right of the nose, and its pitch above the horizon. The next call overwrites it.
   */
  aimAt(across: number, down: number): Readonly<Aim> {
    const { aim } = this;
    const { camera, blend } = this.context;
    const { body, attitude, arms } = helicopterOf(this.world, this.seat);
    // The chase camera is not at the gun, so their two lines are made to meet at the gun's range.
    vec3.subtract(gun, drawnPosition(gun, body, camera, blend), camera.position);
    unproject(way, camera, across, down);
    const along = vec3.dot(way, gun);
    const beyond = Math.sqrt(gunOf(arms).rangeMetres ** 2 - vec3.squaredLength(gun) + along ** 2);
    vec3.subtract(way, vec3.scale(way, way, along + beyond), gun);
    aim.heading = signedAngle(headingOf(way) - attitude.heading);
    aim.pitch = Math.atan2(way[1], Math.hypot(way[0], way[2]));
    return aim;
  }

  /** With no `options` there is no HUD. */
  draw(frame: Frame, surface: Surface, blend: number, options: Options | null): void {
    const { scene, hud, context, feed } = this;
    const isInCockpit = scene.viewpoint.view === "cockpit" && fitsPanel(surface);
    const hasPanel = isInCockpit && options !== null;
    const hasNightVision = options?.hasNightVision === true;
    // What the panel hides is not drawn.
    frame.drawnRows = hasPanel
      ? Math.ceil(frame.height * (1 - (PANEL_ROWS - BROW_ROWS - 1) / surface.height))
      : frame.height;
    scene.groundWorld = this.groundWorld;
    scene.draw(frame, surface.width / surface.height, blend, hasNightVision);
    this.crew?.drawBeacons(scene);
    const needsFeed = hasPanel || (options !== null && hasMissileInFlight(this.world, this.watched));
    this.shedding = this.renderer.inset.shedding = frame.shedding;
    if (!needsFeed) feed.subject = null;
    else if (++this.insetAge >= shed("framesPerInset", frame.shedding)) {
      this.insetAge = 0;
      feed.subject = scene.drawInset(blend, hasNightVision);
    }
    feed.pixels = this.renderer.inset.colours.view;

    context.surface = surface;
    context.blend = blend;
    context.bottom = surface.height - (isInCockpit ? PANEL_ROWS : 0);
    surface.clear();
    hud.locate(context, scene);
    if (options) hud.draw(context, feed, options);
  }
}
