/** How the hunt is going: score, wave and chain, the banner between waves, and points rising from a kill. */
import type { GameEvent } from "../game/events.ts";
import { CHAIN, Hunt } from "../game/missions/hunt.ts";
import { STEPS_PER_SECOND, secondsOf, type World } from "../game/world.ts";
import type { ReadonlyVec3, Vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Camera } from "../render/camera.ts";
import type { Point } from "./edge.ts";
import { MARGIN_PIXELS } from "./instruments.ts";
import { INK } from "./palette.ts";
import { project } from "./projection.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen, RIGHT } from "./text.ts";

const BANNER = { ticks: 2.8 * STEPS_PER_SECOND, fromBottomPixels: 38 } as const;
const AWARD = { ticks: 1.3 * STEPS_PER_SECOND, startPixels: 16, risePixels: 12 } as const;
const CHAIN_BAR_PIXELS = 24;

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

export class Scoreboard {
  private banner = { title: "", detail: "", sinceTick: -Infinity };
  private awards: { text: string; position: ReadonlyVec3; sinceTick: number }[] = [];

  constructor(private readonly world: World) {}

  notice(event: GameEvent): void {
    const sinceTick = this.world.tick;
    if (event.type === "waveBegan") {
      const detail = event.wave === 1 ? "Follow the arrows" : `${event.enemies} hostiles`;
      this.banner = { title: `Wave ${event.wave}`, detail, sinceTick };
    } else if (event.type === "waveCleared") {
      const repaired = Math.round(event.repaired);
      this.banner = {
        title: "Wave cleared",
        detail: repaired > 0 ? `Hull +${repaired}` : "Not a scratch",
        sinceTick,
      };
    } else if (event.type === "scored") {
      this.awards = this.awards.filter((award) => sinceTick - award.sinceTick < AWARD.ticks);
      this.awards.push({ text: `+${event.points}`, position: event.position, sinceTick });
    }
  }

  draw(surface: Surface, camera: Camera, enemies: number): void {
    const { world, banner } = this;
    const { mission, tally, tick } = world;
    const right = surface.width - MARGIN_PIXELS;
    pen.number(tally.score, 5).write(surface, MARGIN_PIXELS, MARGIN_PIXELS, INK.bright, 0, 2);
    if (mission instanceof Hunt) {
      pen.word("WAVE ").number(mission.wave).write(surface, right, MARGIN_PIXELS, INK.instrument, RIGHT);
      pen
        .number(enemies)
        .word(" LEFT")
        .write(surface, right, MARGIN_PIXELS + 7, INK.instrument, RIGHT);
      if (mission.chain > 0) {
        const left = Math.max(0, 1 - (secondsOf(world) - mission.lastKillSeconds) / CHAIN.seconds);
        pen
          .word("×")
          .number(Math.min(mission.chain + 1, CHAIN.longest))
          .write(surface, MARGIN_PIXELS, MARGIN_PIXELS + 13, INK.reward);
        surface.gauge(MARGIN_PIXELS + 12, MARGIN_PIXELS + 15, CHAIN_BAR_PIXELS, 1, left, INK.reward);
      }
    }

    if (tick - banner.sinceTick < BANNER.ticks) {
      const row = surface.height - BANNER.fromBottomPixels;
      pen.word(banner.title).write(surface, surface.width / 2, row, INK.bright, CENTRE, 2);
      pen.word(banner.detail).write(surface, surface.width / 2, row + 13, INK.reward, CENTRE);
    }
    for (const { text, position, sinceTick } of this.awards) {
      const age = (tick - sinceTick) / AWARD.ticks;
      if (age >= 1 || project(point, camera, nearestCopy(place, camera.position, position), surface) <= 0)
        continue;
      pen
        .word(text)
        .write(
          surface,
          point.x,
          Math.round(point.y - AWARD.startPixels - AWARD.risePixels * age),
          INK.reward,
          CENTRE,
        );
    }
  }
}
