/** One device's bindings: a row for each action, with slots that take the next key or button pressed. */
import type { BindingScheme } from "../input/binding-schemes.ts";
import { type BoundAction, KEYS_PER_ACTION, rebound } from "../input/bindings.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import { button, emitMenuEvent } from "./controls.ts";
import { h, withAttributes } from "./dom.ts";
import { shownPrompts } from "./prompted.ts";

// biome-ignore format: a table
export const ACTION_LABELS: Readonly<Record<BoundAction, string>> = {
  forward: "Forward", back: "Backward", turnLeft: "Turn left", turnRight: "Turn right",
  strafeLeft: "Strafe left", strafeRight: "Strafe right", higher: "Higher", lower: "Lower",
  popUp: "Pop up", boost: "Boost", faceThreat: "Face threat", fire: "Fire", missile: "Missile", nextTarget: "Next target",
  decoy: "Decoy", sendWingman: "Mark, wingman", hook: "Hook",
  weapon1: "Cannon", weapon2: "Rockets", weapon3: "Anti-tank", weapon4: "Air-to-air", weapon5: "Artillery",
  nextWeapon: "Next weapon", map: "Map", nightVision: "Night vision", indicators: "Halos",
  view: "View", detail: "Detail", pause: "Pause", quit: "Give up, retry",
};

const COLUMNS = 2;

interface Slot {
  readonly action: BoundAction;
  readonly rank: number;
  readonly root: HTMLElement;
  readonly name: Text;
}

export class BindingsTable {
  readonly root: HTMLElement;
  /** Row by row. */
  readonly slots: readonly Slot[];
  /** The slot that the next press goes into. */
  waiting: Slot | null = null;

  constructor(
    readonly scheme: BindingScheme,
    private readonly settings: SettingsStore,
    private readonly onWait: () => void,
  ) {
    const actions = Object.keys(scheme.bindingsOf(shownPrompts())) as BoundAction[];
    const rows = actions.map((action) =>
      Array.from({ length: KEYS_PER_ACTION }, (_, rank) => this.slot(action, rank)),
    );
    this.slots = rows.flat();
    this.root = h(
      "div.fine.bindings",
      ...rows.map((slots) =>
        h("div", h("span.aside", ACTION_LABELS[slots[0].action]), ...slots.map(({ root }) => root)),
      ),
    );
    this.root.style.setProperty("--rows", String(Math.ceil(rows.length / COLUMNS)));
  }

  wait(slot: Slot | null): void {
    this.waiting = slot;
    slot?.root.focus();
    this.onWait();
  }

  /** Shows the bindings in force, and returns what is wrong with them. */
  refresh(): string[] {
    const { scheme } = this;
    const prompts = shownPrompts();
    const bindings = scheme.bindingsOf(prompts);
    const problems = this.slots.map((slot) => {
      const { action, rank, root, name } = slot;
      const code = bindings[action]?.at(rank);
      const key = code && scheme.nameOf(code, prompts.layout);
      const sharers = code ? scheme.conflictOn(bindings, code).map((sharer) => ACTION_LABELS[sharer]) : [];
      const lack = !code && rank === 0 ? `${ACTION_LABELS[action]} has no ${scheme.noun}.` : "";
      const problem = sharers.length > 0 ? `${key} is both ${sharers.join(" and ")}.` : lack;
      name.data = slot === this.waiting ? "Press" : (key ?? "-");
      root.classList.toggle("conflict", problem !== "");
      withAttributes(root, {
        "aria-label": `${ACTION_LABELS[action]}, ${scheme.noun} ${rank + 1}: ${key ?? "none"}`,
        "aria-description": problem,
      });
      return problem;
    });
    return [...new Set(problems)].filter(Boolean);
  }

  private slot(action: BoundAction, rank: number): Slot {
    const name = new Text();
    const slot: Slot = { action, rank, name, root: button(name, () => this.wait(slot)) };
    slot.root.addEventListener("keydown", (event) => this.take(event, event.code, event.repeat));
    slot.root.addEventListener("padbutton", (event) =>
      this.take(event, (event as CustomEvent<string>).detail, false),
    );
    slot.root.addEventListener("blur", () => this.waiting === slot && this.wait(null));
    return slot;
  }

  private take(event: Event, code: string, isRepeat: boolean): void {
    const { scheme, settings, waiting } = this;
    if (!waiting) return;
    const { action, rank } = waiting;
    const codes = scheme.bindingsOf(shownPrompts())[action] ?? [];
    const isCleared = scheme.clears(code, codes.at(rank));
    const isOwn = event.type === scheme.event && scheme.isBindable(code);
    if (!isCleared && !isOwn) return;
    event.preventDefault();
    event.stopPropagation();
    if (isRepeat) return;
    this.waiting = null;
    const changed = rebound(codes, rank, isCleared ? null : code);
    settings.set({ [scheme.setting]: scheme.changesWith(settings.current[scheme.setting], action, changed) });
    emitMenuEvent("change");
  }
}
