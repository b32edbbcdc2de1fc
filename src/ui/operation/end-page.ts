/** The end of a war: its picture with the Bursar's invoice, what it opened, and the ways to share it. */
import { HELICOPTERS } from "../../game/tables/helicopter-table.ts";
import type { Operation } from "../../operation/state/operation.ts";
import { TIERS } from "../../operation/state/tiers.ts";
import { bestScore, careerOf } from "../../storage/career.ts";
import type { Result } from "../../storage/operations.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { button } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import { saveFile } from "../files.ts";
import type { Page } from "../page.ts";
import { sheet } from "../parts.ts";
import { drawRunPicture } from "./map/run-picture.ts";
import { formatScore, verdictOnChallenge } from "./words.ts";

export interface EndModel {
  readonly war: Operation;
  readonly terrain: Terrain;
  readonly result: Result;
  /** The player's other results. Null if this one does not count among them. */
  readonly earlier: readonly Result[] | null;
  readonly chatLines: string;
}

function recordOf(result: Result, earlier: readonly Result[]): string {
  const beats = (best: number | null): boolean => best !== null && result.score > best;
  if (beats(bestScore(earlier))) return "New best";
  if (result.day && beats(bestScore(earlier, { day: result.day }))) return "Best of the day";
  return beats(bestScore(earlier, { terrain: result.terrain })) ? "Best on this terrain" : "";
}

function unlockedBy(result: Result, earlier: readonly Result[]): string {
  const [before, after] = [careerOf(earlier), careerOf([...earlier, result])];
  const opened = [
    ...after.helicopters
      .slice(before.helicopters.length)
      .map((kind) => `the ${HELICOPTERS[kind].label} helicopter`),
    ...(after.tier > before.tier ? [`the tier ${TIERS[after.tier].label}`] : []),
  ];
  return opened.length > 0 ? `Now open: ${opened.join(" and ")}.` : "";
}

export function endPage({ war, terrain, result, earlier, chatLines }: EndModel, another: () => void): Page {
  const picture = drawRunPicture(war, terrain);
  const status = withAttributes(h("span"), { role: "status" });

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

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(chatLines);
      fill(status, h("span.good", "Copied. Paste it to a friend."));
    } catch {
      // Plain HTTP has no clipboard, and a frame may be refused it.
      fill(
        status,
        h("span.bad", "The browser would not copy. Select these lines:"),
        h("code.verbatim", chatLines),
      );
    }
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
        h("span.gear", earlier && unlockedBy(result, earlier)),
        status,
      ),
    ],
    [
      button("Copy", copy, h("span.aside.fine", "for a chat")),
      button("Save picture", savePicture),
      button("Another", another),
    ],
  );
  root.classList.add("war-room", "war-end");
  root.dataset.outcome = war.outcome ?? "";
  return { root };
}
