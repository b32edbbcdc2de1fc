/** Pieces that several pages show, and that take no focus. */
import { knownObjectives } from "../game/missions/scripted/briefing.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import type { Action } from "../input/bindings.ts";
import { DEFAULT_KEY_NAMES, phrasesOf } from "../input/key-names.ts";
import { type Child, h, withAttributes } from "./dom.ts";
import { prompted } from "./prompted.ts";

/** Minutes and seconds. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** A mission's text, with its keys picked out. It runs in the direction of its own script. */
export function prose(selector: string, text: string): HTMLElement {
  const phrases = phrasesOf(text, DEFAULT_KEY_NAMES).map(({ text, action }) =>
    action ? prompted("kbd", ({ names }) => [names[action]]) : text,
  );
  return withAttributes(h(selector, ...phrases), { dir: "auto" });
}

/** A button's shortcut label, if the current device has a key for the action. */
export function shortcut(action: Action): HTMLElement {
  return withAttributes(
    prompted("kbd.fine", ({ shortcuts }) => [shortcuts[action]]),
    { "aria-hidden": "true" },
  );
}

/** A few words beside a button's label, which say what it leads to. */
export function gloss(words: string): HTMLElement {
  return h("span.aside.fine", words);
}

export function figures(rows: Readonly<Record<string, Child>>): HTMLElement {
  const present = Object.entries(rows).filter(([, value]) => value);
  return h("dl.figures", ...present.flatMap(([name, value]) => [h("dt", name), h("dd", value)]));
}

/** `met` is how many objectives to tick off. The next is marked as current. */
export function objectiveList(file: MissionFile, met?: number): HTMLElement {
  const items = knownObjectives(file, met).map(({ text }, index) => {
    const item = h(index < (met ?? 0) ? "li.met" : "li", h("b", String(index + 1)), prose("span", text));
    return index === met ? withAttributes(item, { "aria-current": "step" }) : item;
  });
  return h("ol.objectives", ...items);
}

/** The remark on a page of things that save by themselves. */
export function savedRemark({ isSaved }: { readonly isSaved: boolean }): HTMLElement {
  return isSaved ? h("span", "Saved in this browser") : h("span.bad", "Not saved");
}

/** A screen reader reads out whatever is put into it. */
export function statusLine(selector = "p"): HTMLElement {
  return withAttributes(h(selector), { role: "status" });
}

/** With no `share`, from 0 to 1, it shows only that work is going on. */
export function progressBar(label: string, share?: number): HTMLProgressElement {
  const bar = withAttributes(document.createElement("progress"), { "aria-label": label });
  if (share !== undefined) bar.value = share;
  return bar;
}

/** A framed page: a heading with a remark beside it, a body, and a row of controls. */
export function sheet(
  heading: string,
  remark: Child,
  body: Child[],
  controls: Child[],
  ...classes: string[]
): HTMLElement {
  return h(
    ["section.sheet.panel", ...classes].join("."),
    h("header", prose("h2", heading), h("p.fine", remark)),
    h("div.body", ...body),
    h("footer", ...controls),
  );
}
