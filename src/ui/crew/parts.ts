/** What the host's page and a guest's both show: the player's name, and who is in the crew. */
import type { Pilot } from "../../net/messages.ts";
import { LONGEST_NAME } from "../../net/names.ts";
import { SEAT_COLOURS } from "../../render/seat-colours.ts";
import { button, takeMoves } from "../controls.ts";
import { coloured, fill, h, withAttributes } from "../dom.ts";
import { gloss } from "../parts.ts";
import { textField } from "../text-field.ts";

export interface CrewModel {
  readonly name: string;
  /** The host comes first. */
  readonly pilots: readonly Pilot[];
  readonly problem: string;
  rename(name: string): void;
}

export function nameField(crew: CrewModel): HTMLElement {
  const field = textField("Your name", {
    value: crew.name,
    maxlength: String(LONGEST_NAME),
    placeholder: "Your name",
  });
  field.addEventListener("change", () => crew.rename(field.value));
  // Enter would otherwise take off, with the name half given.
  takeMoves(field, (move) => {
    if (move === "confirm") crew.rename(field.value);
    return move === "confirm";
  });
  return h("label.pilot-name", h("span.aside", "Name"), field);
}

function stateOf({ seat, state }: Pilot): string {
  if (state === "gone") return "Not answering";
  return seat === null ? "Waiting" : state === "away" ? "On autopilot" : "Flying";
}

/** `refresh` leaves the rows alone unless they have changed, so that a Remove button keeps its focus. */
export function pilotList(remove?: (index: number) => void): {
  readonly root: HTMLElement;
  refresh(pilots: readonly Pilot[], you: number): void;
} {
  const root = h("ul.pilots");
  let shown = "";
  let states: HTMLElement[] = [];
  return {
    root,
    refresh(pilots, you) {
      const outline = JSON.stringify([you, pilots.map(({ name, seat }) => [name, seat])]);
      if (outline !== shown) {
        const hadFocus = root.contains(document.activeElement);
        shown = outline;
        states = pilots.map(() => gloss(""));
        const rows = pilots.map(({ name, seat }, index) =>
          h(
            "li",
            withAttributes(coloured(name, SEAT_COLOURS[seat ?? index]), { dir: "auto" }),
            states[index],
            remove &&
              index > 0 &&
              withAttributes(
                button("Remove", () => remove(index)),
                { "aria-label": `Remove ${name}` },
              ),
          ),
        );
        fill(root, ...rows);
        if (hadFocus) root.closest("section")?.querySelector<HTMLElement>("footer button")?.focus();
      }
      for (const [index, pilot] of pilots.entries())
        fill(
          states[index],
          index === you ? `You${pilot.state === "away" ? ", on autopilot" : ""}` : stateOf(pilot),
        );
    },
  };
}
