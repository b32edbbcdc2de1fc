/** A guest's page: where they wait for the host's flight, see who is there, or learn why they cannot join. */
import { button } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut, statusLine } from "../parts.ts";
import { type CrewModel, nameField, pilotList } from "./parts.ts";
import { privacyNote } from "./words.ts";

export interface GuestModel extends CrewModel {
  readonly stage: "calling" | "waiting" | "loading";
  readonly you: number;
  readonly flightName: string;
}

export interface GuestActions {
  /** Null unless it was opened from the pause menu. */
  readonly back: (() => void) | null;
  tryAgain(): void;
  leave(): void;
}

function statusOf({ stage, pilots, flightName }: GuestModel): string {
  if (stage === "calling") return "Calling your friend...";
  if (stage === "waiting") return `You take off when ${pilots[0]?.name} does.`;
  return `Joining ${pilots[0]?.name}${flightName && ` for ${flightName}`}...`;
}

/** `server` is the host name of the introduction server. */
export function guestPage(crew: GuestModel, server: string, { back, tryAgain, leave }: GuestActions): Page {
  const status = statusLine();
  const pilots = pilotList();
  const company = h("div.crew-column", pilots.root, nameField(crew));
  const retry = button("Try again", tryAgain);
  const label = h("span");
  const leaving = button(label, leave);
  const goBack = back && button("Back", back, shortcut("pause"));
  const root = h(
    "section.lobby.crew.panel",
    h("h2", "Fly together"),
    h("div.crew-column.fine", status, company, h("p.aside", privacyNote(server))),
    h("footer", retry, goBack, leaving),
  );
  return {
    root,
    // A key that was meant for the flight must not leave the crew.
    first: goBack ?? withAttributes(status, { tabindex: "-1" }),
    refresh() {
      const { problem } = crew;
      const isNewProblem = problem !== "" && retry.hidden;
      const text = problem || (back ? "The flight goes on while you are here." : statusOf(crew));
      if (status.textContent !== text) fill(status, h(problem ? "span.bad" : "span", text));
      fill(label, problem ? "Fly alone" : "Leave");
      retry.hidden = !problem;
      company.hidden = Boolean(problem);
      pilots.refresh(crew.pilots, crew.you);
      if (isNewProblem) retry.focus();
    },
  };
}
