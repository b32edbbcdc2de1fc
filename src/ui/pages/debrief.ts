/** How a flight went: its figures and its medal beside the path flown, and the buttons to retry, replay or go on. */

import type { FlightReport } from "../../game/flight-report.ts";
import type { Medal } from "../../game/missions/scripted/medals.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Cause } from "../../game/state/wreck.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { button, scroller } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import { MapView } from "../maps/map-view.ts";
import { trackDrawing } from "../maps/track-drawing.ts";
import { medalPicture } from "../medal.ts";
import { type Extras, NO_EXTRAS, type Page } from "../page.ts";
import { clockTime, figures, prose, sheet, shortcut } from "../parts.ts";

export interface DebriefActions {
  /** Null in an operation, whose sorties are flown once, and for a guest. */
  readonly retry: (() => void) | null;
  /** Null unless a mission was won and another follows it. */
  readonly next: (() => void) | null;
  /** Null unless the campaign's last mission was won. */
  readonly ending: (() => void) | null;
  replay(): void;
  leave(): void;
}

const ADVICE: Readonly<Partial<Record<Cause, string>>> = {
  gun: "A gun glows before it fires: keep moving. Or come low and unseen, and hold {popUp} to strike first.",
  missile:
    "Put the ground between you and a missile. In the open, press {decoy} in its last second to parry it.",
  blast: "Fuel and wrecks blow up. Shoot them from farther off.",
  building: "Hold {popUp} to rise over what is in the way.",
  wall: "Fly round a steep wall, or hold {popUp} to climb it. Assist, in Settings, climbs it for you.",
};

function percent(part: number, whole: number): string {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : "-";
}

function award({ par, medalSeconds }: MissionFile, medal: Medal, seconds: number): HTMLElement {
  const time = `a time of ${clockTime(par.seconds)} or less`;
  const damage = `${par.damage} damage or less`;
  const ahead = {
    bronze: `Silver takes ${time}, or ${damage}.`,
    silver: `Gold also takes ${Math.floor(seconds) > par.seconds ? time : damage}.`,
    gold: "Within par for time and for damage.",
  };
  return h(
    "div.prize",
    medalPicture(medal),
    h("div", h("h3", `${medal} medal`), !medalSeconds && h("p.aside", ahead[medal])),
  );
}

function summary({ spec, tally, seconds, wave, isBest }: FlightReport): HTMLElement {
  const isFight = spec.mode.type !== "free";
  return figures({
    Score: isFight && h("span", String(tally.score), isBest && h("mark", "New best")),
    Wave: wave !== null && String(wave),
    Time: clockTime(seconds),
    Damage: String(Math.round(tally.damageTaken)),
    Kills: isFight && String(tally.kills),
    Accuracy: isFight && percent(tally.shotsHit, tally.shotsFired),
    Unseen: isFight && `${clockTime(tally.unseenSeconds)} (${percent(tally.unseenSeconds, seconds)})`,
  });
}

function isRacing({ mode }: FlightReport["spec"]): boolean {
  return mode.type === "mission" && isRace(mode.file);
}

function controls(
  { spec, outcome }: FlightReport,
  { retry, next, ending, replay, leave }: DebriefActions,
  extras: readonly Child[],
): Child[] {
  if (!retry)
    return [button("Continue", leave, shortcut("confirm")), ...extras, button("Watch replay", replay)];
  const isEnd = outcome === "won" && !next && !ending && !isRacing(spec);
  return [
    next && button("Next mission", next),
    ending && button("Fly home", ending),
    isEnd && button("Done", leave),
    button(spec.mode.type === "mission" ? "Retry" : "Go again", retry, shortcut("higher")),
    ...extras,
    button(extras.some(Boolean) ? "Replay" : "Watch replay", replay),
    !isEnd && button("Back", leave, shortcut("pause")),
  ];
}

export function debriefPage(
  report: FlightReport,
  terrain: Terrain,
  actions: DebriefActions,
  extras: Extras = NO_EXTRAS,
): Page {
  const { spec, medal, cause } = report;
  const advice = cause && ADVICE[cause];
  const file = spec.mode.type === "mission" ? spec.mode.file : null;
  const map = new MapView(extras.drawing ?? trackDrawing(report.track));
  map.show(terrain);
  const account = scroller(
    "Summary",
    ...extras.notes,
    file && medal && award(file, medal, report.seconds),
    medal && report.isAutopiloted && h("p.aside", "The autopilot flew, so the medal is not saved."),
    // A race's splits take the summary's place, but a guest, who cannot retry, has none.
    !(file?.medalSeconds && actions.retry) && h("div.summary", summary(report)),
    advice && prose("p.advice.aside", advice),
    medal && file?.epilogue && prose("p.story", file.epilogue),
  );
  const root = sheet(
    report.verdict,
    file?.title ?? terrain.name,
    [account, map.root],
    controls(report, actions, extras.controls),
  );
  root.dataset.outcome = report.outcome ?? "";
  return {
    root,
    moves: { back: actions.leave, confirm: () => root.querySelector("button")?.click() },
    shortcuts: { higher: actions.retry ?? undefined, quit: (isRacing(spec) && actions.retry) || undefined },
  };
}
