/**
 * The weapon sight: where the gun points or a rocket would land. Around it are the gun's heat, hit markers, the wall
 * warning and the parry cue. Its middle is left open, so that the target stays visible.
 */

import { rangeMetres } from "../../game/sensors/sight.ts";
import { incomingMissile, secondsToImpact } from "../../game/sensors/threats.ts";
import { type Arms, chosenWeapon } from "../../game/state/arms.ts";
import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { livingUnit, type World } from "../../game/state/world.ts";
import { decoyRefusal, isParryTime } from "../../game/weapons/decoys.ts";
import { predictImpact } from "../../game/weapons/impact.ts";
import { direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import { drawnPosition } from "../../render/placement/drawn-position.ts";
import type { HudContext } from "../drawing/context.ts";
import type { Point } from "../drawing/edge.ts";
import { type Box, createBox, setBox } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { project } from "../drawing/projection.ts";
import { drawArc, drawIcon } from "../drawing/shapes.ts";
import type { Surface } from "../drawing/surface.ts";

export const WALL_WARNING_SECONDS = 1.5;

const HALF_PIXELS = 11;
const TICKS = { gap: 5, freePixels: 3, onTargetPixels: 5 } as const;
/** An arc on the right, which fills upward. Its ends are shares of a turn. */
const HEAT = { radius: 15, from: 0.36, to: 0.14, leastShare: 0.05, hotShare: 0.7, dotPixels: 3 } as const;
const HIT_TICKS = 9;
/** Strokes on the diagonals, from `gap` pixels out. */
const HITS = {
  plain: { colour: "bright", gap: 5, pixels: 3 },
  ambush: { colour: "reward", gap: 5, pixels: 6 },
} as const;
const DEFLECTED = { radius: 8, halfArc: 0.07 } as const;
const WALL = { chevrons: 3, pitch: 5, abovePixels: 24, halfPixels: 7 } as const;
const PARRY = { radius: 18, pixelsPerSecond: 16, dotPixels: 4, fromSeconds: 2.5 } as const;

const place: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

export class Sight {
  /** The screen space that it takes up in this frame. */
  readonly box: Box = createBox();
  private readonly impact: Vec3 = [0, 0, 0];
  private hit: keyof typeof HITS | "deflected" = "plain";
  private hitTick = -Infinity;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  step(): void {
    const { world } = this;
    const player = helicopterOf(world, this.seat);
    if (player.arms && chosenWeapon(player.arms).firedFrom === "pod")
      predictImpact(this.impact, world, player, player.arms);
    for (const event of world.events) this.notice(event);
  }

  /** `hasClearShot` says that the weapon is on its target and in range. */
  draw(context: HudContext, hasClearShot: boolean, isCalm: boolean): void {
    const { world } = this;
    const { surface, layout } = context;
    const { arms, aircraft } = helicopterOf(world, this.seat);
    if (!arms) return;
    const isInWindow = this.locate(context, arms);
    const x = isInWindow ? Math.floor(point.x) : surface.width >> 1;
    const y = isInWindow ? Math.floor(point.y) : surface.height >> 1;
    layout.reserveBox(
      setBox(this.box, x - HALF_PIXELS, y - HALF_PIXELS, 2 * HALF_PIXELS + 1, 2 * HALF_PIXELS + 1),
    );
    const { firedFrom } = chosenWeapon(arms);
    if (isInWindow && firedFrom === "pod") drawIcon(surface, "impact", x, y - 3, PALETTE.reward);
    else if (isInWindow)
      drawTicks(
        surface,
        x,
        y,
        arms.isOverheated ? PALETTE.danger : hasClearShot ? PALETTE.bright : PALETTE.instrument,
        hasClearShot,
      );
    if (arms.heat > HEAT.leastShare) drawHeat(context, x, y, arms);
    if (world.tick - this.hitTick < HIT_TICKS) this.drawHit(surface, x, y);
    drawWall(context, x, y, aircraft?.wallSeconds ?? Infinity);
    this.drawParry(context, x, y, isCalm);
  }

  private notice(event: GameEvent): void {
    const { tick } = this.world;
    const playerId = this.seat.unitId;
    if (event.type !== "hit" || event.byId !== playerId || event.unitId === playerId) return;
    this.hit = event.isDeflected ? "deflected" : event.isAmbush ? "ambush" : "plain";
    this.hitTick = tick;
  }

  /** The gun's line is marked at the target's range, which matters when the camera is not at the gun. */
  private locate({ surface, camera, blend, bottom }: HudContext, arms: Arms): boolean {
    const player = helicopterOf(this.world, this.seat);
    const weapon = chosenWeapon(arms);
    const target = livingUnit(this.world, player.sensor.targetId);
    if (weapon.firedFrom === "pod") {
      nearestCopy(place, camera.position, this.impact);
    } else if (target && weapon.firedFrom !== "turret") {
      return false;
    } else {
      const metres = Math.min(weapon.rangeMetres, target ? rangeMetres(player, target) : Infinity);
      drawnPosition(place, player.body, camera, blend);
      place[1] += arms.mount.pivot[1];
      vec3.scaleAndAdd(place, place, direction(way, arms.aim.heading, arms.aim.pitch), metres);
    }
    return project(point, camera, place, surface) > 0 && point.y < bottom;
  }

  private drawHit(surface: Surface, x: number, y: number): void {
    if (this.hit === "deflected") {
      const { radius, halfArc } = DEFLECTED;
      for (let side = 0.25; side < 1; side += 0.5)
        drawArc(surface, x, y, radius, side - halfArc, side + halfArc, PALETTE.friend);
      return;
    }
    const { colour, gap, pixels } = HITS[this.hit];
    for (let out = gap; out < gap + pixels; out++) {
      for (let corner = 0; corner < 4; corner++)
        surface.box(x + (corner & 1 ? out : -out), y + (corner & 2 ? out : -out), 1, 1, PALETTE[colour]);
    }
  }

  /** A dotted ring closes in with the missile, and turns solid when a decoy would be a parry. */
  private drawParry({ surface, layout }: HudContext, x: number, y: number, isCalm: boolean): void {
    const player = helicopterOf(this.world, this.seat);
    const missile = incomingMissile(this.world, player);
    if (!missile || decoyRefusal(this.world, player, missile)) return;
    const seconds = secondsToImpact(missile, player);
    if (isParryTime(this.world, missile, player)) {
      for (let radius = PARRY.radius; radius < PARRY.radius + 2; radius += 0.5)
        drawArc(surface, x, y, radius, 0, 1, PALETTE.friend);
      layout.reserveAround(x, y, PARRY.radius + 2);
    } else if (seconds < PARRY.fromSeconds && !isCalm) {
      drawArc(
        surface,
        x,
        y,
        PARRY.radius + Math.max(0, seconds - this.world.difficulty.parrySeconds) * PARRY.pixelsPerSecond,
        0,
        1,
        PALETTE.danger,
        PARRY.dotPixels,
      );
    }
  }
}

/** On a clear shot the ticks lengthen and turn white, and the centre dot goes, so as not to hide the target. */
function drawTicks(surface: Surface, x: number, y: number, colour: number, isAimed: boolean): void {
  const { gap } = TICKS;
  const pixels = isAimed ? TICKS.onTargetPixels : TICKS.freePixels;
  surface.box(x - gap - pixels, y, pixels, 1, colour);
  surface.box(x + gap + 1, y, pixels, 1, colour);
  surface.box(x, y + gap + 1, 1, pixels, colour);
  if (isAimed) surface.box(x, y - gap - pixels, 1, pixels, colour);
  else surface.box(x, y, 1, 1, colour);
}

function heatColour({ heat, isOverheated }: Arms): number {
  if (isOverheated) return PALETTE.danger;
  return heat > HEAT.hotShare ? PALETTE.ground : PALETTE.instrument;
}

function drawHeat({ surface, layout }: HudContext, x: number, y: number, arms: Arms): void {
  const { radius, from, to, dotPixels } = HEAT;
  const filledTo = from + (to - from) * arms.heat;
  drawArc(surface, x, y, radius, from, to, PALETTE.dim, dotPixels);
  drawArc(surface, x, y, radius, from, filledTo, heatColour(arms));
  if (arms.heat > HEAT.hotShare || arms.isOverheated)
    drawArc(surface, x, y, radius + 1, from, filledTo, heatColour(arms));
  layout.reserve(x, y - HALF_PIXELS, radius + 2, 2 * HALF_PIXELS + 1);
}

/** Chevrons that point up over the sight: more of them, and red, as the wall comes nearer. */
function drawWall({ surface, layout }: HudContext, x: number, y: number, seconds: number): void {
  const count = Math.ceil(WALL.chevrons * (1 - seconds / WALL_WARNING_SECONDS));
  for (let chevron = 0; chevron < count; chevron++) {
    const row = y - WALL.abovePixels - chevron * WALL.pitch;
    drawIcon(surface, "pullUp", x, row, count > 1 ? PALETTE.danger : PALETTE.ground);
    layout.reserve(x - WALL.halfPixels, row, 2 * WALL.halfPixels, WALL.pitch);
  }
}
