import { h, withAttributes } from "./dom.ts";
import "./styles/text-field.css";

/** These work the menu. Every other key is for typing, though the game may have it bound. */
const MENU_KEYS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

export function textField(label: string, attributes: Readonly<Record<string, string>>): HTMLInputElement {
  const field = withAttributes(h("input.text-field.verbatim.fine") as HTMLInputElement, {
    tabindex: "0",
    dir: "auto",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": label,
    ...attributes,
  });
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || !MENU_KEYS.includes(event.key)) event.stopPropagation();
  });
  return field;
}
