/** What the title has no room for. */

import { button } from "../controls.ts";
import { h } from "../dom.ts";
import type { Page } from "../page.ts";
import { gloss, shortcut } from "../parts.ts";

export function morePage(
  open: (screen: "free-flight" | "progress" | "settings") => void,
  back: () => void,
): Page {
  return {
    root: h(
      "nav.corner.panel",
      h("h2", "More"),
      button("Free flight", () => open("free-flight"), gloss("No enemy")),
      button("Progress", () => open("progress"), gloss("Records, saves")),
      button("Settings", () => open("settings"), gloss("Sound, keys")),
      button("Back", back, shortcut("pause")),
    ),
  };
}
