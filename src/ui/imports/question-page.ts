/** Asks before something that cannot be undone. */
import { button } from "../controls.ts";
import { h } from "../dom.ts";
import type { Menus } from "../menus.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";

export function questionPage(menus: Menus, question: string, answer: string, onYes: () => void): Page {
  const yes = button(answer, () => {
    menus.pop();
    onYes();
  });
  const no = button("Cancel", () => menus.pop(), shortcut("pause"));
  return { screen: "imports", root: h("section.question.panel", h("p", question), yes, no) };
}
