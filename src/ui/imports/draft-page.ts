/** A terrain before it is kept: how its file was read, the choices that shape it, and a flight over it behind the page. */
import { STYLES } from "../../content/importing/choices.ts";
import type { Offer } from "../../content/importing/draft.ts";
import { ENCODINGS } from "../../content/rasters/raster.ts";
import { OWN } from "../../storage/library.ts";
import { button, chooser, scroller } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import type { FlightPlan, Lobby } from "../lobby.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";
import { Chart } from "./chart.ts";
import { Drafting, describeHeight, describeOffer } from "./drafting.ts";
import type { Job } from "./job.ts";

const RELIEFS_METRES = [20, 40, 60, 80, 100, 130, 160, 200, 250, 300, 350, 400, 500, 600, 750, 900];

export interface Opened {
  readonly job: Job;
  readonly sources: readonly File[];
  readonly offer: Offer;
  /** What it may be called. A name that is in use replaces that terrain. */
  readonly names: readonly string[];
  /** The one of them that is suggested. */
  readonly name: string;
  /** If not, other files of the same drop are waiting. */
  readonly mayFly: boolean;
  onKept(name: string): void;
}

export function ownPlan(lobby: Lobby, kind: "hunt" | "free", name: string): FlightPlan {
  return { kind, setting: { ...lobby.chosen.hunt, terrain: OWN + name } };
}

export function draftPage(lobby: Lobby, { job, sources, offer, name, names, mayFly, onKept }: Opened): Page {
  const { library, menus } = lobby;
  const chart = new Chart();
  const facts = scroller("How it was read");
  const shaping = h("div");
  const status = withAttributes(h("p.status"), { role: "status" });
  let isPainted = false;
  let isKeeping = false;

  const drafting = new Drafting(job, sources, offer, name, {
    onOffer: showOffer,
    onSketch(relief) {
      isPainted = false;
      chart.sketch(relief, drafting.offer.footprint);
      fill(status, withAttributes(h("progress"), { "aria-label": "Painting" }), "Painting");
    },
    onPainted(draft) {
      isPainted = true;
      library.draft = draft;
      fill(status);
      lobby.preview(ownPlan(lobby, "hunt", draft.name));
    },
    onError: ({ message }) => fill(status, h("span.bad", message)),
  });

  function showOffer(): void {
    const { offer } = drafting;
    fill(facts, h("p", describeOffer(offer)), ...offer.warnings.map((warning) => h("p.aside", warning)));
    const relief = chooser("Summit", {
      values: [...new Set([offer.choices.reliefMetres, ...RELIEFS_METRES])].sort((a, b) => a - b),
      get: () => drafting.choices.reliefMetres,
      set: (reliefMetres) => drafting.choose({ reliefMetres }),
      nameOf: (metres) => `${metres} m high`,
      stopsAtEnds: true,
    });
    const drowned = (level: number): number =>
      Math.round(100 * (offer.seas.find((sea) => sea.level === level)?.share ?? 0));
    const sea = chooser("Sea level", {
      values: [null, ...offer.seas.map(({ level }) => level)],
      get: () => drafting.choices.seaLevel,
      set: (seaLevel) => drafting.choose({ seaLevel }),
      nameOf: (level) =>
        level === null ? "No sea" : `${describeHeight(offer, level)}, ${drowned(level)}% wet`,
      stopsAtEnds: true,
    });
    fill(shaping, relief.root, sea.root);
  }

  async function keep(kind?: "hunt" | "free"): Promise<void> {
    if (isKeeping) return;
    isKeeping = true;
    const draft = await drafting.finish();
    if (draft) await library.keep(draft);
    isKeeping = false;
    if (!draft || menus.top !== page) return;
    lobby.chosen.hunt = ownPlan(lobby, "hunt", draft.name).setting;
    onKept(draft.name);
    menus.pop();
    if (kind) lobby.fly(ownPlan(lobby, kind, draft.name));
  }

  const style = chooser("Landscape", {
    values: offer.styles,
    get: () => drafting.choices.style,
    set: (style) => drafting.choose({ style }),
    nameOf: (style) => STYLES[style],
  });
  const encoding = chooser("Read as", {
    values: offer.encodings,
    get: () => drafting.choices.encoding,
    set: (encoding) => drafting.choose({ encoding }),
    nameOf: (encoding) => ENCODINGS[encoding],
  });
  const naming = chooser("Keep as", {
    values: names,
    get: () => drafting.name,
    set(name) {
      drafting.name = name;
      drafting.choose({});
    },
    nameOf: (name) => (library.find("terrain", name) ? `Replace ${name}` : name),
  });
  const confirm = (): Promise<void> => keep(mayFly ? "hunt" : undefined);
  const page: Page = {
    screen: "imports",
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
          button("Cancel", () => menus.pop(), shortcut("pause")),
        ),
      ),
      h("div.panel.fine", chart.root, status),
    ),
    first: style.root,
    moves: { confirm },
    refresh() {
      const terrain = isPainted && lobby.terrainOf(ownPlan(lobby, "hunt", drafting.name));
      if (!terrain) return;
      isPainted = false;
      chart.show(terrain, drafting.offer.footprint);
    },
    leave() {
      drafting.stop();
      library.draft = null;
    },
  };
  showOffer();
  drafting.choose({});
  return page;
}
