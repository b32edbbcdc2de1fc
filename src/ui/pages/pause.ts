/** The pause menu, with the objectives and the keys. */

import type { Script } from "../../game/missions/scripted/script.ts";
import type { Mode } from "../../game/spec/flight-spec.ts";
import { button, scroller } from "../controls.ts";
import { h } from "../dom.ts";
import { fullKeyList } from "../key-list.ts";
import type { Page } from "../page.ts";
import { objectiveList, prose, shortcut } from "../parts.ts";

export interface PauseActions {
  resume(): void;
  restart(): void;
  settings(): void;
  giveUp(): void;
}

export function pausePage(mode: Mode, script: Script | null, actions: PauseActions): Page {
  const { resume, restart, giveUp } = actions;
  const menu = h(
    "nav",
    h("h2", "Paused"),
    button("Resume", resume, shortcut("pause")),
    button("Restart", restart),
    button("Settings", actions.settings),
    button(mode.type === "free" ? "End flight" : "Give up", giveUp, shortcut("quit")),
  );
  const objectives =
    script &&
    scroller("Objectives", prose("h3", script.file.title), objectiveList(script.file, script.state.met));
  return {
    root: h("section.pause", h("div.panel", menu, objectives), fullKeyList()),
    moves: { back: resume, confirm: resume },
    shortcuts: { quit: giveUp },
  };
}
