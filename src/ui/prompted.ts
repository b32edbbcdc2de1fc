/** Button prompts: elements that name a control. They are rewritten when the device or its bindings change. */
import { DEFAULT_BINDINGS } from "../input/bindings.ts";
import { NO_LAYOUT } from "../input/key-names.ts";
import { type Prompts, promptsFor } from "../input/prompts.ts";
import { type Child, fill, h } from "./dom.ts";

type Writer = (prompts: Prompts) => Child[];

const writers = new WeakMap<Element, Writer>();
let shown = promptsFor("keyboard", DEFAULT_BINDINGS, NO_LAYOUT, false);

export function shownPrompts(): Prompts {
  return shown;
}

export function prompted(selector: string, write: Writer): HTMLElement {
  const made = h(`${selector}.prompted`, ...write(shown));
  writers.set(made, write);
  return made;
}

/** It updates only elements that are in the document, so call it again when a page is shown. */
export function showPrompts(prompts: Prompts): void {
  shown = prompts;
  document.body.dataset.device = prompts.device;
  for (const each of document.querySelectorAll<HTMLElement>(".prompted"))
    fill(each, ...(writers.get(each)?.(prompts) ?? []));
}
