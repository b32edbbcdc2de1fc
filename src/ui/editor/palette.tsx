/** Everything that can be put into a mission. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { fieldAt } from "../../content/schema-fields.ts";
import type { Editor } from "../../editor/editor.ts";
import { sentenceCase } from "../../editor/handles.ts";
import {
  COLUMNS,
  GROUND_STAMPS,
  GROUP_STAMPS,
  type Stamp,
  sceneryStamp,
  unitStamp,
} from "../../editor/stamps.ts";
import { columnTool, gateTool, routeTool, selectTool, stampTool, type Tool } from "../../editor/tools.ts";
import type { UnitEntry } from "../../game/spec/mission-format.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { useEditorContext } from "./editor-context.ts";
import { THUMBNAIL, thumbnailOf } from "./thumbnails.ts";

interface Item {
  readonly label: string;
  readonly model?: string;
  tool(): Tool;
}

/** Models that are not scenery, and belong to no kind of unit. */
const NOT_SCENERY = ["gate", "missile", "parachute", "upgrades", "debris", "badger", "kestrel"];
/** Where the cockpit's word for a kind is a name, or is that of another too. */
const LABELS: Readonly<Partial<Record<string, string>>> = {
  ace: "Ace",
  transport: "Transport",
  airship: "Airship",
  landship: "Landship",
  balloon: "Balloon",
  target: "Building",
};

function sectionsOf(editor: Editor): [heading: string, items: Item[]][] {
  const field = fieldAt(editor.file, ["units", 0, "kind"]);
  const kinds = (field?.kind === "choice" ? field.options : []) as UnitEntry["kind"][];
  const item = (stamp: Stamp): Item => ({ ...stamp, tool: () => stampTool(editor, stamp) });
  const units = (holds: (kind: UnitEntry["kind"]) => unknown): Item[] =>
    kinds.filter(holds).map((kind) => item(unitStamp(kind, LABELS[kind] ?? UNITS[kind].label)));
  const isBuilding = (kind: UnitEntry["kind"]): boolean => UNITS[kind].role === "building";
  const isAircraft = (kind: UnitEntry["kind"]): boolean => UNITS[kind].role === "aircraft";
  const scenery = Object.keys(editor.assets.models)
    .filter((name) => !(name in UNITS || NOT_SCENERY.includes(name)))
    .sort();
  const columns = COLUMNS.map(
    (column): Item => ({
      label: column.label,
      model: column.kinds[1],
      tool: () => columnTool(editor, column),
    }),
  );
  return [
    [
      "Tools",
      [
        { label: "Select", tool: () => selectTool(editor) },
        { label: "Draw a route", tool: () => routeTool(editor, false) },
        { label: "Find a road", tool: () => routeTool(editor, true) },
        { label: "Race gates", tool: () => gateTool(editor) },
      ],
    ],
    ["Groups", [...columns, ...GROUP_STAMPS.slice(0, 3).map(item)]],
    [
      "Enemies",
      [
        ...units((kind) => !UNITS[kind].side && !isBuilding(kind) && !isAircraft(kind)),
        ...units((kind) => !UNITS[kind].side && isAircraft(kind)),
      ],
    ],
    ["Bases", GROUP_STAMPS.slice(3).map(item)],
    ["Ground", GROUND_STAMPS.map(item)],
    ["Enemy buildings", units((kind) => !UNITS[kind].side && isBuilding(kind))],
    ["Friends and supplies", units((kind) => UNITS[kind].side)],
    ["Scenery", scenery.map((name) => item(sceneryStamp(name, sentenceCase(name))))],
  ];
}

function Thumbnail({ model }: { readonly model: string }): VNode {
  const { editor, workbench } = useEditorContext();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    thumbnailOf(editor.assets.models[model], () => workbench.createKernel()).then((picture) =>
      canvas.current?.getContext("2d")?.putImageData(picture, 0, 0),
    );
  }, [model]);
  return <canvas ref={canvas} {...THUMBNAIL} />;
}

export function Palette(): ComponentChildren {
  const { editor, viewport } = useEditorContext();
  const chosen = viewport.tool.label;
  // It is large, and most changes leave it as it is.
  return useMemo(
    () => (
      <nav class="palette" aria-label="Palette">
        {sectionsOf(editor).map(([heading, items]) => (
          <section key={heading}>
            <h4>{heading}</h4>
            {items.map(({ label, model, tool }) => (
              <button
                type="button"
                key={label}
                aria-pressed={label === chosen}
                tabIndex={label === chosen ? 0 : -1}
                onClick={(click) => viewport.pickTool(tool(), click)}
              >
                {model && <Thumbnail model={model} />}
                {label}
              </button>
            ))}
          </section>
        ))}
      </nav>
    ),
    [chosen, editor.assets],
  );
}
