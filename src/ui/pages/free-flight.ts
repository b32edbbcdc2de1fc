/** Any terrain at any hour in any weather, each seen behind the page as it is chosen. */

import { HOURS, WEATHERS } from "../../game/spec/conditions.ts";
import type { Scenario } from "../../game/spec/flight-spec.ts";
import { button, chooser } from "../controls.ts";
import { h } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";
import { type TerrainNames, terrainChooser } from "../scenario-controls.ts";

export interface FreeFlightActions {
  choose(change: Partial<Scenario>): void;
  fly(): void;
  back(): void;
}

export function freeFlightPage(
  scenario: () => Scenario,
  terrainNames: () => TerrainNames,
  { choose, fly, back }: FreeFlightActions,
): Page {
  const terrain = terrainChooser(
    terrainNames,
    () => scenario().terrain,
    (terrain) => choose({ terrain }),
  );
  const root = h(
    "section.corner.panel",
    h("h2", "Free flight"),
    h("p.fine.aside", "No enemy and no clock."),
    terrain.root,
    chooser("Hour", { values: HOURS, get: () => scenario().hour, set: (hour) => choose({ hour }) }).root,
    chooser("Weather", {
      values: WEATHERS,
      get: () => scenario().weather,
      set: (weather) => choose({ weather }),
    }).root,
    button("Fly", fly, shortcut("confirm")),
    button("Back", back, shortcut("pause")),
  );
  return { root, first: terrain.root, moves: { confirm: fly } };
}
