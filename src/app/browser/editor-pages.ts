/** Gives the editor's screens their pages. It is fetched when first needed, with everything that editing uses. */
import { hasMouse } from "../../ui/dom.ts";
import { draftsPage } from "../../ui/editor/drafts-page.ts";
import { editorPage } from "../../ui/editor/editor-page.tsx";
import type { PlaceBorrower } from "../contest/open-link.ts";
import { EditorScreens } from "../editor/editor-screens.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { noteOpenDraft } from "./open-draft.ts";

export function editorScreens(
  screens: Screens,
  services: Services,
  borrowPlace: PlaceBorrower,
): EditorScreens {
  // With storage full, closing the page would lose the drafts that only it holds.
  window.addEventListener("beforeunload", (event) => editor.hasUnsaved && event.preventDefault());
  const editor = new EditorScreens(screens, services, borrowPlace, {
    onOpen: noteOpenDraft,
    drafts: draftsPage,
    editor: editorPage,
    hasMouse,
  });
  return editor;
}
