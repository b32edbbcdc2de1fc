/** The form for any part of a mission, made from its schema. It knows kinds of field, and none of the fields themselves. */
import { type ComponentChildren, Fragment, type VNode } from "preact";
import type { Path } from "../../content/json-file.ts";
import { type Field, isDefault, type ObjectField, resolved, valueAt } from "../../content/schema-fields.ts";
import { blankOf } from "../../editor/blanks.ts";
import { hasPlace, keyOf, sentenceCase, startsWith } from "../../editor/handles.ts";
import { namesIn, renameReferences, setValue } from "../../editor/names.ts";
import { labelOf, sentenceAt, verbFor } from "../../editor/sentences.ts";
import { appendTool, placeTool } from "../../editor/tools.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { clamp } from "../../math/scalar.ts";
import { useEditorContext } from "./editor-context.ts";
import { Choice, GroupList, NameField } from "./name-field.tsx";

interface Props {
  readonly field: Field;
  /** The first is shown, and a change goes to them all. */
  readonly paths: readonly Path[];
  readonly nobody?: string;
}

/** The keys that give a name, which everything that refers to it then follows. */
const NAMING = { group: "group", id: "objective" } as const;
const LONGEST_LINE = 64;
const PLACE_KEYS = ["x", "z"];

function useValue({ paths }: Pick<Props, "paths">): {
  value: unknown;
  label: string;
  unit: string;
  put(file: MissionFile, value: unknown): void;
  set(value: unknown, isTyped?: boolean): void;
} {
  const { editor } = useEditorContext();
  const put = (file: MissionFile, value: unknown): void => {
    for (const path of paths) if (valueAt(file, path.slice(0, -1))) setValue(file, path, value);
  };
  const set = (value: unknown, isTyped = false): void =>
    editor.edit((file) => put(file, value), isTyped ? keyOf(paths[0]) : null);
  return { value: valueAt(editor.file, paths[0]), ...labelOf(String(paths[0].at(-1))), put, set };
}

function within(paths: readonly Path[], key: string | number): Path[] {
  return paths.map((path) => [...path, key]);
}

function TextField({ field, paths }: Props): VNode {
  const { editor } = useEditorContext();
  const { value = "", label, put, set } = useValue({ paths });
  const key = paths[0].length === 3 ? paths[0][2] : undefined;
  const names = key === "group" || key === "id" ? NAMING[key] : undefined;
  const read = ({ currentTarget }: { currentTarget: { value: string } }): string | undefined =>
    currentTarget.value.replaceAll("\n", " ") || (field.isOptional ? undefined : "");
  const rename = (name: string | undefined): void =>
    editor.edit((file) => {
      put(file, name);
      if (names && name && !namesIn(file, names).includes(String(value)))
        renameReferences(file, names, String(value), name);
    });
  const common = {
    "aria-label": label,
    maxLength: field.most,
    dir: "auto" as const,
    placeholder: field.isOptional ? "" : `${sentenceCase(label)}…`,
  };
  // A name that is half typed would break what refers to it, so it counts only once it is finished.
  if (names)
    return (
      <input
        key={String(value)}
        {...common}
        defaultValue={String(value)}
        onChange={(event) => rename(read(event))}
      />
    );
  const Tag = field.most > LONGEST_LINE ? "textarea" : "input";
  return (
    <Tag
      {...common}
      class={`text-${label}`}
      value={String(value)}
      onInput={(event: Event) => set(read(event as never), true)}
    />
  );
}

function NumberField({ field, paths }: Props): VNode {
  const { value, label, unit, set } = useValue({ paths });
  const isWhole = field.kind === "number" && field.isWhole;
  const finish = (input: HTMLInputElement): void => {
    const typed = clamp(
      isWhole ? Math.round(input.valueAsNumber) : input.valueAsNumber,
      field.least,
      field.most,
    );
    const number = Number.isNaN(typed) ? (field.isOptional ? field.fallback : value) : typed;
    input.value = String(number ?? "");
    set(number, true);
  };
  return (
    <span class="name">
      <input
        key={keyOf(paths[0])}
        type="number"
        aria-label={label}
        min={field.least}
        max={field.most}
        step={field.most <= 1 ? 0.1 : "any"}
        ref={(input) => {
          // What is being typed is left alone until it is finished.
          if (input && input !== document.activeElement) input.value = String(value ?? "");
        }}
        onChange={({ currentTarget }) => finish(currentTarget)}
      />
      {unit}
    </span>
  );
}

function PlaceButton({ paths: [path] }: Pick<Props, "paths">): VNode {
  const { editor, viewport } = useEditorContext();
  const show = (): void => editor.lookAt(valueAt(editor.file, path) as never);
  return (
    <span class="name">
      <button type="button" class="chip" title="Show it" onClick={show}>
        this place
      </button>
      <button
        type="button"
        class="point"
        aria-label="Point at the place"
        onClick={(click) => viewport.pickTool(placeTool(editor, path), click)}
      >
        point
      </button>
    </span>
  );
}

