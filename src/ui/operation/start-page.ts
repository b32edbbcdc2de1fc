/** The ways into an operation, beside a card for the one in focus: go on with a saved one, fly today's, or set up a new one. */
import { HELICOPTER_KINDS, HELICOPTERS, type HelicopterKind } from "../../game/tables/helicopter-table.ts";
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { FINALE_SORTIES, type Setup } from "../../operation/state/operation.ts";
import { TIERS } from "../../operation/state/tiers.ts";
import { bestScore, careerOf } from "../../storage/career.ts";
import type { OperationStore, SavedOperation } from "../../storage/operation-store.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { button, chooser } from "../controls.ts";
import { type Child, fill, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { figures, gloss, sheet, shortcut } from "../parts.ts";
import { difficultyChooser, type TerrainNames, terrainChooser } from "../scenario-controls.ts";
import { type Hangar, showHelicopter } from "./hangar.ts";
import { sortieLog, stateOf } from "./state-panel.ts";
import { countOf, describeStage, formatScore, prizeFor } from "./words.ts";

export type Choices = Pick<Setup, "terrain" | "helicopter" | "tier">;

export interface StartModel {
  readonly store: OperationStore;
  readonly settings: SettingsStore;
  readonly hangar: Hangar;
  /** For a new operation. The page changes them in place. */
  readonly choices: Choices;
  daily(): Setup;
  terrainNames(): TerrainNames;
}

export interface StartActions {
  resume(saved: SavedOperation): void;
  beginDaily(): void;
  beginNew(): void;
  preview(terrain: string): void;
  back(): void;
}

const STEPS = [
  "Choose one of three sorties.",
  "Fit an upgrade after each.",
  `Storm the enemy HQ by sortie ${FINALE_SORTIES.last}.`,
];

function scoreText(score: number | null): string {
  return score === null ? "None yet" : formatScore(score);
}

export function startPage(model: StartModel, actions: StartActions): Page {
  const { store, choices, terrainNames } = model;
  const [tally, saves, card] = [h("span"), h("div"), h("aside.card.fine")];
  const showcase = h("div.showcase");
  let writeCard: () => Child[] = () => [];
  let savesShown = "";
  let helicopterShown = "";

  function withCard(control: HTMLElement, write: () => Child[]): HTMLElement {
    control.addEventListener("focusin", () => {
      writeCard = write;
      drawCard();
    });
    return control;
  }

  function drawCard(): void {
    fill(card, ...writeCard());
    // A turntable stops for good when it leaves the page.
    if (!showcase.isConnected) helicopterShown = "";
  }

  function showcaseOf(kind: HelicopterKind, upgrades: readonly UpgradeKind[] = []): HTMLElement {
    const build = [kind, ...upgrades].join();
    if (build !== helicopterShown) showHelicopter(showcase, model.hangar, kind, upgrades);
    helicopterShown = build;
    return showcase;
  }

  function prizeAt(tier: number): Child {
    const prize = prizeFor(tier, store.results());
    return prize && h("p.gear", `A win opens ${prize}.`);
  }

  /** How to open each of the choices that is locked. */
  function locks(): { helicopter: string; tier: string } {
    const { wins, tier } = careerOf(store.results());
    const winsShort = HELICOPTER_KINDS.indexOf(choices.helicopter) - wins;
    return {
      helicopter:
        winsShort > 0 ? `Locked: win ${countOf(winsShort, wins > 0 ? "more operation" : "operation")}.` : "",
      tier: choices.tier > tier ? `Locked: win at ${TIERS[choices.tier - 1].label}.` : "",
    };
  }

  function savedCard({ war, terrainName }: SavedOperation): Child[] {
    const { day, difficulty, tier, helicopter } = war.setup;
    const facts = [day, terrainName, difficulty, tier > 0 && TIERS[tier].label].filter(Boolean);
    return [
      h("h3", war.name),
      h("p.aside", facts.join(", ")),
      showcaseOf(helicopter, war.upgrades),
      !war.outcome && stateOf(war),
      h("div", ...sortieLog(war)),
    ];
  }

  function dailyCard(): Child[] {
    const { day, terrain, tier, helicopter } = model.daily();
    return [
      h("h3", day),
      h("p.aside", `${terrainNames().get(terrain)}. Everyone flies this same war today.`),
      showcaseOf(helicopter),
      h("ol.objectives", ...STEPS.map((step, index) => h("li", h("b", String(index + 1)), step))),
      prizeAt(tier),
      figures({
        "Today's best": scoreText(bestScore(store.results(), { day })),
        "Best ever": scoreText(bestScore(store.results())),
      }),
    ];
  }

  function newCard(): Child[] {
    const { terrain, helicopter, tier } = choices;
    const lock = locks();
    const about = (name: string, text: string, lock: string): HTMLElement =>
      h("p", h("b", `${name}. `), `${text} `, h("span.bad", lock));
    const { label, about: rules, scoreFactor } = TIERS[tier];
    return [
      showcaseOf(helicopter),
      about(HELICOPTERS[helicopter].label, HELICOPTERS[helicopter].about, lock.helicopter),
      about(label, scoreFactor > 1 ? `${rules} Score x${scoreFactor}.` : rules, lock.tier),
      figures({ "Best here": scoreText(bestScore(store.results(), { terrain })) }),
    ];
  }

  function choose(change: Partial<Choices>): void {
    Object.assign(choices, change);
    refresh();
  }

  function beginNew(): void {
    const lock = locks();
    if (lock.helicopter) helicopter.root.focus();
    else if (lock.tier) tier.root.focus();
    else actions.beginNew();
  }

  const terrain = terrainChooser(
    terrainNames,
    () => choices.terrain,
    (terrain) => {
      choose({ terrain });
      actions.preview(terrain);
    },
  );
  const difficulty = difficultyChooser(model.settings);
  const helicopter = chooser("Helicopter", {
    values: HELICOPTER_KINDS,
    get: () => choices.helicopter,
    set: (helicopter) => choose({ helicopter }),
    nameOf: (kind) => HELICOPTERS[kind].label,
  });
  const tier = chooser("Tier", {
    values: [...TIERS.keys()],
    get: () => choices.tier,
    set: (tier) => choose({ tier }),
    nameOf: (tier) => `${tier + 1} ${TIERS[tier].label}`,
  });
  const daily = withCard(button("Today's operation", actions.beginDaily), dailyCard);
  const fresh = button("New operation", beginNew);
  const setup = h("div.choices.fine", terrain.root, helicopter.root, tier.root);

  function refresh(): void {
    const { flown, wins } = careerOf(store.results());
    const lock = locks();
    fill(tally, flown > 0 ? `${wins} of ${flown} won` : "A war that remembers");
    helicopter.root.classList.toggle("locked", lock.helicopter !== "");
    tier.root.classList.toggle("locked", lock.tier !== "");
    // The buttons are made again only when a save has changed, since that takes the focus from them.
    const revisions = store.saved.map(({ id, revision }) => `${id} ${revision}`).join();
    if (revisions !== savesShown) {
      const hadFocus = saves.contains(document.activeElement);
      fill(saves, ...store.saved.map(continueButton));
      if (hadFocus) first().focus();
    }
    savesShown = revisions;
    difficulty.refresh();
    drawCard();
  }

  function continueButton(saved: SavedOperation): HTMLElement {
    const { war } = saved;
    const remark = store.saved.length > 1 ? war.name : (war.outcome ?? describeStage(war));
    return withCard(
      button("Continue", () => actions.resume(saved), gloss(remark)),
      () => savedCard(saved),
    );
  }

  /** A saved war, or else today's until that has been flown. */
  function first(): HTMLElement {
    const isDailyFlown = bestScore(store.results(), model.daily()) !== null;
    return saves.querySelector("button") ?? (isDailyFlown ? fresh : daily);
  }

  const menu = h("nav.missions", saves, daily, withCard(h("div", fresh, setup), newCard));
  const root = sheet(
    "Operation",
    tally,
    [menu, card],
    [h("div.choices.fine", difficulty.root), button("Back", actions.back, shortcut("pause"))],
    "listing",
    "operation-start",
  );
  return {
    root,
    get first() {
      return first();
    },
    moves: { confirm: () => (difficulty.root === document.activeElement ? difficulty.turn(1) : beginNew()) },
    refresh,
  };
}
