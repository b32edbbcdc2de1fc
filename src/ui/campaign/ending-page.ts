/** The campaign's ending: each voice has a last word as the map goes round a free Orrin, and then the medals are counted. */
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Progress } from "../../storage/progress.ts";
import { button } from "../controls.ts";
import { type Child, fill, h, withAttributes } from "../dom.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { clockTime, figures, sheet, shortcut } from "../parts.ts";
import { portrait } from "../portrait.ts";
import type { TerrainNames } from "../scenario-controls.ts";
import { CampaignMap } from "./campaign-map.ts";
import { LAST_WORDS, type LastWord, POSTSCRIPT } from "./last-words.ts";

export interface EndingActions {
  openOperations(): void;
  back(): void;
}

function speech({ from, text }: Omit<LastWord, "at">): Child[] {
  const face = withAttributes(portrait(from), { "aria-hidden": "true" });
  return [h("div.speaker", face, h("h3", from)), h("p.story", text)];
}

function statement(missions: readonly MissionFile[], { missions: bests }: Progress): Child[] {
  const won = missions.flatMap(({ id }) => bests[id] ?? []);
  const total = (figure: "score" | "seconds"): number => won.reduce((sum, best) => sum + best[figure], 0);
  return [
    h("div.medals", ...missions.map(({ id }) => medalPicture(bests[id]?.medal))),
    figures({
      Gold: `${won.filter(({ medal }) => medal === "gold").length} of ${missions.length}`,
      Score: String(total("score")),
      Time: clockTime(total("seconds")),
      Owing: "Nothing",
    }),
  ];
}

export function endingPage(
  missions: readonly MissionFile[],
  progress: Progress,
  terrainNames: TerrainNames,
  { openOperations, back }: EndingActions,
): Page {
  let turn = 0;
  const map = new CampaignMap(terrainNames);
  const words = withAttributes(h("div.last-word.fine"), { "aria-live": "polite" });
  const count = h("span");
  const next = button("Next", () => turnTo(turn + 1), shortcut("confirm"));
  const skip = button("Skip", () => turnTo(LAST_WORDS.length), shortcut("pause"));
  const done = button("Done", back, shortcut("pause"));
  const onward = button("Fly an operation", openOperations);
  const root = sheet("Paid in Full", count, [words, map.root], [next, skip], "ending");

  function turnTo(index: number): void {
    turn = index;
    const word = LAST_WORDS.at(turn);
    map.select(word ? missions.findIndex(({ id }) => id === word.at) : null);
    fill(count, word ? `${turn + 1} of ${LAST_WORDS.length}` : "The end");
    fill(words, ...(word ? speech(word) : [...statement(missions, progress), ...speech(POSTSCRIPT)]));
    if (word) return;
    words.classList.add("closing");
    next.replaceWith(onward);
    skip.replaceWith(done);
    onward.focus();
  }

  map.show(
    missions.map(({ id, title }) => ({ id, title, medal: progress.missions[id]?.medal, isFree: true })),
  );
  turnTo(0);
  return { root, moves: { back: () => (turn < LAST_WORDS.length ? turnTo(LAST_WORDS.length) : back()) } };
}
