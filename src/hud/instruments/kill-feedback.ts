/** Shows the points for a kill under the score, and keeps labels off the explosion. */

import type { Seat } from "../../game/state/seat.ts";
import { STEPS_PER_SECOND, type World } from "../../game/state/world.ts";
import { clamp } from "../../math/scalar.ts";
import type { ReadonlyVec3, Vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import type { HudContext } from "../drawing/context.ts";
import type { Point } from "../drawing/edge.ts";
import { PALETTE } from "../drawing/palette.ts";
import { project } from "../drawing/projection.ts";
import { LEFT, textBuffer } from "../drawing/text.ts";
import { SCORE_COLUMN, statusLeft } from "./status.ts";

const AWARD = { ticks: 1.4 * STEPS_PER_SECOND, slideRows: 24 } as const;
const FIREBALL = {
  ticks: 1.5 * STEPS_PER_SECOND,
  radiusMetres: 36,
  leastPixels: 10,
  mostPixels: 48,
} as const;

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

export class KillFeedback {
  private fireballs: { position: ReadonlyVec3; sinceTick: number }[] = [];
  private points = 0;
  private sinceTick = -Infinity;
  private ambushTick = -Infinity;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  step(): void {
    const { events, tick } = this.world;
    const playerId = this.seat.unitId;
    for (const event of events) {
      if (event.type === "destroyed") {
        this.fireballs = this.fireballs.filter(({ sinceTick }) => tick - sinceTick < FIREBALL.ticks);
        this.fireballs.push({ position: event.position, sinceTick: tick });
        if (event.isAmbush && event.byId === playerId) this.ambushTick = tick;
      }
      if (event.type !== "scored" || event.unitId !== playerId) continue;
      // Kills that come together are added up.
      this.points = event.points + (tick - this.sinceTick < AWARD.ticks ? this.points : 0);
      this.sinceTick = tick;
    }
  }

  reserveFireballs({ surface, camera, layout }: HudContext): void {
    for (const { position, sinceTick } of this.fireballs) {
      const depth = project(point, camera, nearestCopy(place, camera.position, position), surface);
      if (depth <= 0 || this.world.tick - sinceTick >= FIREBALL.ticks) continue;
      const pixels = (FIREBALL.radiusMetres * camera.projection[5] * surface.height) / 2 / depth;
      layout.reserveAround(point.x, point.y, clamp(pixels, FIREBALL.leastPixels, FIREBALL.mostPixels));
    }
  }

  draw({ surface, layout }: HudContext): void {
    if (this.world.tick - this.sinceTick >= AWARD.ticks) return;
    textBuffer.word("+").number(this.points);
    if (this.sinceTick - this.ambushTick < AWARD.ticks) textBuffer.word(" Ambush");
    layout.writeNear(
      textBuffer,
      statusLeft(surface),
      SCORE_COLUMN.awardRow,
      PALETTE.reward,
      LEFT,
      0,
      1,
      AWARD.slideRows,
    );
  }
}
