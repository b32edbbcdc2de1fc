/** Between sorties: the map, the offers, and how the war stands. It opens on the enemy's moves, if those are news. */
import { NUMBERED } from "../../input/bindings.ts";
import type { Move, Offer, Operation } from "../../operation/state/operation.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { copyForFriend } from "../clipboard.ts";
import { button, scroller } from "../controls.ts";
import { fill, h, hasMouse, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { objectiveList, prose, shortcut, statusLine } from "../parts.ts";
import { openingFaces } from "../portrait.ts";
import { WarMap } from "./map/war-map.ts";
import { sortieLog, stageOf, stateOf } from "./state-panel.ts";

/** A press this soon after the moves have ended by themselves was meant to skip them. */
const LATE_SKIP_MILLISECONDS = 400;

export interface MapModel {
  readonly war: Operation;
  readonly terrain: Terrain;
  readonly hasNews: boolean;
  /** It opens the same war, from its start. */
  readonly link: string;
}

export interface MapActions {
  fly(offer: Offer): void;
  edit(offer: Offer): void;
  /** Null where flying together is switched off. */
  readonly invite: (() => void) | null;
  back(): void;
}

function stakesOf({ gain, threat }: Offer): HTMLElement {
  return h(
    "span.stakes",
    h("span.gain", h("span.term", "Win: "), gain),
    h("span.threat", h("span.term", "Skip: "), threat),
  );
}

function skyOf({ mission: { hour, weather } }: Offer): string {
  return weather === "clear" ? hour : `${hour}, ${weather}`;
}

function newsOf({ text }: Move): HTMLElement {
  return h("p.threat", text);
}

export function mapPage(
  { war, terrain, hasNews, link }: MapModel,
  { fly, edit, invite, back }: MapActions,
): Page {
  let chosen = war.offers[0];
  let phase: "due" | "moving" | "skipped" | "choosing" = hasNews && war.moves.length > 0 ? "due" : "choosing";
  let deafUntil = 0;
  const map = new WarMap(pointOut);
  const briefing = scroller("Briefing");
  const cards = war.offers.map(offerCard);
  const cardOf = (offer: Offer): HTMLElement => cards[war.offers.indexOf(offer)];
  const copied = statusLine("p.fine");
  const offers = h("div.war-orders", h("nav.offers", ...cards), briefing, copied);
  const news = withAttributes(h("div.scroller.fine"), { role: "log" });
  const skipper = button("Skip", skip, shortcut("confirm"));
  const bulletin = h(
    "div.war-orders",
    h("div.fine.last-sortie", sortieLog(war).at(-1)),
    h("h3", "The enemy moves"),
    news,
    skipper,
  );

  /** A pointer has chosen it by the time that it clicks. A finger chooses with one tap, and flies with the next. */
  function offerCard(offer: Offer, index: number): HTMLElement {
    let wasChosen = true;
    const heading = h(
      "span.heading",
      h("b.number", String(index + 1)),
      h("span.name", offer.mission.title),
      h("span.go", "Fly ", shortcut("confirm")),
    );
    const card = button(h("span", heading, stakesOf(offer)), () => {
      if (!wasChosen) card.focus();
      else if (performance.now() > deafUntil) fly(offer);
      wasChosen = true;
    });
    card.classList.add("offer", "fine");
    card.addEventListener("pointerdown", () => (wasChosen = offer === chosen));
    card.addEventListener("pointercancel", () => (wasChosen = true));
    card.addEventListener("focus", () => choose(offer));
    return card;
  }

  function pointOut(offer: Offer): void {
    if (phase === "choosing") cardOf(offer).focus();
    else skip();
  }

  function choose(offer: Offer): void {
    chosen = offer;
    for (const card of cards) withAttributes(card, { "aria-current": String(card === cardOf(offer)) });
    fill(
      briefing,
      stakesOf(offer),
      h(
        "div",
        openingFaces(offer.mission),
        h("p", h("span.sky", `${skyOf(offer)}. `), prose("span", offer.mission.briefing ?? "")),
      ),
      objectiveList(offer.mission),
      war.moves.length > 0 &&
        h("div.recap", h("p.aside", "Since your last sortie:"), ...war.moves.map(newsOf)),
    );
    briefing.scrollTop = 0;
    map.select(offer);
  }

  function skip(): void {
    if (phase !== "moving") return;
    phase = "skipped";
    map.skip();
  }

  /** It waits until the menus have had the key, or the key that skips would fly too. */
  function onKey({ repeat }: KeyboardEvent): void {
    if (!repeat) setTimeout(skip);
  }

  async function playMoves(): Promise<void> {
    phase = "moving";
    // Added once the key that opened the page has passed.
    setTimeout(() => phase === "moving" && window.addEventListener("keydown", onKey));
    await map.playMoves((move) => {
      news.append(newsOf(move));
      news.scrollTop = news.scrollHeight;
    });
    window.removeEventListener("keydown", onKey);
    if (phase === "moving") deafUntil = performance.now() + LATE_SKIP_MILLISECONDS;
    phase = "choosing";
    bulletin.replaceWith(offers);
    cardOf(chosen).focus();
  }

  function copyLink(): void {
    skip();
    copyForFriend(link, copied);
  }

  const editChosen = (): void => (phase === "choosing" ? edit(chosen) : skip());

  const root = h(
    "section.sheet.panel.war-room",
    h("header", h("h2", war.name), h("p.fine", stageOf(war))),
    h("div.body", h("div.war-chart", map.root), phase === "due" ? bulletin : offers),
    h(
      "footer",
      stateOf(war),
      invite && button("Invite", () => invite()),
      button("Link", copyLink),
      hasMouse() && button("Edit", editChosen, shortcut("strafeRight")),
      button("Back", back, shortcut("pause")),
    ),
  );
  map.show(war, terrain);
  return {
    root,
    first: phase === "due" ? skipper : cards[0],
    shortcuts: {
      ...Object.fromEntries(war.offers.map((offer, index) => [NUMBERED[index], () => pointOut(offer)])),
      // The arrows choose each offer that they pass, so on their way to the button they would change it.
      strafeRight: editChosen,
    },
    get moves() {
      if (phase === "choosing") return { confirm: () => fly(chosen) };
      return { up: skip, down: skip, left: skip, right: skip, confirm: skip, back: skip };
    },
    enter() {
      if (phase === "due") playMoves();
    },
    leave: skip,
  };
}
