import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Editor } from "../../editor/editor.ts";
import type { Viewport } from "./viewport.ts";
import type { Workbench } from "./workbench.ts";

/** What every part of the editor's page works on. */
export interface EditorContext {
  readonly workbench: Workbench;
  readonly editor: Editor;
  readonly viewport: Viewport;
  removeSelected(): void;
}

export const Context = createContext<EditorContext | null>(null);

export function useEditorContext(): EditorContext {
  return useContext(Context) as EditorContext;
}
