/** The keys of a flight, as the title and the pause list them. */
import { type Action, BINDINGS } from "../input/bindings.ts";
import { DEFAULT_KEY_NAMES, keyName, withKeys } from "../input/key-names.ts";
import { h } from "./dom.ts";

/** "Up Down / W S": the first key of each action, then the second. */
function keysOf(...actions: Action[]): string {
  return BINDINGS[actions[0]]
    .map((_, rank) => actions.map((action) => keyName(BINDINGS[action][rank])).join(" "))
    .join(" / ");
}

export function keyList(): HTMLElement {
  const rows = {
    Fly: keysOf("forward", "back"),
    Turn: keysOf("turnLeft", "turnRight"),
    Strafe: keysOf("strafeLeft", "strafeRight"),
    Height: keysOf("higher", "lower"),
    "Pop up": `Hold ${keysOf("popUp")}`,
    "Face threat": keysOf("faceThreat"),
    Fire: keysOf("fire"),
    Weapon: withKeys("{weapon1}-{weapon5}", DEFAULT_KEY_NAMES),
    Target: keysOf("nextTarget"),
    Decoy: keysOf("decoy"),
    Wingman: keysOf("sendWingman"),
    Hook: keysOf("hook"),
    Map: keysOf("map"),
    "Night vision": keysOf("nightVision"),
    Halos: keysOf("indicators"),
    View: keysOf("view"),
    Detail: keysOf("detail"),
    Pause: keysOf("pause"),
  };
  return h(
    "dl.keys.fine",
    ...Object.entries(rows).map(([deed, keys]) => h("div", h("dt", keys), h("dd", deed))),
  );
}
