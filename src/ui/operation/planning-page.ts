/** A progress bar, while the worker plans. */
import { button } from "../controls.ts";
import { h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { progressBar, shortcut } from "../parts.ts";

const LABEL = "The enemy is making plans";

/** Confirm does nothing here, since it may be meant for the page that follows. */
export function planningPage(progress: () => number, back: () => void): Page {
  const bar = progressBar(LABEL);
  const status = withAttributes(h("p", LABEL, bar), { tabindex: "-1" });
  return {
    root: h("section.question.planning.panel", status, button("Back", back, shortcut("pause"))),
    first: status,
    refresh() {
      bar.value = progress();
    },
  };
}
