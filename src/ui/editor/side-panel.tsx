/** The forms, under their tabs, and the list of faults. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MISSION_FIELD } from "../../content/schema-fields.ts";
import { addObjective, append, objectiveFor, triggerFor } from "../../editor/blanks.ts";
import type { Tab } from "../../editor/editor.ts";
import { keyOf, startsWith } from "../../editor/handles.ts";
import { groupsOfObjectives } from "../../editor/names.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Site } from "../../game/state/site.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { useEditorContext } from "./editor-context.ts";
import { Form, Rows } from "./form.tsx";
import { SelectionPanel } from "./selection-panel.tsx";

type ListName = "objectives" | "triggers";

const TABS: Readonly<Record<Tab, string>> = {
  selected: "Selected",
  objectives: "Objectives",
  triggers: "Triggers",
  mission: "Mission",
};
/** These have a tab of their own, or are reached in the views. */
const ELSEWHERE = ["$schema", "units", "scenery", "yards", "craters", "routes", "objectives", "triggers"];
const { id, ...OTHERS } = MISSION_FIELD.entries;
/** The id follows the title by itself, so it goes last. */
const TITLE_FIRST = { ...MISSION_FIELD, entries: { ...OTHERS, id } };
const INTRODUCTIONS = {
  objectives: "The player meets these in order.",
  triggers: "A trigger waits for something to happen. Then it sends in a group, or speaks on the radio.",
} as const;
const MOST_LISTED_FAULTS = 200;

/** It is about the group that was placed last, and is not spoken for. */
function addTo(file: MissionFile, list: ListName, site: Site): void {
  const named = new Set(groupsOfObjectives(file));
  if (list === "triggers") {
    append(file, list, triggerFor([...named].at(-1)));
    return;
  }
  const unit = file.units.findLast(
    ({ group, kind }) => group !== undefined && !named.has(group) && !UNITS[kind].side,
  );
  addObjective(file, unit?.group ? objectiveFor(file, unit, unit.group) : { type: "reach" }, site);
}

function Cards({ list }: { readonly list: ListName }): ComponentChildren {
  const { editor, viewport } = useEditorContext();
  const field = MISSION_FIELD.entries[list];
  const entries = editor.file[list];
  const noun = list.slice(0, -1);
  const splice = (at: number, to?: number): void =>
    editor.edit((file) => {
      const [entry] = file[list].splice(at, 1);
      if (to !== undefined) (file[list] as unknown[]).splice(to, 0, entry);
      return [];
    });
  const add = (): void => {
    editor.edit((file) => addTo(file, list, editor.outlook));
    editor.reveal([list, editor.file[list].length - 1]);
  };
  return (
    field.kind === "list" && (
      <>
        <p class="aside">{INTRODUCTIONS[list]}</p>
        {entries.map((_, at) => (
          <section
            key={at}
            data-path={keyOf([list, at])}
            aria-label={`${noun} ${at + 1}`}
            class={`card ${viewport.findings.some(({ path, isWarning }) => !isWarning && startsWith(path, [list, at])) ? "faulty" : ""}`}
          >
            <header>
              <h4>
                {noun} {at + 1}
              </h4>
              {list === "objectives" && at > 0 && (
                <button
                  type="button"
                  class="close"
                  aria-label="Move it earlier"
                  title="Earlier"
                  onClick={() => splice(at, at - 1)}
                >
                  ↑
                </button>
              )}
              <button
                type="button"
                class="close"
                aria-label={`Delete this ${noun}`}
                title="Delete"
                onClick={() => splice(at)}
              >
                ×
              </button>
            </header>
            <Form field={field.item} paths={[[list, at]]} />
          </section>
        ))}
        <button type="button" class="lead" onClick={add}>
          + Add {list === "objectives" ? "an" : "a"} {noun}
        </button>
      </>
    )
  );
}

function Faults(): VNode {
  const { editor, viewport } = useEditorContext();
  const { findings } = viewport;
  return (
    <section class="faults" aria-label="Faults">
      {findings.length === 0 && <p class="good">No faults. Press P to fly it.</p>}
      {findings.slice(0, MOST_LISTED_FAULTS).map((finding) => (
        <button
          type="button"
          key={keyOf(finding.path)}
          class={finding.isWarning ? "warning" : "bad"}
          onClick={() => editor.goTo(finding)}
        >
          {finding.words}
        </button>
      ))}
      {findings.length > MOST_LISTED_FAULTS && (
        <p class="bad">And {findings.length - MOST_LISTED_FAULTS} more.</p>
      )}
    </section>
  );
}

export function SidePanel(): VNode {
  const { editor } = useEditorContext();
  const { tab, spotlight } = editor;
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const cards = [...(body.current?.querySelectorAll<HTMLElement>("[data-path]") ?? [])];
    const card = cards.find(({ dataset }) => spotlight && dataset.path === keyOf(spotlight));
    card?.scrollIntoView({ block: "nearest" });
    card?.animate({ background: ["#ffd84a50", "transparent"] }, 700);
  }, [spotlight]);
  const open = (name: Tab): void => {
    editor.tab = name;
    editor.onChange();
  };
  return (
    <aside class="side">
      <div class="form-tabs">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button type="button" key={name} aria-pressed={name === tab} onClick={() => open(name)}>
            {TABS[name]}
          </button>
        ))}
      </div>
      <div class="forms" ref={body} key={tab}>
        {tab === "selected" ? (
          <SelectionPanel />
        ) : tab === "mission" ? (
          <Rows field={TITLE_FIRST} paths={[[]]} except={ELSEWHERE} />
        ) : (
          <Cards list={tab} />
        )}
      </div>
      <Faults />
    </aside>
  );
}
