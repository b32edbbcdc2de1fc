/** Every key, to be rebound; and what the gamepad and the touch screen do. */

import {
  BOUND_ACTIONS,
  type BoundAction,
  changesWith,
  conflictOn,
  isBindable,
  KEYS_PER_ACTION,
  rebound,
} from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { type Device, promptsFor, TOUCH_LABELS } from "../../input/prompts.ts";
import { clamp } from "../../math/scalar.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { button, chooser, emitMenuEvent, scroller } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import { keyRows } from "../key-list.ts";
import type { Page } from "../page.ts";
import { sheet, shortcut } from "../parts.ts";
import { shownPrompts } from "../prompted.ts";
import type { Confirmation } from "./confirm.ts";

// biome-ignore format: a table
const LABELS: Readonly<Record<BoundAction, string>> = {
  forward: "Forward", back: "Backward", turnLeft: "Turn left", turnRight: "Turn right",
  strafeLeft: "Strafe left", strafeRight: "Strafe right", higher: "Higher", lower: "Lower",
  popUp: "Pop up", boost: "Boost", faceThreat: "Face threat", fire: "Fire", missile: "Missile", nextTarget: "Next target",
  decoy: "Decoy", sendWingman: "Wingman", hook: "Hook",
  weapon1: "Cannon", weapon2: "Rockets", weapon3: "Anti-tank", weapon4: "Air-to-air", weapon5: "Artillery",
  nextWeapon: "Next weapon", map: "Map", nightVision: "Night vision", indicators: "Halos",
  view: "View", detail: "Detail", pause: "Pause", quit: "Give up",
};

const REMARKS: Readonly<Record<Device, string>> = {
  keyboard: "Missile and Decoy can share a key: it decoys while a missile tracks you.",
  gamepad: "LB decoys while a missile tracks you. In menus, A confirms, B goes back.",
  touch: "The stick flies and turns. Slide between big buttons to hold two.",
};

interface Slot {
  readonly action: BoundAction;
  readonly rank: number;
  readonly root: HTMLElement;
  readonly name: Text;
}

function guideTo(device: Device): HTMLElement {
  const { bindings, layout } = shownPrompts();
  const rows =
    device === "touch"
      ? Object.entries(TOUCH_LABELS).map(([action, label]) =>
          h("div", h("dt", label), h("dd", LABELS[action as BoundAction])),
        )
      : keyRows(promptsFor(device, bindings, layout, false));
  return scroller("Buttons", h("dl.keys", ...rows));
}

export function controlsPage(
  settings: SettingsStore,
  confirm: (confirmation: Confirmation) => void,
  back: () => void,
): Page {
  let { device } = shownPrompts();
  /** The slot that the next key goes into. */
  let waiting: Slot | null = null;

  const slots = BOUND_ACTIONS.flatMap((action) =>
    Array.from({ length: KEYS_PER_ACTION }, (_, rank): Slot => {
      const name = new Text();
      const slot = { action, rank, name, root: button(name, () => wait(slot)) };
      slot.root.addEventListener("keydown", take);
      slot.root.addEventListener("blur", () => waiting === slot && wait(null));
      return slot;
    }),
  );
  const rows = BOUND_ACTIONS.map((action) =>
    h(
      "div",
      h("span.aside", LABELS[action]),
      ...slots.filter((slot) => slot.action === action).map(({ root }) => root),
    ),
  );
  const table = h("div.fine.bindings", ...rows);
  const guide = h("div.guide");
  const remark = withAttributes(h("p.fine.aside.remark"), { role: "status" });
  const reset = button("Reset", () =>
    confirm({
      question: "Reset the controls? Every key that you have changed will go back to its default.",
      answer: "Reset",
      onYes: () => settings.set({ keys: {} }),
    }),
  );
  const devices = chooser("Device", {
    values: Object.keys(REMARKS) as Device[],
    get: () => device,
    set(chosen) {
      device = chosen;
      refresh();
    },
    turnsOnConfirm: true,
  });

  function wait(slot: Slot | null): void {
    waiting = slot;
    slot?.root.focus();
    refresh();
  }

  function take(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!waiting || !(isBindable(code) || code === "Delete")) return;
    event.preventDefault();
    event.stopPropagation();
    if (repeat) return;
    const { action, rank } = waiting;
    const codes = rebound(shownPrompts().bindings[action], rank, code === "Delete" ? null : code);
    waiting = null;
    settings.set({ keys: changesWith(settings.current.keys, action, codes) });
    emitMenuEvent("change");
  }

  /** Up and down keep to a column of slots, and past either end come to the footer. */
  function step(rows: number): void {
    const controls = [
      ...(table.hidden ? [] : slots.map(({ root }) => root)),
      ...footer.filter(({ hidden }) => !hidden),
    ];
    const from = controls.indexOf(document.activeElement as HTMLElement);
    const slotCount = table.hidden ? 0 : slots.length;
    const to = from < slotCount ? clamp(from + rows * KEYS_PER_ACTION, -1, slotCount) : from + rows;
    controls.at(to % controls.length)?.focus();
    emitMenuEvent("move");
  }

  function refresh(): void {
    const { bindings, layout } = shownPrompts();
    const problems = new Set<string>();
    for (const slot of slots) {
      const { action, rank, root, name } = slot;
      const code = bindings[action].at(rank);
      const key = code && keyName(code, layout);
      const sharers = code ? conflictOn(bindings, code).map((sharer) => LABELS[sharer]) : [];
      const problem =
        sharers.length > 0
          ? `${key} is both ${sharers.join(" and ")}.`
          : !code && rank === 0
            ? `${LABELS[action]} has no key.`
            : "";
      if (problem) problems.add(problem);
      name.data = slot === waiting ? "Press" : (key ?? "-");
      root.classList.toggle("conflict", problem !== "");
      root.ariaLabel = `${LABELS[action]}, key ${rank + 1}: ${key ?? "none"}`;
      root.ariaDescription = problem;
    }
    table.hidden = reset.hidden = device !== "keyboard";
    guide.hidden = !table.hidden;
    if (table.hidden) fill(guide, guideTo(device));
    if (waiting) fill(remark, `Press a key for ${LABELS[waiting.action]}. Delete clears it, Esc keeps it.`);
    else if (problems.size > 0 && !table.hidden) fill(remark, h("span.bad", [...problems].join(" ")));
    else fill(remark, REMARKS[device]);
  }

  const footer = [devices.root, reset, button("Back", back, shortcut("pause"))];
  const root = sheet("Controls", "Saved in this browser", [table, guide, remark], footer);
  root.classList.add("settings", "rebinding");
  return {
    root,
    first: device === "keyboard" ? slots[0].root : devices.root,
    moves: { up: () => step(-1), down: () => step(1), back: () => (waiting ? wait(null) : back()) },
    refresh,
  };
}
