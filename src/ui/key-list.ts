/** The controls of a flight on the device in use, as the title and the pause list them. */
import { type BoundAction, NUMBERED } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import type { Prompts } from "../input/prompts.ts";
import { h } from "./dom.ts";
import { prompted } from "./prompted.ts";

const DEEDS: Readonly<Record<string, readonly BoundAction[]>> = {
  Fly: ["forward", "back"],
  Turn: ["turnLeft", "turnRight"],
  Strafe: ["strafeLeft", "strafeRight"],
  Height: ["higher", "lower"],
  "Pop up": ["popUp"],
  "Face threat": ["faceThreat"],
  Fire: ["fire"],
  Weapon: NUMBERED,
  Target: ["nextTarget"],
  Decoy: ["decoy"],
  Wingman: ["sendWingman"],
  Hook: ["hook"],
  Map: ["map"],
  "Night vision": ["nightVision"],
  Halos: ["indicators"],
  View: ["view"],
  Detail: ["detail"],
  Pause: ["pause"],
};

const STICKS: Readonly<Record<string, string | undefined>> = {
  Fly: "L stick",
  Turn: "L stick",
  Strafe: "R stick",
  Height: "R stick",
};

/** "Up Down / W S": the first key of each action, then the second if all have one. */
function keysOf(actions: readonly BoundAction[], { names, bindings, layout }: Prompts): string {
  const firsts = [...new Set(actions.map((action) => names[action]))].join(" ").replace("1 2 3 4 5", "1-5");
  const seconds = actions.map((action) => bindings[action].at(action === "pause" ? 0 : 1));
  if (!seconds.every((code) => code !== undefined)) return firsts;
  return `${firsts} / ${seconds.map((code) => keyName(code, layout)).join(" ")}`;
}

/** Touch buttons carry their own names, so for a finger there is nothing to list. */
export function keyRows(prompts: Prompts): HTMLElement[] {
  if (prompts.device === "touch") return [];
  return Object.entries(DEEDS).map(([deed, actions]) => {
    const keys =
      prompts.device === "keyboard" ? keysOf(actions, prompts) : (STICKS[deed] ?? prompts.names[actions[0]]);
    return h("div", h("dt", actions[0] === "popUp" ? `Hold ${keys}` : keys), h("dd", deed));
  });
}

export function keyList(): HTMLElement {
  return prompted("dl.keys.fine", keyRows);
}
