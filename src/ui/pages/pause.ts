/** The pause menu, with the objectives, the upgrades and the keys. */

import type { Script } from "../../game/missions/scripted/script.ts";
import type { Mode } from "../../game/spec/flight-spec.ts";
import { UPGRADES, type UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { button, scroller } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { fullKeyList } from "../key-list.ts";
import type { Page } from "../page.ts";
import { objectiveList, prose, shortcut } from "../parts.ts";

export interface PauseActions {
  resume(): void;
  /** Null in an operation, whose sorties are flown once, and for a guest. */
  readonly restart: (() => void) | null;
  settings(): void;
  /** Null where flying together is switched off. */
  readonly invite: (() => void) | null;
  giveUp(): void;
}

export interface PausedFlight {
  readonly spec: { readonly mode: Mode };
  readonly isGuest: boolean;
  /** It may change while the page is open. */
  readonly isShared: boolean;
}

export function pausePage(
  flight: PausedFlight,
  script: Script | null,
  upgrades: readonly UpgradeKind[],
  actions: PauseActions,
): Page {
  const { resume, restart, invite, giveUp } = actions;
  const heading = h("h2");
  const ending = h("span");
  const aside = h("p.fine.aside", "The flight goes on");
  const menu = h(
    "nav",
    heading,
    aside,
    button("Resume", resume, shortcut("pause")),
    restart && button("Restart", restart),
    button("Settings", actions.settings),
    invite && button(flight.isGuest ? "Friends" : "Invite", invite),
    button(ending, giveUp, shortcut("quit")),
  );
  const notes = [
    ...(script ? [prose("h3", script.file.title), objectiveList(script.file, script.state.met)] : []),
    // A guest has seen no briefing.
    ...(flight.isGuest && script?.file.briefing ? [prose("p.story", script.file.briefing)] : []),
    ...upgrades
      .map((kind) => UPGRADES[kind])
      .flatMap(({ label, gain, cost }) => [h("h3", label), h("p.fine", `${gain} ${cost}`)]),
  ];
  const side = notes.length > 0 ? scroller(script ? "Objectives" : "Upgrades", ...notes) : null;
  return {
    root: h("section.pause", h("div.panel", menu, side), fullKeyList()),
    moves: { back: resume, confirm: resume },
    shortcuts: { quit: giveUp },
    refresh() {
      fill(heading, flight.isShared ? "Autopilot" : "Paused");
      const alone = flight.spec.mode.type === "free" ? "End flight" : "Give up";
      fill(ending, flight.isGuest && flight.isShared ? "Leave" : alone);
      aside.hidden = !flight.isShared;
    },
  };
}
