/** Choosing the square to fly over, on a map. Once it rests, a flight over it runs behind the page. */
import type { Atlas, Square } from "../../content/places/atlas.ts";
import { linkTo } from "../../content/places/where.ts";
import type { Move } from "../../input/moves.ts";
import { copyForFriend } from "../clipboard.ts";
import { button, chooser, takeMoves } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { progressBar, shortcut, statusLine } from "../parts.ts";
import { type ReadMap, SquareMap } from "./square-map.ts";

export interface Match {
  readonly name: string;
  readonly region: string;
  readonly square: Square;
}

export interface SquareModel {
  readonly atlas: Atlas;
  readonly source: string;
  readonly matches: readonly Match[];
  readonly match: Match;
  readonly square: Square;
  readonly map: ReadMap | null;
  readonly progress: { readonly label: string; readonly share: number } | null;
  readonly problem: string | null;
  /** False while other files wait their turn, which a flight would leave unread. */
  readonly mayFly: boolean;
  chooseMatch(match: Match): void;
  move(eastMetres: number, southMetres: number): void;
  resize(kilometres: number): void;
  keep(): Promise<string | null>;
}

export type Use = "hunt" | "free" | "operation" | "keep";

export interface SquareActions {
  /** `id` is that of the terrain, which has been kept. */
  use(id: string, use: Use): void;
  back(): void;
}

/** A key moves the square by this share of its side. */
const STEP_SHARE = 1 / 8;
const STEPS: Readonly<Partial<Record<Move, readonly [east: number, south: number]>>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** A link has chosen its square and its use, so its page offers choices only if the ground does not come. */
export function squarePage(
  { model, isForLink = false }: { model: SquareModel; isForLink?: boolean },
  actions: SquareActions,
): Page {
  const { atlas, matches } = model;
  const heading = withAttributes(h("h3"), { dir: "auto" });
  const region = withAttributes(h("p.aside"), { dir: "auto" });
  const caption = h("figcaption.aside");
  const bar = progressBar("Progress");
  const words = statusLine();
  const [moveLabel, huntLabel, backLabel] = [h("span"), h("span"), h("span")];
  let isMoving = false;
  let isChoosing = !isForLink;
  /** What the player has asked for, while the terrain is still being made. */
  let awaited: Use | null = null;
  let drawn: readonly unknown[] = [];
  let said = "";

  const sizes = [...new Set([...atlas.sizes, model.square.kilometres])].sort((a, b) => a - b);
  const size = chooser("Size", {
    values: sizes,
    get: () => model.square.kilometres,
    set: (kilometres) => model.resize(kilometres),
    nameOf: (kilometres) => `${kilometres} km`,
    stopsAtEnds: true,
  });
  const match = chooser("Match", {
    values: matches,
    get: () => model.match,
    set: (match) => model.chooseMatch(match),
    nameOf: (match) => `${matches.indexOf(match) + 1} of ${matches.length}`,
  });
  const map = new SquareMap({
    move: (east, south) => isChoosing && model.move(east, south),
    resize: (by) => isChoosing && size.turn(by),
  });

  function setMoving(value: boolean): void {
    isMoving = value;
    refresh();
  }
  const mover = button(moveLabel, () => setMoving(!isMoving));
  mover.addEventListener("blur", () => isMoving && setMoving(false));
  takeMoves(mover, (move) => {
    const [east, south] = STEPS[move] ?? [0, 0];
    const metres = 1000 * model.square.kilometres * STEP_SHARE;
    if (!isMoving && move !== "confirm") return false;
    if (east || south) model.move(east * metres, south * metres);
    else if (isMoving) hunt.focus();
    else mover.click();
    return true;
  });

  async function use(wanted: Use): Promise<void> {
    if (!isChoosing) return;
    // Only the address knows what the link was for.
    if (isForLink && model.problem) return location.reload();
    const isWaiting = awaited !== null;
    awaited = wanted;
    if (isWaiting) return;
    const id = await model.keep();
    const chosen = awaited;
    awaited = null;
    if (id) actions.use(id, model.mayFly ? chosen : "keep");
  }

  function copyLink(): void {
    const { place } = atlas.originOf(model.square);
    if (place) copyForFriend(linkTo(place, model.match.name, location.href), words);
  }

  function refresh(): void {
    const { square, progress, problem } = model;
    fill(heading, model.match.name);
    fill(region, model.match.region);
    fill(moveLabel, isMoving ? "Arrows move it. Enter stops" : "Move the square");
    fill(backLabel, progress ? "Cancel" : "Back");
    fill(huntLabel, problem ? "Try again" : "Hunt");
    root.dataset.ready = String(!progress && !problem);
    const hasJustFailed = !isChoosing && problem !== null;
    isChoosing ||= hasJustFailed;
    for (const choice of choices) choice.hidden = !isChoosing;
    if (hasJustFailed) hunt.focus();
    size.refresh();
    bar.hidden = !progress;
    bar.value = progress?.share ?? 0;
    const saying = problem ?? progress?.label ?? "Ready. Drag the map to move it.";
    if (saying !== said) fill(words, problem ? h("span.bad", problem) : saying);
    said = saying;
    if (drawn[0] === square && drawn[1] === model.map) return;
    drawn = [square, model.map];
    fill(caption, atlas.describe(square));
    map.draw(model.map?.patch, square.kilometres, atlas.offset(model.map?.square ?? square, square));
  }

  const hunt = button(huntLabel, () => use("hunt"), shortcut("confirm"));
  const { place, credit } = atlas.originOf(model.square);
  const adjusters = h("div", matches.length > 1 && match.root, size.root, mover);
  const uses = [
    hunt,
    button("Free flight", () => use("free")),
    button("Operation", () => use("operation")),
    button("Keep", () => use("keep")),
    ...(place ? [button("Copy link", copyLink)] : []),
  ];
  const choices = [adjusters, ...uses];
  const root = h(
    "section.draft.square",
    h(
      "div.panel.fine",
      h("div", heading, region),
      adjusters,
      h("nav", ...uses, button(backLabel, actions.back, shortcut("pause"))),
      h("div.status", bar, words),
    ),
    h("div.panel.fine", h("figure.chart", map.root, caption)),
    h("p.credit.aside.fine", [model.source, credit?.[0]].filter(Boolean).join(". ")),
  );
  return {
    root,
    first: hunt,
    moves: { confirm: () => use("hunt") },
    refresh,
  };
}
