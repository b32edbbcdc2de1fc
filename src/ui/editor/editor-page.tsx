/** The editor's page: a bar of commands, the palette, the two views and the forms. */
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { h } from "../dom.ts";
import { saveFile } from "../files.ts";
import type { Page } from "../page.ts";
import { Dialog, KeyHelp, Sharing } from "./dialogs.tsx";
import { Context, useEditorContext } from "./editor-context.ts";
import "./editor.css";
import { Keys } from "./keys.ts";
import { listenToMouse } from "./mouse.ts";
import { Choice } from "./name-field.tsx";
import { Palette } from "./palette.tsx";
import { SidePanel } from "./side-panel.tsx";
import { Viewport } from "./viewport.ts";
import type { Shared, Workbench } from "./workbench.ts";

const SAVING = {
  unchanged: "Not changed yet",
  saved: "Saved in this browser",
  failed: "Not saved: use Save file",
} as const;
const HEIGHTS = [
  [8, "skimming (8 m)"],
  [17, "flying low (17 m)"],
  [40, "popped up (40 m)"],
  [70, "high (70 m)"],
  [110, "very high (110 m)"],
] as const;
const NOTICE_MILLISECONDS = 9000;
const LONGEST_FRAME_SECONDS = 0.1;

function Command({
  label,
  keys,
  onClick,
  ...rest
}: {
  label: string;
  keys?: string;
  onClick(): void;
  disabled?: boolean;
  class?: string;
}): VNode {
  return (
    <button type="button" onClick={onClick} {...rest}>
      {label} {keys && <kbd>{keys}</kbd>}
    </button>
  );
}

function Bar(): VNode {
  const { editor, workbench } = useEditorContext();
  const [shown, show] = useState<Shared | "keys" | null>(null);
  const { saving, win } = workbench;
  return (
    <header class="bar">
      <Command label="Leave" onClick={() => workbench.leave()} />
      <button
        type="button"
        class="title-button"
        title="Rename it"
        dir="auto"
        onClick={() => editor.reveal(["title"])}
      >
        {editor.file.title || "Untitled"}
      </button>
      <span class={saving === "failed" ? "bad" : "aside"}>
        {SAVING[saving]}
        {win && ". Won"}
      </span>
      <Command label="Undo" disabled={!editor.canUndo} onClick={() => editor.undo()} />
      <Command label="Redo" disabled={!editor.canRedo} onClick={() => editor.redo()} />
      <Command label="Keys" onClick={() => show("keys")} />
      <Command label="Save file" onClick={async () => saveFile(await workbench.asFile())} />
      <Command label="Autopilot" keys="O" onClick={() => workbench.startTrial()} />
      <Command label="Fly it" keys="P" class="lead" onClick={() => workbench.fly()} />
      <Command label="Share" class="lead" onClick={async () => show(await workbench.share())} />
      {shown && (
        <Dialog title={shown === "keys" ? "Keys" : "Share"} onClose={() => show(null)}>
          {shown === "keys" ? <KeyHelp /> : <Sharing shared={shown} />}
        </Dialog>
      )}
    </header>
  );
}

function Middle(): VNode {
  const { editor, viewport } = useEditorContext();
  const { notice } = editor;
  useEffect(() => {
    const timer = setTimeout(() => {
      editor.notice = null;
      editor.onChange();
    }, NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);
  const chooseHeight = (metres: string): void => {
    editor.dangerMetres = metres ? Number(metres) : null;
    editor.onChange();
  };
  return (
    <div class="middle">
      <p class={`hint ${viewport.isSelecting ? "aside" : "warning"}`}>{viewport.tool.hint}</p>
      <div
        class="holder"
        ref={(holder) => void (holder && !holder.contains(viewport.root) && holder.append(viewport.root))}
      />
      <p role="status" class={`notice ${notice?.isBad ? "bad" : ""}`}>
        {notice?.words}
      </p>
      <footer>
        <span>
          Show where you are <i class="seen">seen</i> and <i class="shot">shot at</i>
        </span>
        <Choice
          label="Height"
          value={String(editor.dangerMetres ?? "")}
          options={[
            ...HEIGHTS.map(([metres, words]) => [String(metres), words] as const),
            ["", "do not show"],
          ]}
          onChoose={chooseHeight}
        />
        <Command
          label={editor.mainView === "map" ? "3D view" : "Map"}
          keys="V"
          onClick={() => viewport.swap()}
        />
      </footer>
    </div>
  );
}

export function editorPage(workbench: Workbench): Page {
  const { editor } = workbench;
  const root = h("section.editor");
  let isStale = true;
  const onChange = (): void => {
    isStale = true;
  };
  const viewport = new Viewport(workbench, onChange);
  const keys = new Keys(workbench, viewport);
  const open = new AbortController();
  listenToMouse(viewport);
  // The menus would move the focus with the mouse, and keep it from text.
  for (const type of ["pointermove", "mousedown"])
    root.addEventListener(type, (event) => event.stopPropagation());

  const draw = (): void => {
    isStale = false;
    render(
      <Context.Provider value={{ workbench, editor, viewport, removeSelected: () => keys.removeSelected() }}>
        <Bar />
        <Palette />
        <Middle />
        <SidePanel />
      </Context.Provider>,
      root,
    );
  };
  let lastMilliseconds = 0;
  const frame = (milliseconds: number): void => {
    if (open.signal.aborted) return;
    requestAnimationFrame(frame);
    if (!root.isConnected) return;
    keys.frame(Math.min((milliseconds - lastMilliseconds) / 1000, LONGEST_FRAME_SECONDS));
    lastMilliseconds = milliseconds;
    viewport.frame();
    if (isStale && !editor.isDragging) draw();
  };
  // The forms follow each change at once, since what is typed next goes into them. In mid-drag they wait.
  editor.onChange = () => (editor.isDragging ? onChange() : draw());
  draw();
  keys.listen(open.signal, () => root.isConnected);
  requestAnimationFrame((milliseconds) => {
    workbench.refreshRenderer();
    frame(milliseconds);
  });
  return {
    root,
    first: viewport.root,
    moves: { back: () => workbench.leave() },
    leave() {
      open.abort();
      editor.onChange = () => {};
      viewport.close();
      render(null, root);
    },
  };
}
