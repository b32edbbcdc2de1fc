/** The first page, of five choices at most. Hunt has the focus, and confirming any of its choices starts it too. */

import { CAMPAIGN_IDS } from "../../content/catalogue.ts";
import type { Conditions } from "../../game/spec/conditions.ts";
import type { Scenario } from "../../game/spec/flight-spec.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { button, chooser } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { keyList } from "../key-list.ts";
import type { Page } from "../page.ts";
import { gloss, shortcut } from "../parts.ts";
import { difficultyChooser, type TerrainNames, terrainChooser } from "../scenario-controls.ts";

const SKIES: readonly Conditions[] = [
  { hour: "day", weather: "clear" },
  { hour: "dusk", weather: "clear" },
  { hour: "night", weather: "clear" },
  { hour: "dawn", weather: "clear" },
  { hour: "day", weather: "rain" },
  { hour: "day", weather: "snow" },
];

export interface TitleModel {
  readonly progress: ProgressStore;
  readonly settings: SettingsStore;
  terrainNames(): TerrainNames;
  hunt(): Scenario;
  /** For the heights of the terrain on show, if they are of a real place. */
  credit(): string | undefined;
}

export interface TitleActions {
  chooseHunt(change: Partial<Scenario>): void;
  flyHunt(): void;
  open(screen: "campaign" | "make" | "more"): void;
  openOperations(): void;
  /** Null where flying together is switched off. */
  readonly invite: (() => void) | null;
}

export function titlePage(
  { progress: store, settings, terrainNames, hunt, credit }: TitleModel,
  actions: TitleActions,
): Page {
  const [school, ...campaign] = CAMPAIGN_IDS;
  const record = h("span");
  const credited = h("p.credit.aside.fine");
  const won = gloss("");
  const war = gloss("A whole war");
  const choose = (change: Partial<Scenario>): void => {
    actions.chooseHunt(change);
    refresh();
  };
  const terrain = terrainChooser(
    terrainNames,
    () => hunt().terrain,
    (terrain) => choose({ terrain }),
  );
  const sky = chooser("Sky", {
    values: SKIES,
    get: () => SKIES.find((sky) => sky.hour === hunt().hour && sky.weather === hunt().weather) ?? SKIES[0],
    set: choose,
    nameOf: ({ hour, weather }) => (weather === "clear" ? hour : weather),
  });
  const difficulty = difficultyChooser(settings);

  function refresh(): void {
    const { hunts, missions: bests } = store.progress;
    const best = hunts[hunt().terrain];
    fill(record, best ? `${best.score}, wave ${best.wave}` : "None yet");
    const wins = campaign.filter((id) => bests[id]).length;
    fill(won, wins > 0 || bests[school] ? `${wins} of ${campaign.length} won` : "School, story");
    fill(credited, credit());
    terrain.refresh();
    difficulty.refresh();
  }

  const menu = h(
    "nav.panel",
    button("Hunt", actions.flyHunt, gloss("Endless waves"), shortcut("confirm")),
    h(
      "div.choices.fine",
      terrain.root,
      sky.root,
      difficulty.root,
      actions.invite && button("Invite", actions.invite, gloss("Up to 3 friends")),
      h("p.record", h("span.aside", "Record"), record),
    ),
    button("Operation", actions.openOperations, war),
    button("Missions", () => actions.open("campaign"), won),
    button("Make", () => actions.open("make"), gloss("Places, editor")),
    button("More", () => actions.open("more"), gloss("Settings, saves")),
  );
  return {
    root: h("section.title", h("h1", "Ridgeline"), menu, h("div", keyList(), credited)),
    moves: { confirm: actions.flyHunt, left: () => terrain.turn(-1), right: () => terrain.turn(1) },
    enter: async () => fill(war, (await store.hasOperationUnderWay()) ? "Continue" : "A whole war"),
    refresh,
  };
}
