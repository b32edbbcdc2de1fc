/** The controls of a flight on the device in use: the main ones for the title, and all of them for the pause. */
import { type BoundAction, NUMBERED } from "../input/bindings.ts";
import { isEitherShift, keyName } from "../input/key-names.ts";
import type { Prompts } from "../input/prompts.ts";
import { type Child, h, withAttributes } from "./dom.ts";
import { prompted } from "./prompted.ts";

const ALL: Readonly<Record<string, readonly BoundAction[]>> = {
  Fly: ["forward", "back"],
  Turn: ["turnLeft", "turnRight"],
  Strafe: ["strafeLeft", "strafeRight"],
  Height: ["higher", "lower"],
  "Pop up": ["popUp"],
  Boost: ["boost"],
  "Face threat": ["faceThreat"],
  Fire: ["fire"],
  Missile: ["missile"],
  Weapon: NUMBERED,
  Target: ["nextTarget"],
  "Decoy, parry": ["decoy"],
  "Mark, wingman": ["sendWingman"],
  Hook: ["hook"],
  Map: ["map"],
  "Night vision": ["nightVision"],
  Halos: ["indicators"],
  View: ["view"],
  Detail: ["detail"],
  Pause: ["pause"],
};

const MAIN: Readonly<Record<string, readonly BoundAction[]>> = {
  Fly: ["forward", "turnLeft", "back", "turnRight"],
  Gun: ["fire"],
  Missile: ["missile"],
  "Pop up": ["popUp"],
  Boost: ["boost"],
};

const ARROWS = ["Up", "Left", "Down", "Right"];

const STICKS: Readonly<Record<string, string | undefined>> = {
  Fly: "L stick",
  Turn: "L stick",
  Strafe: "R stick",
  Height: "R stick",
};

/** "Up Down / W S": the first key of each action, then the second if all have one. */
export function keysOf(actions: readonly BoundAction[], { names, flightKeys, layout }: Prompts): string {
  const firsts = [...new Set(actions.map((action) => names[action]))].join(" ").replace("1 2 3 4 5", "1-5");
  const seconds = actions.map((action) => flightKeys[action].at(action === "pause" ? 0 : 1));
  if (isEitherShift(flightKeys[actions[0]]) || !seconds.every((code) => code !== undefined)) return firsts;
  return `${firsts} / ${seconds.map((code) => keyName(code, layout)).join(" ")}`;
}

/** Touch buttons carry their own names, so for a finger there is nothing to list. */
function keyRows(prompts: Prompts): HTMLElement[] {
  if (prompts.device === "touch") return [];
  const rows = Object.entries(ALL).map(([label, actions]) => {
    const keys =
      prompts.device === "keyboard" ? keysOf(actions, prompts) : (STICKS[label] ?? prompts.names[actions[0]]);
    const isHeld = actions[0] === "popUp" || (actions[0] === "boost" && prompts.device === "gamepad");
    return h("div", h("dt", isHeld ? `Hold ${keys}` : keys), h("dd", label));
  });
  if (prompts.device === "keyboard") rows.push(h("div", h("dt", "Mouse"), h("dd", "Aim and fire")));
  return rows;
}

export function fullKeyList(): HTMLElement {
  return prompted("dl.keys.fine", keyRows);
}

function keyCap(name: string): HTMLElement {
  if (!ARROWS.includes(name)) return h("kbd", name);
  return withAttributes(h("kbd"), { "data-arrow": name, role: "img", "aria-label": name });
}

function mainKeys({ device, names }: Prompts): Child[] {
  if (device === "touch") return [];
  const items = Object.entries(MAIN).map(([label, actions]) => {
    const stick = device === "gamepad" && STICKS[label];
    const keys = stick ? [stick] : actions.map((action) => names[action]);
    return h("div", h("dt", ...keys.map(keyCap)), h("dd", label));
  });
  return [h("dl", ...items), device === "keyboard" && h("p.aside.fine", "The mouse can aim and fire too")];
}

/** The few controls that play the whole game. */
export function keyList(): HTMLElement {
  return prompted("div.main-keys", mainKeys);
}
