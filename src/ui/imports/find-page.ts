/** Finding a real place: by its name, its coordinates or a link, or from a list. */
import { SEARCH_CREDIT } from "../../content/places/credit.ts";
import { type NamedPlace, SUGGESTIONS } from "../../content/places/suggestions.ts";
import { hostOf, type PlaceServers } from "../../content/servers.ts";
import { button } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { gloss, progressBar, sheet, shortcut, statusLine } from "../parts.ts";
import { textField } from "../text-field.ts";

export interface Finder {
  readonly servers: PlaceServers;
  readonly isSearching: boolean;
  readonly problem: string | null;
  search(text: string): void;
  openSquare(places: readonly NamedPlace[]): void;
  back(): void;
}

export function findPage(finder: Finder): Page {
  const { tiles, search } = finder.servers;
  const wanted = search
    ? "A name, coordinates or a link from a web map"
    : "Coordinates or a link from a web map";
  const field = textField(wanted, {
    placeholder: search ? "Matterhorn" : "45.98, 7.66",
    enterkeyhint: "search",
  });
  const status = statusLine("div.status");
  const backLabel = h("span");
  const confirm = (): void => {
    if (!finder.isSearching) finder.search(field.value);
  };
  const back = (): void => finder.back();
  const hosts = [
    search && `A name is sent to ${hostOf(search)}.`,
    tiles && `Heights come from ${hostOf(tiles)}.`,
  ];
  const rows = SUGGESTIONS.map((place) =>
    button(place.name, () => finder.openSquare([place]), gloss(place.region)),
  );
  let shown = "";
  return {
    root: sheet(
      "Find a place",
      "Anywhere on Earth",
      [
        h(
          "div.column.finder.fine",
          h("div.notes", h("p", `${wanted}:`), field, status),
          h("div", h("p.aside", hosts.filter(Boolean).join(" ")), search && h("p.aside", SEARCH_CREDIT)),
        ),
        withAttributes(h("nav.missions.suggestions.fine", ...rows), { "aria-label": "Good to fly" }),
      ],
      [button("Search", confirm, shortcut("confirm")), button(backLabel, back, shortcut("pause"))],
      "listing",
    ),
    // On a phone, a field with the focus would hide the list under a keyboard.
    first: matchMedia("(pointer: coarse)").matches ? rows[0] : field,
    moves: { confirm, back },
    enter: () => field.select(),
    refresh() {
      const { isSearching, problem } = finder;
      fill(backLabel, isSearching ? "Cancel" : "Back");
      // Unchanged words are left alone, or a screen reader would read them again.
      if (shown === `${isSearching}${problem}`) return;
      shown = `${isSearching}${problem}`;
      const bar = isSearching && progressBar("Searching");
      fill(status, bar, isSearching && "Searching", problem && h("span.bad", problem));
    },
  };
}
