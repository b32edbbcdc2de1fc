/** How a war stands: the sorties flown, and what the player and headquarters have left. */
import { UPGRADES } from "../../game/tables/upgrade-table.ts";
import { FINALE_SORTIES, headquartersOf, type Operation } from "../../operation/state/operation.ts";
import { MOST_LEVEL } from "../../operation/state/place-table.ts";
import { TIERS } from "../../operation/state/tiers.ts";
import { type Child, h, withAttributes } from "../dom.ts";
import { describeStage, formatScore } from "./words.ts";

/** Hull or ammunition below this share is shown in red. */
const LOW_SHARE = 0.5;

/** A row of marks, each of a class, that a screen reader knows as `label`. */
function pips(label: string, classes: readonly string[]): HTMLElement {
  return withAttributes(h("span.pips", ...classes.map((name) => h(`i.${name}`))), {
    role: "img",
    "aria-label": label,
  });
}

function gauge(name: string, count: number, most: number): HTMLElement {
  return pips(
    `${count} of ${most}`,
    Array.from({ length: most }, (_, index) => (index < count ? name : "spent")),
  );
}

function percent(share: number): HTMLElement {
  return h(share < LOW_SHARE ? "span.bad" : "span", `${Math.round(100 * share)}%`);
}

function sortieMarks({ sorties, outcome }: Operation): HTMLElement {
  const flown = sorties.map(({ outcome }) => outcome);
  const ahead = Array.from({ length: outcome ? 0 : FINALE_SORTIES.last - flown.length }, (_, index) =>
    index === 0 ? "next" : "spent",
  );
  return pips(`Sorties: ${flown.join(", ") || "none yet"}`, [...flown, ...ahead]);
}

/** A line for each sortie flown. */
export function sortieLog({ sorties }: Operation): HTMLElement[] {
  return sorties.map(({ title, outcome }, index) =>
    h(
      "p",
      h("span.aside", `Sortie ${index + 1} `),
      title,
      h(outcome === "won" ? "span.good" : "span.bad", ` ${outcome}`),
    ),
  );
}

export function stageOf(war: Operation): HTMLElement {
  return h("span", `${describeStage(war)} `, sortieMarks(war));
}

export function stateOf(war: Operation): HTMLElement {
  const { airframes, condition, upgrades, sorties, setup } = war;
  const fact = (name: string, ...value: Child[]): HTMLElement =>
    h("p", h("span.aside", `${name} `), ...value);
  const rounds = Object.values(condition.rounds);
  const ammunition = rounds.length > 0 ? rounds.reduce((a, b) => a + b) / rounds.length : 1;
  const isOpen = sorties.length + 1 >= FINALE_SORTIES.first;
  const gear = [
    ...upgrades.map((kind) => UPGRADES[kind].label),
    war.hasWingman && "Wren",
    war.hasWorkshop && "the workshop",
  ].filter(Boolean);
  return h(
    "div.war-state.fine",
    fact("Airframes", gauge("airframe", airframes, Math.max(airframes, TIERS[setup.tier].airframes))),
    fact("Hull", percent(condition.hull)),
    fact("Ammo", percent(ammunition)),
    fact(
      "Enemy HQ",
      gauge("lost", headquartersOf(war).level, MOST_LEVEL.headquarters),
      " ",
      isOpen ? h("span.good", "open") : h("span.opening", `opens at sortie ${FINALE_SORTIES.first}`),
    ),
    setup.scoreToBeat !== null && fact("To beat", formatScore(setup.scoreToBeat)),
    gear.length > 0 && fact("With", h("span.gear", gear.join(", "))),
  );
}
