/** The controls that name a group, a route, an objective, a model or a terrain. A group can be named by pointing at it. */
import type { VNode } from "preact";
import type { Path } from "../../content/json-file.ts";
import { valueAt } from "../../content/schema-fields.ts";
import { ensureObjectiveId, namesIn, setValue } from "../../editor/names.ts";
import { pointTool } from "../../editor/tools.ts";
import { PLAYER_GROUP } from "../../game/missions/scripted/roster.ts";
import type { MissionFile, Named } from "../../game/spec/mission-format.ts";
import { type EditorContext, useEditorContext } from "./editor-context.ts";

type Option = readonly [value: string, words: string];
type Use = (file: MissionFile, name: string) => void;

/** An objective that has no id yet goes by its number, after a character that no id is likely to begin with. */
const UNNAMED = "\u0001";

function optionsFor({ editor, workbench }: EditorContext, names: Named): Option[] {
  const { file, assets } = editor;
  if (names === "terrain") return [...workbench.terrainNames];
  if (names === "objective")
    return file.objectives.map(({ id, text }, at) => [id ?? UNNAMED + at, `${at + 1}. ${text}`]);
  return (names === "model" ? Object.keys(assets.models).sort() : namesIn(file, names)).map((name) => [
    name,
    name,
  ]);
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  onChoose(value: string): void;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps): VNode {
  const all = options.some(([each]) => each === value) ? options : [[value, value || "choose…"], ...options];
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {all.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

function PointButton({ label, use }: { readonly label: string; readonly use: Use }): VNode {
  const { editor, viewport } = useEditorContext();
  const point = (click: MouseEvent): void => viewport.pickTool(pointTool(editor, use), click);
  return (
    <button
      type="button"
      class="point"
      aria-label={`Point at the ${label}`}
      title="Click one of its units on the map"
      onClick={point}
    >
      point
    </button>
  );
}

/** While the mouse is over it, the group's units are marked in the view. */
function lighting(
  { viewport }: EditorContext,
  group: string | undefined,
): { onMouseEnter(): void; onMouseLeave(): void } {
  return {
    onMouseEnter: () => (viewport.litGroup = group ?? null),
    onMouseLeave: () => (viewport.litGroup = null),
  };
}

interface NameProps {
  readonly label: string;
  readonly names: Named;
  readonly value: string | undefined;
  /** What leaving it out means. Null if it cannot be left out. */
  readonly nobody: string | null;
  set(file: MissionFile, value: string | undefined): void;
}

export function NameField({ label, names, value, nobody, set }: NameProps): VNode {
  const context = useEditorContext();
  const options: Option[] = [
    ...(nobody === null ? [] : [["", nobody] as const]),
    ...(label === "hunts" ? [[PLAYER_GROUP, "the player"] as const] : []),
    ...optionsFor(context, names),
  ];
  const choose = (name: string): void =>
    context.editor.edit((file) =>
      set(
        file,
        name.startsWith(UNNAMED) ? ensureObjectiveId(file, Number(name.slice(1))) : name || undefined,
      ),
    );
  return (
    <span class="name" {...lighting(context, names === "group" ? value : undefined)}>
      <Choice label={label} value={value ?? ""} options={options} onChoose={choose} />
      {names === "group" && <PointButton label={label} use={set} />}
    </span>
  );
}

export function GroupList({
  label,
  path,
  value,
}: {
  readonly label: string;
  readonly path: Path;
  readonly value: readonly string[];
}): VNode {
  const context = useEditorContext();
  const { editor } = context;
  const add: Use = (file, name) => {
    const groups = valueAt(file, path) as string[] | undefined;
    if (groups && !groups.includes(name)) groups.push(name);
  };
  const others = optionsFor(context, "group").filter(([name]) => !value.includes(name));
  return (
    <>
      {value.map((name, at) => (
        <button
          type="button"
          class="chip"
          key={name}
          aria-label={`Remove ${name}`}
          {...lighting(context, name)}
          onClick={() => editor.edit((file) => setValue(file, [...path, at], undefined))}
        >
          {name} ×
        </button>
      ))}
      <span class="name">
        <Choice
          label={label}
          value=""
          options={[["", value.length > 0 ? "and…" : "choose…"], ...others]}
          onChoose={(name) => editor.edit((file) => add(file, name))}
        />
        <PointButton label={label} use={add} />
      </span>
    </>
  );
}
