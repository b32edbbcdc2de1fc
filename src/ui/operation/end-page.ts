/** The end of a war: its picture with the Bursar's invoice, what it opened, and the ways to share it. */
import type { Operation } from "../../operation/state/operation.ts";
import { bestScore } from "../../storage/career.ts";
import type { Result } from "../../storage/operations.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { copyForFriend } from "../clipboard.ts";
import { button } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { saveFile } from "../files.ts";
import type { Page } from "../page.ts";
import { gloss, sheet, statusLine } from "../parts.ts";
import { drawRunPicture } from "./map/run-picture.ts";
import { formatScore, prizeFor, verdictOnChallenge } from "./words.ts";

export interface EndModel {
  readonly war: Operation;
  readonly terrain: Terrain;
  readonly result: Result;
  /** The player's other results. Null if this one does not count among them. */
  readonly earlier: readonly Result[] | null;
  readonly chatLines: string;
}

export interface EndActions {
  /** The same war, from its start. */
  again(): void;
  another(): void;
}

function recordOf(result: Result, earlier: readonly Result[]): string {
  const beats = (best: number | null): boolean => best !== null && result.score > best;
  if (beats(bestScore(earlier))) return "New best";
  if (result.day && beats(bestScore(earlier, { day: result.day }))) return "Best of the day";
  return beats(bestScore(earlier, { terrain: result.terrain })) ? "Best on this terrain" : "";
}

/** What the war has opened, or would have. A pilot who won no sortie is pointed to Easy instead. */
function prospectOf({ outcome, sorties, setup }: Operation, earlier: readonly Result[]): string {
  if (setup.difficulty !== "easy" && sorties.every(({ outcome }) => outcome === "lost"))
    return "A hard war. Another can be flown at Easy.";
  const prize = prizeFor(setup.tier, earlier);
  return prize && (outcome === "won" ? `Now open: ${prize}.` : `A win opens ${prize}.`);
}

export function endPage({ war, terrain, result, earlier, chatLines }: EndModel, actions: EndActions): Page {
  const picture = drawRunPicture(war, terrain);
  const status = statusLine("span");

  function savePicture(): void {
    const name = `ridgeline-${war.setup.day ?? war.name.toLowerCase().replaceAll(" ", "-")}.png`;
    picture.toBlob((blob) => {
      if (blob) saveFile(new File([blob], name, { type: blob.type }));
      fill(
        status,
        blob ? h("span.good", "Picture saved.") : h("span.bad", "The browser could not make the picture."),
      );
    });
  }

  const record = earlier && recordOf(result, earlier);
  const root = sheet(
    result.isWon ? "The war is won" : "The war is lost",
    h("span.score", `Score ${formatScore(result.score)}`, record && h("mark", record)),
    [
      h("div.run-picture", picture),
      h(
        "p.tidings.fine",
        h("span", verdictOnChallenge(war, result.score)),
        h("span.gear", earlier && prospectOf(war, earlier)),
        status,
      ),
    ],
    [
      button("Copy", () => copyForFriend(chatLines, status), gloss("for a chat")),
      button("Save picture", savePicture),
      button("Same war", actions.again),
      button("Another", actions.another),
    ],
    "war-room",
    "war-end",
  );
  root.dataset.outcome = war.outcome ?? "";
  return { root };
}
