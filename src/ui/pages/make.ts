/** The two ways to make something. */
import { button } from "../controls.ts";
import { h, hasMouse } from "../dom.ts";
import type { Page } from "../page.ts";
import { gloss, shortcut } from "../parts.ts";

export function makePage(actions: { openImports(): void; openEditor(): void; back(): void }): Page {
  return {
    root: h(
      "nav.corner.panel",
      h("h2", "Make"),
      button("Fly anywhere", actions.openImports, gloss("Real places")),
      button("Mission editor", actions.openEditor, gloss(hasMouse() ? "And races" : "Needs a mouse")),
      button("Back", actions.back, shortcut("pause")),
    ),
  };
}
