/** How the hunt is going: score, wave and chain, the banner between waves, messages, and points rising from a kill. */

import type { System } from "../game/damage.ts";
import type { GameEvent } from "../game/events.ts";
import { CHAIN, Hunt } from "../game/missions/hunt.ts";
import { STEPS_PER_SECOND, secondsOf, type World } from "../game/world.ts";
import type { ReadonlyVec3, Vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Point } from "./edge.ts";
import { MARGIN_PIXELS, TOP_ROW } from "./instruments.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { project } from "./projection.ts";
import { CENTRE, pen, RIGHT } from "./text.ts";

const BANNER = { ticks: 2.8 * STEPS_PER_SECOND, row: TOP_ROW + 20 } as const;
const MESSAGE = { ticks: 4 * STEPS_PER_SECOND, row: TOP_ROW + 20, underBannerPixels: 13 } as const;
const AWARD = { ticks: 1.3 * STEPS_PER_SECOND, togetherTicks: 40, startPixels: 16, risePixels: 12 } as const;
const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  tail: "Tail rotor",
  engine: "Engine",
  gun: "Gun",
  targeting: "Targeting",
};
const CHAIN_BAR_PIXELS = 28;
/** What the early waves teach, by their number. */
const LESSONS: Readonly<Record<number, string>> = {
  1: "Follow the arrows. Space fires",
  2: "2 for rockets: steer the ring onto the target",
  4: "M shows where they can see you",
  3: "Hide from missiles. Hold X to pop up, 3 to fire back",
};

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

function messageFor(event: GameEvent, playerId: number): string | undefined {
  if (event.type === "briefed") return event.text;
  if (event.type === "waveBegan") return LESSONS[event.wave];
  if (event.type === "waveCleared") return "Supplies are coming down: fly over them";
  if (event.type === "alerted" && event.kind === "scout") return "The scout has raised the alarm";
  if (event.type === "destroyed" && event.kind === "wingman") return "Your wingman is down";
  if (event.type === "wingmanSent")
    return event.targetId === null ? "Wingman: rejoining" : "Wingman: attacking";
  if (!("unitId" in event) || event.unitId !== playerId) return undefined;
  if (event.type === "missileLost") return "Missile has lost you";
  if (event.type === "crippled") return `${SYSTEM_NAMES[event.system]} damaged. The pad repairs it`;
  if (event.type === "supplied")
    return event.by === "pad" ? "Rearmed, refuelled and repaired" : "Supplies aboard";
  if (event.type === "fired" && event.weapon === "artillery") return "Shells on the way. Stay clear";
  return undefined;
}

export class Scoreboard {
  private banner = { text: "", sinceTick: -Infinity };
  private message = { text: "", sinceTick: -Infinity };
  private waiting = this.message;
  private awards: { points: number; position: ReadonlyVec3; sinceTick: number }[] = [];

  constructor(private readonly world: World) {}

  notice(event: GameEvent): void {
    const sinceTick = this.world.tick;
    const text = messageFor(event, this.world.playerId);
    // A message that comes with another waits its turn.
    if (text && sinceTick === this.message.sinceTick)
      this.waiting = { text, sinceTick: sinceTick + MESSAGE.ticks };
    else if (text) this.message = { text, sinceTick };
    if (event.type === "waveBegan") this.banner = { text: `Wave ${event.wave}`, sinceTick };
    if (event.type === "waveCleared") this.banner = { text: "Cleared", sinceTick };
    if (event.type === "scored") {
      this.awards = this.awards.filter((award) => sinceTick - award.sinceTick < AWARD.ticks);
      // Kills that come together are added up, or their figures would print over each other.
      const last = this.awards.at(-1);
      const points =
        event.points +
        (last && sinceTick - last.sinceTick < AWARD.togetherTicks ? (this.awards.pop()?.points ?? 0) : 0);
      this.awards.push({ points, position: event.position, sinceTick });
    }
  }

  /** `hasRoom` is false while a missile's warning needs the place of the banner and the message. */
  draw({ surface, camera }: Outlook, hasRoom: boolean): void {
    const { world, banner } = this;
    const { mission, tally, tick } = world;
    const { width } = surface;
    pen.number(tally.score, 5).write(surface, MARGIN_PIXELS, TOP_ROW, INK.bright, 0, 2);
    if (mission instanceof Hunt) {
      pen
        .word("Wave ")
        .number(mission.wave)
        .write(surface, width - MARGIN_PIXELS, TOP_ROW, INK.instrument, RIGHT);
      pen
        .number(world.teams.foe.length)
        .word(" left")
        .write(surface, width - MARGIN_PIXELS, TOP_ROW + 7, INK.instrument, RIGHT);
      if (mission.chain > 0) {
        const left = Math.max(0, 1 - (secondsOf(world) - mission.lastKillSeconds) / CHAIN.seconds);
        pen
          .word("Chain ")
          .number(Math.min(mission.chain + 1, CHAIN.longest))
          .write(surface, MARGIN_PIXELS, TOP_ROW + 13, INK.reward);
        surface.gauge(MARGIN_PIXELS, TOP_ROW + 20, CHAIN_BAR_PIXELS, 1, left, INK.reward);
      }
    }

    const hasBanner = tick - banner.sinceTick < BANNER.ticks;
    const message = tick - this.message.sinceTick < MESSAGE.ticks ? this.message : this.waiting;
    if (hasRoom && hasBanner)
      pen.word(banner.text).write(surface, width / 2, BANNER.row, INK.bright, CENTRE, 2);
    if (hasRoom && tick - message.sinceTick < MESSAGE.ticks) {
      pen
        .word(message.text)
        .write(
          surface,
          width / 2,
          MESSAGE.row + (hasBanner ? MESSAGE.underBannerPixels : 0),
          INK.reward,
          CENTRE,
        );
    }
    for (const { points, position, sinceTick } of this.awards) {
      const age = (tick - sinceTick) / AWARD.ticks;
      if (age >= 1 || project(point, camera, nearestCopy(place, camera.position, position), surface) <= 0)
        continue;
      pen
        .word("+")
        .number(points)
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
