/** A terrain before it is saved: how its file was read, the choices that shape it, and a flight over it behind the page. */

import { STYLES } from "../../content/importing/choices.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import { ENCODINGS } from "../../content/rasters/raster.ts";
import type { Library } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { button, chooser, scroller } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";
import { Chart } from "./chart.ts";
import { DraftPreview, describeHeight, describeOffer } from "./draft-preview.ts";

const RELIEFS_METRES = [20, 40, 60, 80, 100, 130, 160, 200, 250, 300, 350, 400, 500, 600, 750, 900];

/** Each takes the name of the terrain. */
export interface DraftActions {
  /** Shows the terrain behind the page. */
  preview(name: string): void;
  /** Null until the preview has loaded. */
  loadedTerrain(name: string): Terrain | null;
  /** Makes it the terrain that the title offers. */
  chooseForHunt(name: string): void;
  fly(name: string, mode: "hunt" | "free"): void;
  back(): void;
}

export function draftPage(
  { worker, sources, offer, name, names, mayFly, onSaved }: TerrainDraft,
  library: Library,
  actions: DraftActions,
): Page {
  const chart = new Chart();
  const facts = scroller("How it was read");
  const shaping = h("div");
  const status = withAttributes(h("p.status"), { role: "status" });
  let isPainted = false;
  let isKeeping = false;

  const preview = new DraftPreview(worker, sources, offer, name, {
    onOffer: showOffer,
    onSketch(relief) {
      isPainted = false;
      chart.sketch(relief, preview.offer.footprint);
      fill(status, withAttributes(h("progress"), { "aria-label": "Painting" }), "Painting");
    },
    onPainted(draft) {
      isPainted = true;
      library.draft = draft;
      fill(status);
      actions.preview(draft.name);
    },
    onError: ({ message }) => fill(status, h("span.bad", message)),
  });

  function showOffer(): void {
    const { offer } = preview;
    fill(facts, h("p", describeOffer(offer)), ...offer.warnings.map((warning) => h("p.aside", warning)));
    const relief = chooser("Summit", {
      values: [...new Set([offer.choices.reliefMetres, ...RELIEFS_METRES])].sort((a, b) => a - b),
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
  }

  async function keep(mode?: "hunt" | "free"): Promise<void> {
    if (isKeeping) return;
    isKeeping = true;
    const draft = await preview.finish();
    if (draft) await library.keep(draft);
    isKeeping = false;
    if (!draft || !page.root.isConnected) return;
    actions.chooseForHunt(draft.name);
    onSaved(draft.name);
    actions.back();
    if (mode) actions.fly(draft.name, mode);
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
    set: (encoding) => preview.choose({ encoding }),
    nameOf: (encoding) => ENCODINGS[encoding],
  });
  const naming = chooser("Keep as", {
    values: names,
    get: () => preview.name,
    set(name) {
      preview.name = name;
      preview.choose({});
    },
    nameOf: (name) => (library.find("terrain", name) ? `Replace ${name}` : name),
  });
  const confirm = (): Promise<void> => keep(mayFly ? "hunt" : undefined);
  const page: Page = {
    root: h(
      "section.draft",
      h(
        "div.panel.fine",
        withAttributes(h("h3", names.at(-1)), { dir: "auto" }),
        facts,
        h("div", style.root, shaping, encoding.root, names.length > 1 && naming.root),
        h(
          "nav",
          button(mayFly ? "Hunt" : "Keep", confirm, shortcut("confirm")),
          mayFly && button("Free flight", () => keep("free")),
          mayFly && button("Keep", () => keep()),
          button("Cancel", actions.back, shortcut("pause")),
        ),
      ),
      h("div.panel.fine", chart.root, status),
    ),
    first: style.root,
    moves: { confirm },
    refresh() {
      const terrain = isPainted && actions.loadedTerrain(preview.name);
      if (!terrain) return;
      isPainted = false;
      chart.show(terrain, preview.offer.footprint);
    },
    leave: () => preview.stop(),
  };
  showOffer();
  preview.choose({});
  return page;
}
