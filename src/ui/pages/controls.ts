/** Every key and gamepad button, to be rebound; and what the touch screen does. */

import { BINDING_SCHEMES } from "../../input/binding-schemes.ts";
import { type BoundAction, KEYS_PER_ACTION } from "../../input/bindings.ts";
import { type Device, TOUCH_LABELS } from "../../input/prompts.ts";
import { clamp } from "../../math/scalar.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { ACTION_LABELS, BindingsTable } from "../bindings-table.ts";
import { button, chooser, emitMenuEvent, scroller } from "../controls.ts";
import { fill, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { sheet, shortcut, statusLine } from "../parts.ts";
import { shownPrompts } from "../prompted.ts";
import type { Confirmation } from "./confirm.ts";

const REMARKS: Readonly<Record<Device, string>> = {
  keyboard: "Missile and Decoy can share a key: it decoys while a missile tracks you.",
  gamepad:
    "The left stick flies and turns; the right strafes and climbs. Start pauses. Missile and Decoy can share a button, and so can Next target (tap) and Boost (hold).",
  touch: "The stick flies and turns. Slide between big buttons to hold two.",
};

function touchGuide(): HTMLElement {
  const rows = Object.entries(TOUCH_LABELS).map(([action, label]) =>
    h("div", h("dt", label), h("dd", ACTION_LABELS[action as BoundAction])),
  );
  return h("div.guide", scroller("Buttons", h("dl.keys", ...rows)));
}

export function controlsPage(
  settings: SettingsStore,
  confirm: (confirmation: Confirmation) => void,
  back: () => void,
): Page {
  let { device } = shownPrompts();
  const tables: Readonly<Partial<Record<Device, BindingsTable>>> = {
    keyboard: new BindingsTable(BINDING_SCHEMES.keyboard, settings, refresh),
    gamepad: new BindingsTable(BINDING_SCHEMES.gamepad, settings, refresh),
  };
  const guide = touchGuide();
  const remark = statusLine("p.fine.aside.remark");
  const reset = button("Reset", () => {
    const scheme = tables[device]?.scheme;
    if (!scheme) return;
    confirm({
      question: `Reset the ${device}? Every ${scheme.noun} that you have changed will go back to its default.`,
      answer: "Reset",
      onYes: () => settings.set({ [scheme.setting]: {} }),
    });
  });
  const devices = chooser("Device", {
    values: Object.keys(REMARKS) as Device[],
    get: () => device,
    set(chosen) {
      device = chosen;
      refresh();
    },
    turnsOnConfirm: true,
  });

  /** Up and down keep to a column of slots, and past either end come to the footer. */
  function step(rows: number): void {
    const slots = tables[device]?.slots ?? [];
    const controls = [...slots.map(({ root }) => root), ...footer.filter(({ hidden }) => !hidden)];
    const from = controls.indexOf(document.activeElement as HTMLElement);
    const to = from < slots.length ? clamp(from + rows * KEYS_PER_ACTION, -1, slots.length) : from + rows;
    controls.at(to % controls.length)?.focus();
    emitMenuEvent("move");
  }

  function refresh(): void {
    const table = tables[device];
    for (const each of Object.values(tables)) each.root.hidden = each !== table;
    guide.hidden = table !== undefined;
    reset.hidden = !table;
    const problems = table?.refresh() ?? [];
    if (table?.waiting) {
      const { noun, waysOut } = table.scheme;
      fill(remark, `Press a ${noun} for ${ACTION_LABELS[table.waiting.action]}. ${waysOut}`);
    } else {
      fill(remark, problems.length > 0 ? h("span.bad", problems.join(" ")) : REMARKS[device]);
    }
  }

  const footer = [devices.root, reset, button("Back", back, shortcut("pause"))];
  const body = [...Object.values(tables).map(({ root }) => root), guide, remark];
  const root = sheet("Controls", "Saved in this browser", body, footer, "settings", "rebinding");
  return {
    root,
    first: tables[device]?.slots[0].root ?? devices.root,
    moves: {
      up: () => step(-1),
      down: () => step(1),
      back: () => (tables[device]?.waiting ? tables[device]?.wait(null) : back()),
    },
    refresh,
  };
}
