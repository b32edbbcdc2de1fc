/** Gives an import another name. */
import type { Import } from "../../storage/library.ts";
import { button } from "../controls.ts";
import { fill, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut, statusLine } from "../parts.ts";
import { textField } from "../text-field.ts";

export function renamePage(
  { kind, name }: Import,
  rename: (name: string) => Promise<void>,
  back: () => void,
): Page {
  const field = textField("Name", { value: name });
  const problem = statusLine("div.bad.fine");
  const confirm = (): void => {
    rename(field.value.trim() || name).catch(({ message }: Error) => fill(problem, message));
  };
  return {
    root: h(
      "section.question.renaming.panel",
      h("p", `Rename the ${kind}`),
      field,
      problem,
      button("Rename", confirm, shortcut("confirm")),
      button("Cancel", back, shortcut("pause")),
    ),
    first: field,
    moves: { confirm },
    enter: () => field.select(),
  };
}
