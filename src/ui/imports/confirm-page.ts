/** Asks before something that cannot be undone. */
import { button } from "../controls.ts";
import { h } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";

export interface Confirmation {
  readonly question: string;
  /** The label of the button that agrees. */
  readonly answer: string;
  onYes(): void;
}

export function confirmPage({ question, answer, onYes }: Confirmation, close: () => void): Page {
  const yes = button(answer, () => {
    close();
    onYes();
  });
  const no = button("Cancel", close, shortcut("pause"));
  return { root: h("section.question.panel", h("p", question), yes, no) };
}
