/** A terrain before it is saved: how its file was read, the choices that shape it, and a flight over it behind the page. */

import { type Choices, STYLES } from "../../content/importing/choices.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import { ENCODINGS } from "../../content/rasters/raster.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { button, chooser, scroller } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { progressBar, shortcut, statusLine } from "../parts.ts";
import { Chart } from "./chart.ts";
import { DraftPreview, describeHeight, describeOffer } from "./draft-preview.ts";

const RELIEFS_METRES = [20, 40, 60, 80, 100, 130, 160, 200, 250, 300, 350, 400, 500, 600, 750, 900];

/** An `id` is that of the terrain. */
export interface DraftActions {
  /** Shows the terrain behind the page. */
  preview(id: string): void;
  /** Null until the preview has loaded. */
  loadedTerrain(id: string): Terrain | null;
  /** Makes it the terrain that the title offers. */
  chooseForHunt(id: string): void;
  fly(id: string, mode: "hunt" | "free"): void;
  discard(choices: Choices): void;
  back(): void;
}

export function draftPage(draft: TerrainDraft, actions: DraftActions): Page {
  const { offer } = draft;
  const chart = new Chart();
  const facts = scroller("How it was read");
  const shaping = h("div");
  const status = statusLine("p.status");
  const queue = statusLine("p.aside");
  /** The terrain that has been painted, until the chart shows it. */
  let unchartedId: string | null = null;
  let paintedId: string | null = null;
  let isKeeping = false;

  const preview = new DraftPreview(draft, {
    onOffer: showOffer,
    onSketch(relief) {
      unchartedId = null;
      chart.sketch(relief, preview.offer.footprint);
      fill(status, progressBar("Painting"), "Painting");
    },
    onPainted(id) {
      unchartedId = paintedId = id;
      fill(status);
      actions.preview(id);
    },
    onError: ({ message }) => fill(status, h("span.bad", message)),
  });

  function showOffer(): void {
    const { offer } = preview;
    fill(facts, h("p", describeOffer(offer)), ...offer.warnings.map((warning) => h("p.aside", warning)));
    const relief = chooser("Summit", {
      values: [
        ...new Set([offer.choices.reliefMetres, preview.choices.reliefMetres, ...RELIEFS_METRES]),
      ].sort((a, b) => a - b),
      get: () => preview.choices.reliefMetres,
      set: (reliefMetres) => preview.choose({ reliefMetres }),
      nameOf: (metres) => `${metres} m high`,
      stopsAtEnds: true,
    });
    const drowned = (level: number): number =>
      Math.round(100 * (offer.seas.find((sea) => sea.level === level)?.share ?? 0));
    const sea = chooser("Sea level", {
      values: [null, ...offer.seas.map(({ level }) => level)],
      get: () => preview.choices.seaLevel,
      set: (seaLevel) => preview.choose({ seaLevel }),
      nameOf: (level) =>
        level === null ? "No sea" : `${describeHeight(offer, level)}, ${drowned(level)}% wet`,
      stopsAtEnds: true,
    });
    fill(shaping, relief.root, sea.root);
    width.refresh();
  }

  async function keep(mode?: "hunt" | "free"): Promise<void> {
    if (isKeeping) return;
    isKeeping = true;
    const id = (await preview.finish()) && (await draft.keep());
    isKeeping = false;
    if (!id || !page.root.isConnected) return;
    const mayFly = draft.waiting() === 0;
    actions.chooseForHunt(id);
    actions.back();
    if (mode && mayFly) actions.fly(id, mode);
  }

  const style = chooser("Landscape", {
    values: offer.styles,
    get: () => preview.choices.style,
    set: (style) => preview.choose({ style }),
    nameOf: (style) => STYLES[style],
  });
  const encoding = chooser("Read as", {
    values: offer.encodings,
    get: () => preview.choices.encoding,
    set: (encoding) => preview.choose({ encoding, width: undefined }),
    nameOf: (encoding) => ENCODINGS[encoding],
  });
  const width = chooser("Width", {
    get values() {
      return preview.offer.sizes.map(({ width }) => width);
    },
    get: () => preview.choices.width ?? preview.offer.width,
    set: (width) => preview.choose({ width }),
    stopsAtEnds: true,
  });
  const confirm = (): Promise<void> => keep("hunt");
  const cancel = (): void => actions.discard(preview.choices);
  const flights = [button("Hunt", confirm, shortcut("confirm")), button("Free flight", () => keep("free"))];
  const page: Page = {
    root: h(
      "section.draft",
      h(
        "div.panel.fine",
        withAttributes(h("h3", draft.name), { dir: "auto" }),
        facts,
        h(
          "div",
          style.root,
          shaping,
          encoding.root,
          offer.sizes.length > 0 && width.root,
          draft.chooseSquare && button("Fly only a part of it", draft.chooseSquare),
        ),
        h(
          "nav",
          ...flights,
          button("Keep", () => keep()),
          button("Cancel", cancel, shortcut("pause")),
        ),
      ),
      h("div.panel.fine", chart.root, status, queue),
    ),
    first: style.root,
    enter: () => paintedId && actions.preview(paintedId),
    moves: { confirm, back: cancel },
    refresh() {
      const waiting = draft.waiting();
      for (const flight of flights) flight.hidden = waiting > 0;
      fill(
        queue,
        waiting > 0 && `${waiting} more ${waiting === 1 ? "file waits" : "files wait"} for this one.`,
      );
      const terrain = unchartedId && actions.loadedTerrain(unchartedId);
      if (!terrain) return;
      unchartedId = null;
      chart.show(terrain, preview.offer.footprint);
    },
    leave: () => preview.stop(),
  };
  showOffer();
  preview.choose({});
  return page;
}
