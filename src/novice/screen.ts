/** One seat's cockpit HUD, drawn with no scene behind it and no radar shadow. Call `step` after each step of the world. */

import type { Seat } from "../game/state/seat.ts";
import type { Unit } from "../game/state/unit.ts";
import type { World } from "../game/state/world.ts";
import type { HudContext } from "../hud/drawing/context.ts";
import { Layout } from "../hud/drawing/layout.ts";
import { Surface } from "../hud/drawing/surface.ts";
import { DEFAULT_HUD_OPTIONS, Hud } from "../hud/hud.ts";
import type { Feed } from "../hud/instruments/panel.ts";
import { PANEL_ROWS } from "../hud/instruments/panel-art.ts";
import { vec3 } from "../math/vector.ts";
import { Viewpoint } from "../render/cameras/viewpoint.ts";
import { Magnifier } from "../render/placement/magnifier.ts";
import { Pose } from "../render/placement/pose.ts";
import { measureBox, type ScreenBox, type Size } from "../render/placement/unit-box.ts";
import { createCamera, FIELD_OF_VIEW, updateMatrices } from "../render/raster/camera.ts";

/** A 16:9 window. */
const GRID = { width: 356, height: 200 } as const;
const NO_FEED: Feed = { pixels: new Uint32Array(), subject: null };

export class Screen {
  readonly hud: Hud;
  readonly viewpoint: Viewpoint;
  readonly context: HudContext = {
    surface: new Surface(GRID.width, GRID.height),
    camera: createCamera(),
    layout: new Layout(),
    blend: 1,
    bottom: GRID.height - PANEL_ROWS,
  };
  private readonly magnifier: Magnifier;
  private readonly pose: Pose;

  constructor(
    readonly world: World,
    readonly seat: Seat,
  ) {
    this.hud = new Hud(world, seat);
    this.viewpoint = new Viewpoint(world, seat, "cockpit");
    this.magnifier = new Magnifier(world, seat);
    this.pose = new Pose(world, this.magnifier);
  }

  step(): void {
    this.viewpoint.step();
    this.magnifier.step();
    this.hud.step(false);
  }

  draw(): void {
    const { hud, magnifier, context } = this;
    const { camera, surface, blend } = context;
    const widening = this.viewpoint.place(camera, blend, false);
    vec3.copy(magnifier.cameraPosition, camera.position);
    magnifier.zoom = Math.max(1, 1 / widening);
    updateMatrices(camera, surface.width / surface.height, FIELD_OF_VIEW * widening);
    surface.clear();
    hud.locate(context, this);
    hud.draw(context, NO_FEED, DEFAULT_HUD_OPTIONS);
  }

  boxOf(out: ScreenBox, unit: Unit, blend: number, size: Size): boolean {
    const { camera } = this.context;
    this.pose.locate(unit, blend, camera.position);
    this.pose.placeHull(unit, blend);
    return measureBox(out, unit, this.world.assets.models[unit.model], this.pose, camera, size);
  }
}
