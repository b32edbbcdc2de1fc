/** The times of a race or a challenge, as the briefing, the debrief and the list of races show them. */
import type { Win } from "../../content/sharing/challenge.ts";
import type { Medal } from "../../game/missions/scripted/medals.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { type Child, h } from "../dom.ts";
import { medalPicture } from "../medal.ts";
import { clockTime } from "../parts.ts";

export interface Times {
  readonly file: MissionFile;
  readonly friend?: Win;
  readonly best?: number | null;
  /** The run that has just ended. */
  readonly now?: number;
}

export function raceTime(seconds: number): string {
  return seconds.toFixed(2);
}

/** One ladder, the fastest on top, so that the next thing to beat is the row above the player's. */
export function ladder({ file, friend, best, now }: Times): HTMLElement {
  const { medalSeconds } = file;
  const medal = (name: Exclude<Medal, "bronze">): Rung | undefined =>
    medalSeconds && { seconds: medalSeconds[name], name, mark: medalPicture(name), look: "aside" };
  const flown = friend && !isRace(file) ? `, ${friend.difficulty}` : "";
  const rungs = [
    medal("gold"),
    medal("silver"),
    friend && { seconds: friend.seconds, name: `To beat${flown}`, look: "rival" },
    typeof best === "number" && {
      seconds: best,
      name: now === undefined || now >= best ? "Your best" : "Old best",
      look: "own",
    },
    now !== undefined && { seconds: now, name: "This run", look: "now" },
  ].filter((rung): rung is Rung => Boolean(rung));
  const rows = rungs
    .sort((a, b) => a.seconds - b.seconds || Number(b.look === "now") - Number(a.look === "now"))
    .map(({ seconds, name, mark, look }) =>
      h(`li.${look}`, h("span", name), mark, h("b", isRace(file) ? raceTime(seconds) : clockTime(seconds))),
    );
  return h("ol.ladder", ...rows);
}

interface Rung {
  readonly seconds: number;
  readonly name: string;
  readonly look: string;
  readonly mark?: Child;
}

/** How a won run compares, in a few words. */
export function verdictOn({ friend, best, now = 0 }: Times): string {
  const gap = (other: number): string => `${raceTime(Math.abs(now - other))} s`;
  if (friend && now === friend.seconds) return "A dead heat";
  if (friend)
    return now < friend.seconds ? `You win by ${gap(friend.seconds)}` : `${gap(friend.seconds)} behind`;
  if (typeof best === "number") return now < best ? `New best by ${gap(best)}` : `${gap(best)} off your best`;
  return "Your first time";
}
