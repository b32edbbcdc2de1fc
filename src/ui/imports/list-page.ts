/** The player's imports, and the desk where new files are taken in. All of this folder is fetched only when it is first needed. */
import { EXTENSIONS } from "../../content/file-kinds.ts";
import type { Import } from "../../storage/library.ts";
import { button, scroller } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import { pickFiles } from "../files.ts";
import type { Lobby } from "../lobby.ts";
import type { Page } from "../page.ts";
import { figures, sheet, shortcut } from "../parts.ts";
import { Intake } from "./intake.ts";
import { keptPage } from "./kept-page.ts";

function invitation(): HTMLElement[] {
  return [
    h("p", "Drop files anywhere on the game."),
    figures({
      Terrain: "A height map, with or without a colour map: PNG, GeoTIFF, .hgt, .raw, JPEG and more",
      Model: "A Quake .map, as TrenchBroom saves it",
      Mission: "A .json file",
    }),
    h("p.aside", "They stay in this browser. Nothing is sent anywhere."),
  ];
}

export function listPage(lobby: Lobby): Page {
  const { menus, library } = lobby;
  const list = h("nav.missions");
  const results = withAttributes(h("div.notes", ...invitation()), { role: "status" });
  const notices = h("div.notes");
  const working = h("div.status.fine");
  const add = button("Add files", () => pickFiles(EXTENSIONS.join(), true, take));
  const leave = h("span");
  const back = button(leave, goBack, shortcut("pause"));
  let intake: Intake | null = null;
  let listed: string | null = null;

  function pageFor(entry: Import): Page {
    return keptPage(lobby, entry, reopen);
  }

  function reopen(files: readonly File[], replaces?: string): void {
    menus.pop();
    take(files, replaces);
  }

  function settle(): void {
    intake?.cancel();
    intake = null;
    fill(working);
    fill(leave, "Back");
    if (!results.hasChildNodes()) fill(results, ...invitation());
  }

  function goBack(): void {
    if (intake) settle();
    else menus.pop();
  }

  async function take(files: readonly File[], replaces?: string): Promise<void> {
    settle();
    fill(results);
    fill(leave, "Cancel");
    const own = new Intake(lobby, {
      pageFor,
      reopen,
      onStep: (doing, share) =>
        fill(working, withAttributes(h("progress"), { value: String(share), "aria-label": doing }), doing),
      onResult: (text, isBad) => results.append(h(isBad ? "p.bad" : "p.good", text)),
    });
    intake = own;
    await own.take(files, replaces);
    if (intake === own) settle();
  }

  settle();
  return {
    screen: "imports",
    root: sheet(
      "Fly anywhere",
      "Your own terrain, models and missions",
      [h("div.column", scroller("Results", results, notices), working), list],
      [add, back],
    ),
    first: add,
    moves: { back: goBack },
    take(files) {
      if (files.length > 0) take(files);
      return true;
    },
    enter() {
      lobby.preview(null);
      library.load();
    },
    refresh() {
      fill(notices, ...library.notices.map((notice) => h("p.bad", notice)));
      const { all } = library;
      // Making the rows again would lose the focus.
      const now = all.map(({ name, made }) => name + made).join();
      if (now === listed) return;
      listed = now;
      const hadFocus = list.contains(document.activeElement);
      const rows = all.map((entry) =>
        button(entry.name, () => menus.push(pageFor(entry)), h("span.aside.fine", entry.kind)),
      );
      fill(list, ...rows, rows.length === 0 && h("p.aside.fine", "Nothing is imported yet."));
      if (hadFocus) add.focus();
    },
    leave: settle,
  };
}
