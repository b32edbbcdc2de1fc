/** Asks before anything that the player made or earned goes away. Cancel has the focus, so a stray press loses nothing. */
import { button } from "../controls.ts";
import { h } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";

export interface Confirmation {
  /** It says what would go. */
  readonly question: string;
  /** The label of the button that agrees. */
  readonly answer: string;
  /** Called once the question has closed. */
  onYes(): void;
}

export function confirmPage({ question, answer, onYes }: Confirmation, close: () => void): Page {
  const yes = button(answer, () => {
    close();
    onYes();
  });
  const no = button("Cancel", close, shortcut("pause"));
  return { root: h("section.question.panel", h("p", question), yes, no), first: no };
}
