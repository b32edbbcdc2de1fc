/** After a sortie: three upgrades, each shown on the player's own helicopter, of which one is fitted. */
import { UPGRADES, type UpgradeKind } from "../../game/tables/upgrade-table.ts";
import type { Operation } from "../../operation/state/operation.ts";
import { button } from "../controls.ts";
import { h } from "../dom.ts";
import type { Page } from "../page.ts";
import { sheet, shortcut } from "../parts.ts";
import { type Hangar, showHelicopter } from "./hangar.ts";
import { stateOf } from "./state-panel.ts";

export interface UpgradeActions {
  pick(kind: UpgradeKind): void;
  back(): void;
}

export function upgradePage(war: Operation, hangar: Hangar, { pick, back }: UpgradeActions): Page {
  const { upgrades, upgradePicks, upgradeChoices, setup } = war;
  const cards = upgradeChoices.map((kind) => {
    const { label, gain, cost } = UPGRADES[kind];
    const showcase = h("span.showcase");
    const words = h("span", h("span.name", label), h("span.gain", gain), h("span.threat", cost));
    const card = button(words, () => pick(kind), showcase);
    card.classList.add("upgrade", "fine");
    showHelicopter(showcase, hangar, setup.helicopter, [...upgrades, kind]);
    return card;
  });
  const root = sheet(
    "Pick an upgrade",
    upgradePicks > 1 ? `${upgradePicks} to pick` : "Yours for the whole war",
    cards,
    [stateOf(war), button("Back", back, shortcut("pause"))],
    "upgrades",
  );
  return { root };
}
