/** Any terrain at any hour in any weather, each seen behind the page as it is chosen. */
import { HOURS, WEATHERS } from "../../game/spec/conditions.ts";
import { button, chooser } from "../controls.ts";
import { h } from "../dom.ts";
import { type Lobby, type Setting, terrainChooser } from "../lobby.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";

export function freeFlightPage(lobby: Lobby): Page {
  let setting = lobby.chosen.hunt;
  const fly = (): void => lobby.fly({ kind: "free", setting });
  const enter = (): void => lobby.preview({ kind: "free", setting });
  const choose = (change: Partial<Setting>): void => {
    setting = { ...setting, ...change };
    enter();
  };
  const terrain = terrainChooser(
    lobby,
    () => setting.terrain,
    (terrain) => choose({ terrain }),
  );
  const root = h(
    "section.corner.panel",
    h("h2", "Free flight"),
    h("p.fine.aside", "No enemy and no clock."),
    terrain.root,
    chooser("Hour", { values: HOURS, get: () => setting.hour, set: (hour) => choose({ hour }) }).root,
    chooser("Weather", {
      values: WEATHERS,
      get: () => setting.weather,
      set: (weather) => choose({ weather }),
    }).root,
    button("Fly", fly, shortcut("confirm")),
    button("Back", () => lobby.menus.pop(), shortcut("pause")),
  );
  return { screen: "free-flight", root, first: terrain.root, moves: { confirm: fly }, enter };
}
