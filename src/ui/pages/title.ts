/** The first page. Hunt has the focus, and confirming any of its choices starts it too. */
import type { Conditions } from "../../game/spec/conditions.ts";
import { button, chooser } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { keyList } from "../key-list.ts";
import { difficultyChooser, type Lobby, type Setting, terrainChooser } from "../lobby.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";
import { briefingPage } from "./briefing.ts";
import { campaignPage } from "./campaign.ts";
import { freeFlightPage } from "./free-flight.ts";
import { progressPage } from "./progress.ts";
import { settingsPage } from "./settings.ts";

const SKIES: readonly Conditions[] = [
  { hour: "day", weather: "clear" },
  { hour: "dusk", weather: "clear" },
  { hour: "night", weather: "clear" },
  { hour: "dawn", weather: "clear" },
  { hour: "day", weather: "rain" },
  { hour: "day", weather: "snow" },
];

export function titlePage(lobby: Lobby): Page {
  const { menus, store, chosen } = lobby;
  const [school, ...campaign] = lobby.missions;
  const record = h("span");
  const won = h("span.aside.fine");
  const hunt = (): void => lobby.fly({ kind: "hunt", setting: chosen.hunt });
  const enter = (): void => lobby.preview({ kind: "hunt", setting: chosen.hunt });
  const choose = (change: Partial<Setting>): void => {
    chosen.hunt = { ...chosen.hunt, ...change };
    enter();
    refresh();
  };
  const terrain = terrainChooser(
    lobby,
    () => chosen.hunt.terrain,
    (terrain) => choose({ terrain }),
  );
  const sky = chooser("Sky", {
    values: SKIES,
    get: () =>
      SKIES.find((sky) => sky.hour === chosen.hunt.hour && sky.weather === chosen.hunt.weather) ?? SKIES[0],
    set: choose,
    nameOf: ({ hour, weather }) => (weather === "clear" ? hour : weather),
  });
  const difficulty = difficultyChooser(lobby);

  function refresh(): void {
    const { hunts, missions } = store.progress;
    const best = hunts[chosen.hunt.terrain];
    fill(record, best ? `${best.score}, wave ${best.wave}` : "None yet");
    fill(won, `${campaign.filter(({ id }) => missions[id]).length} of ${campaign.length}`);
    terrain.refresh();
    difficulty.refresh();
  }

  const menu = h(
    "nav.panel",
    button("Hunt", hunt, shortcut("confirm")),
    h(
      "div.choices.fine",
      terrain.root,
      sky.root,
      difficulty.root,
      h("p.record", h("span.aside", "Record"), record),
    ),
    button("Campaign", () => menus.push(campaignPage(lobby)), won),
    button("Flight school", () => menus.push(briefingPage(lobby, school))),
    button("Free flight", () => menus.push(freeFlightPage(lobby))),
    button("Fly anywhere", () => lobby.openImports([])),
    button("Progress", () => menus.push(progressPage(lobby))),
    button("Settings", () => menus.push(settingsPage(lobby))),
  );
  return {
    screen: "title",
    root: h("section.title", h("h1", "Ridgeline"), menu, keyList()),
    moves: { confirm: hunt, left: () => terrain.turn(-1), right: () => terrain.turn(1) },
    enter,
    refresh,
  };
}
