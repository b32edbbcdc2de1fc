/** The flight stands still: what is left to do, and the keys. */

import type { Script } from "../../game/missions/scripted/script.ts";
import { button, scroller } from "../controls.ts";
import { h } from "../dom.ts";
import { fullKeyList } from "../key-list.ts";
import type { FlightPlan } from "../lobby.ts";
import type { Page } from "../page.ts";
import { objectiveList, prose, shortcut } from "../parts.ts";

export interface PauseActions {
  resume(): void;
  restart(): void;
  settings(): void;
  giveUp(): void;
}

export function pausePage({ kind }: FlightPlan, script: Script | null, actions: PauseActions): Page {
  const { resume, restart, giveUp } = actions;
  const menu = h(
    "nav",
    h("h2", "Paused"),
    button("Resume", resume, shortcut("pause")),
    button("Restart", restart),
    button("Settings", actions.settings),
    button(kind === "free" ? "End flight" : "Give up", giveUp, shortcut("quit")),
  );
  const objectives =
    script &&
    scroller("Objectives", prose("h3", script.file.title), objectiveList(script.file, script.state.met));
  return {
    screen: "paused",
    root: h("section.pause", h("div.panel", menu, objectives), fullKeyList()),
    moves: { back: resume, confirm: resume },
    shortcuts: { quit: giveUp },
  };
}