function ListField({ field, paths }: Props): ComponentChildren {
  const { editor, viewport } = useEditorContext();
  const { value, label, set } = useValue({ paths });
  const [path] = paths;
  const items = value as readonly unknown[];
  if (field.kind !== "list") return null;
  const { item } = field;
  if (item.kind === "text") return <GroupList label={label} path={path} value={items as string[]} />;
  if (hasPlace(item))
    return (
      <span class="name">
        {items.length} {label}
        <button
          type="button"
          class="point"
          onClick={(click) =>
            viewport.pickTool(
              appendTool(editor, sentenceCase(label), () => path),
              click,
            )
          }
        >
          add by pointing
        </button>
      </span>
    );
  const add = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const holder = currentTarget.parentElement;
    set([...items, blankOf(item, editor.outlook)]);
    requestAnimationFrame(() => [...(holder?.querySelectorAll("textarea") ?? [])].at(-1)?.focus());
  };
  return (
    <>
      {items.map((_, at) => (
        <div class="entry" key={at}>
          <Form field={item} paths={[[...path, at]]} />
          <button
            type="button"
            class="close"
            aria-label={`Remove this ${label} line`}
            onClick={() => set(items.filter((_, other) => other !== at))}
          >
            ×
          </button>
        </div>
      ))}
      {items.length < field.most && (
        <button type="button" onClick={add}>
          + {label} line
        </button>
      )}
    </>
  );
}

function Control(props: Props): ComponentChildren {
  const { field, paths, nobody = "none" } = props;
  const { editor } = useEditorContext();
  const { value, label, put, set } = useValue(props);
  switch (field.kind) {
    case "text":
      return field.names ? (
        <NameField
          label={label}
          names={field.names}
          value={value as string}
          nobody={field.isOptional ? nobody : null}
          set={put}
        />
      ) : (
        <TextField {...props} />
      );
    case "number":
      return <NumberField {...props} />;
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <Choice
          label={label}
          value={String(value)}
          options={field.options.map((each) => [each, labelOf(each).label])}
          onChoose={set}
        />
      );
    case "list":
      return <ListField {...props} />;
    case "variant":
      return <Form {...props} />;
    case "object":
      return (
        <>
          {field.isOptional && field.fallback === undefined && (
            <input
              type="checkbox"
              aria-label={label}
              checked={value !== undefined}
              onChange={() => set(value ? undefined : blankOf(field, editor.outlook))}
            />
          )}
          {value !== undefined && <Rows field={field} paths={paths} />}
        </>
      );
    default:
      return null;
  }
}

interface RowsProps {
  readonly field: ObjectField;
  readonly paths: readonly Path[];
  readonly except?: readonly string[];
}

function keysOf({ field, except = [] }: Omit<RowsProps, "paths">): string[] {
  return Object.keys(field.entries).filter(
    (key) => !except.includes(key) && field.entries[key].kind !== "constant",
  );
}

/** A row for each field, under what the schema says of it. */
export function Rows({ field, paths, except }: RowsProps): VNode {
  const { viewport } = useEditorContext();
  return (
    <div class="fields">
      {keysOf({ field, except }).map((key) => {
        const entry = field.entries[key];
        const isFaulty = viewport.findings.some(({ path }) => startsWith(path, [...paths[0], key]));
        return (
          <div key={key} class={`field ${entry.kind} ${isFaulty ? "faulty" : ""}`} title={entry.about}>
            <span>{sentenceCase(labelOf(key).label)}</span>
            <Control field={entry} paths={within(paths, key)} />
            {entry.about && !PLACE_KEYS.includes(key) && !key.endsWith("Degrees") && (
              <small>{entry.about}</small>
            )}
          </div>
        );
      })}
    </div>
  );
}

function TypeChoice({ field, paths }: Props): ComponentChildren {
  const { editor } = useEditorContext();
  const { value, set } = useValue({ paths });
  if (field.kind !== "variant") return null;
  const { file, outlook } = editor;
  const { type, ...kept } = value as { type: string };
  const choose = (type: string): void => {
    const { group, objective } = field.options[type].entries;
    const likely = {
      ...(group && !group.isOptional && { group: namesIn(file, "group").at(-1) }),
      ...(objective && { objective: namesIn(file, "objective")[0] }),
    };
    set(blankOf(field, outlook, { ...likely, ...kept, type }));
  };
  return (
    <Choice
      label="type"
      value={type}
      options={Object.keys(field.options).map((each) => [each, verbFor(each)])}
      onChoose={choose}
    />
  );
}

/** A sentence with its controls in it and, folded under it, every field that it does not name. */
export function Form({ field, paths }: Props): ComponentChildren {
  const { value } = useValue({ paths });
  const own = resolved(field, value);
  const parts = value as Record<string, unknown>;
  if (own.kind !== "object") return null;
  const sentence = sentenceAt(paths[0], field.kind === "variant" ? String(parts.type) : undefined);
  if (!sentence) return <Rows field={own} paths={paths} />;
  const named = [...sentence.words.matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
  const except = named.includes("place") ? [...named, ...PLACE_KEYS] : named;
  const rest = keysOf({ field: own, except });
  const changed = rest.filter((key) => !isDefault(own.entries[key], parts[key]));
  const control = (key: string): ComponentChildren => {
    if (key === "type") return <TypeChoice field={field} paths={paths} />;
    if (key === "place") return <PlaceButton paths={paths} />;
    return <Control field={own.entries[key]} paths={within(paths, key)} nobody={sentence.nobody} />;
  };
  return (
    <>
      {sentence.words.split("\n").map((line) => (
        <div class="sentence" key={line.replace(/.*\{type\}.*/, "")}>
          {line
            .split(/\{(\w+)\}/)
            .map(
              (part, at) =>
                part.trim() && <Fragment key={part}>{at % 2 ? control(part) : <span>{part}</span>}</Fragment>,
            )}
        </div>
      ))}
      {rest.length > 0 && (
        <details>
          <summary>
            {"More: "}
            {rest.map((key, at) => (
              <Fragment key={key}>
                {at > 0 && ", "}
                {changed.includes(key) ? <b>{labelOf(key).label}</b> : labelOf(key).label}
              </Fragment>
            ))}
          </summary>
          <Rows field={own} paths={paths} except={except} />
        </details>
      )}
    </>
  );
}
