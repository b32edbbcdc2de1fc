/** The form for whatever is selected, with the things that are most often done with it. */
import type { ComponentChildren, VNode } from "preact";
import { fieldAt, resolved, valueAt } from "../../content/schema-fields.ts";
import { addObjective, append, objectiveFor, triggerFor } from "../../editor/blanks.ts";
import { type Handle, nameAt } from "../../editor/handles.ts";
import { ensureGroup, freeName, renameReferences } from "../../editor/names.ts";
import { kinOf, routeTool } from "../../editor/tools.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { useEditorContext } from "./editor-context.ts";
import { Rows } from "./form.tsx";

const FOR_BUILDINGS = ["model", "label", "health"];
/** Many things cannot all be at one place. */
const EACH_ITS_OWN = ["x", "z", "kind"];

function UnitActions({ units }: { readonly units: readonly Handle[] }): VNode {
  const { editor, viewport } = useEditorContext();
  const [first] = units;
  const index = Number(first.path[1]);
  const kin = kinOf(editor.file, first);
  const addTo = (list: "objectives" | "triggers", add: (file: MissionFile, group: string) => void): void => {
    editor.edit((file) => void add(file, ensureGroup(file, index)));
    editor.reveal([list, editor.file[list].length - 1]);
  };
  const makeObjective = (): void =>
    addTo("objectives", (file, group) =>
      addObjective(file, objectiveFor(file, file.units[index], group), first),
    );
  const canTravel = units.some(({ unit }) => unit && (UNITS[unit.kind].airframe || UNITS[unit.kind].chassis));
  const route = (click: MouseEvent): void => viewport.pickTool(routeTool(editor, true), click);
  return (
    <>
      <button type="button" class="lead" onClick={makeObjective}>
        Make it an objective
      </button>
      <button
        type="button"
        onClick={() => addTo("triggers", (file, group) => append(file, "triggers", triggerFor(group)))}
      >
        When it is destroyed…
      </button>
      {canTravel && (
        <button type="button" onClick={route}>
          Send it somewhere
        </button>
      )}
      {kin.length > units.length && (
        <button type="button" onClick={() => editor.select(kin)}>
          Select all {kin.length} of its group
        </button>
      )}
    </>
  );
}

function RouteForm({ name }: { readonly name: string }): ComponentChildren {
  const { editor } = useEditorContext();
  const field = fieldAt(editor.file, ["routes", name]);
  const rename = (text: string): void =>
    editor.edit((file) => {
      const free = freeName(
        file,
        "route",
        text.trim().replace(/^(?:__proto__|constructor|prototype|)$/, "route"),
      );
      file.routes[free] = file.routes[name];
      delete file.routes[name];
      renameReferences(file, "route", name, free);
      return [["routes", free, "points", 0]];
    });
  return (
    field?.kind === "object" && (
      <>
        <div class="field">
          <span>Route</span>
          <input
            key={name}
            aria-label="route name"
            maxLength={60}
            defaultValue={name}
            onChange={({ currentTarget }) => rename(currentTarget.value)}
          />
        </div>
        <Rows field={field} paths={[["routes", name]]} />
      </>
    )
  );
}

export function SelectionPanel(): VNode {
  const { editor, removeSelected } = useEditorContext();
  const { file, selected } = editor;
  const first = selected.find(({ unit }) => unit) ?? selected[0];
  if (!first)
    return (
      <p class="aside">Nothing is selected. Click something in the view, or Shift+drag a box round many.</p>
    );
  const { list, path, unit, isPoint } = first;
  const alike = selected.filter((each) =>
    unit
      ? each.unit?.group === unit.group && each.unit
      : each.list === list && each.path.length === path.length,
  );
  const field = fieldAt(file, path);
  const own = field && resolved(field, valueAt(file, path));
  const isOfAList = (list === "objectives" && (isPoint || path.length === 2)) || list === "triggers";
  const isPlain =
    unit &&
    UNITS[unit.kind].role !== "building" &&
    FOR_BUILDINGS.every((key) => valueAt(unit, [key]) === undefined);
  const route = list === "routes" ? String(path[1]) : unit?.route;
  return (
    <>
      <h4>
        {alike.length > 1 && unit ? `${alike.length} of “${unit.group ?? "no group"}”` : nameAt(file, path)}
        {selected.length > (unit ? alike.length : 1) &&
          `, and ${selected.length - (unit ? alike.length : 1)} more`}
      </h4>
      <div class="actions">
        {unit && <UnitActions units={alike} />}
        {isOfAList && (
          <button type="button" onClick={() => editor.reveal(path)}>
            Open it
          </button>
        )}
        {(list !== "start" || selected.length > 1) && (
          <button type="button" onClick={removeSelected}>
            Delete
          </button>
        )}
      </div>
      {own?.kind === "object" && !isOfAList && (
        <Rows
          field={own}
          paths={alike.map((each) => each.path)}
          except={[...(alike.length > 1 ? EACH_ITS_OWN : []), ...(isPlain ? FOR_BUILDINGS : [])]}
        />
      )}
      {route !== undefined && Object.hasOwn(file.routes, route) && (
        <section class="card">
          <RouteForm name={route} />
        </section>
      )}
    </>
  );
}
