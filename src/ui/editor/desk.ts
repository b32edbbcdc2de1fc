import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Editor } from "../../editor/editor.ts";
import type { Stage } from "./stage.ts";
import type { Workbench } from "./workbench.ts";

/** What every part of the editor's page works on. */
export interface Desk {
  readonly workbench: Workbench;
  readonly editor: Editor;
  readonly stage: Stage;
  removeSelected(): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
