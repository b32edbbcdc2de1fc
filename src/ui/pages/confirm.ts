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
  /** A second way on, which loses nothing. */
  readonly alternative?: Omit<Confirmation, "question" | "alternative">;
}

export function confirmPage(confirmation: Confirmation, close: () => void): Page {
  const { question, alternative } = confirmation;
  const answers = [confirmation, alternative ?? []].flat().map(({ answer, onYes }) =>
    button(answer, () => {
      close();
      onYes();
    }),
  );
  const no = button("Cancel", close, shortcut("pause"));
  return { root: h("section.question.panel", h("p", question), ...answers, no), first: no };
}
