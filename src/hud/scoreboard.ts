/** What comes and goes: banners, messages, and points rising from a kill. */
import type { System } from "../game/damage.ts";
import type { GameEvent } from "../game/events.ts";
import { STEPS_PER_SECOND, type World } from "../game/world.ts";
import type { KeyNames } from "../input/key-names.ts";
import type { ReadonlyVec3, Vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Point } from "./edge.ts";
import { TOP_ROW } from "./instruments.ts";
import { INSET_PIXELS, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { project } from "./projection.ts";
import { spell } from "./prompts.ts";
import { CENTRE, pen } from "./text.ts";

const BANNER = { ticks: 2.8 * STEPS_PER_SECOND, row: TOP_ROW + 20 } as const;
/** A long message reaches under the score, so it stands below the chain's bar. */
const MESSAGE = { ticks: 4 * STEPS_PER_SECOND, row: TOP_ROW + 25, underBannerPixels: 8 } as const;
const AWARD = { ticks: 1.3 * STEPS_PER_SECOND, togetherTicks: 40, startPixels: 16, risePixels: 12 } as const;
const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  tail: "Tail rotor",
  engine: "Engine",
  gun: "Gun",
  targeting: "Targeting",
};
/** What the early waves teach, by their number. */
const LESSONS: Readonly<Record<number, string>> = {
  1: "Follow the arrows. Fly with {forward}, shoot with {fire}",
  2: "{weapon2} for rockets: steer the ring onto the target",
  3: "Hide from missiles. Hold {popUp} to pop up, {weapon3} to fire back",
  4: "{map} shows where they can see you",
};

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

function messageFor(event: GameEvent, { playerId, mission }: World): string | undefined {
  if (event.type === "briefed") return event.text;
  if (event.type === "secured") return event.kind === "cargo" ? "Cargo delivered" : "Survivors aboard";
  if (event.type === "waveBegan") return LESSONS[event.wave];
  if (event.type === "waveCleared") return "Supplies are coming down: fly over them";
  if (event.type === "alerted" && event.kind === "scout" && !mission?.orders)
    return "The scout has raised the alarm";
  if (event.type === "destroyed" && event.kind === "wingman") return "Your wingman is down";
  if (event.type === "wingmanSent")
    return event.targetId === null ? "Wingman: rejoining" : "Wingman: attacking";
  if (!("unitId" in event) || event.unitId !== playerId) return undefined;
  if (event.type === "missileLost") return "Missile has lost you";
  if (event.type === "crippled") return `${SYSTEM_NAMES[event.system]} damaged. A pad repairs it`;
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
    const text = messageFor(event, this.world);
    // A message that comes with another waits its turn.
    if (text && sinceTick === this.message.sinceTick)
      this.waiting = { text, sinceTick: sinceTick + MESSAGE.ticks };
    else if (text) this.message = { text, sinceTick };
    if (event.type === "waveBegan") this.banner = { text: `Wave ${event.wave}`, sinceTick };
    if (event.type === "waveCleared") this.banner = { text: "Cleared", sinceTick };
    if (event.type === "objectiveMet")
      this.banner = { text: this.world.outcome ? "Mission complete" : "Done", sinceTick };
    if (event.type === "scored") {
      // A kill is the thing to look at.
      if (this.banner.sinceTick < sinceTick) this.banner = { text: "", sinceTick: -Infinity };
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
  draw({ surface, camera, bottom }: Outlook, hasRoom: boolean, keys: KeyNames): void {
    const { world, banner } = this;
    const { tick } = world;
    const { width } = surface;
    const hasBanner = tick - banner.sinceTick < BANNER.ticks;
    const message = tick - this.message.sinceTick < MESSAGE.ticks ? this.message : this.waiting;
    if (hasRoom && hasBanner)
      pen.word(banner.text).write(surface, width / 2, BANNER.row, INK.bright, CENTRE, 2);
    if (hasRoom && tick - message.sinceTick < MESSAGE.ticks) {
      pen
        .word(spell(message.text, keys))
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
      // A kill from close by is often under the panel.
      const row = Math.min(point.y, bottom - INSET_PIXELS) - AWARD.startPixels - AWARD.risePixels * age;
      pen.word("+").number(points).write(surface, point.x, Math.round(row), INK.reward, CENTRE);
    }
  }
}
