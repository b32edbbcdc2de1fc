/** Building elements. A string always becomes a text node, so nothing that a mission says can become markup. */
import { channel } from "../math/colour.ts";

/** Falsy children are skipped, so a child can be written `condition && element`. */
export type Child = Node | string | false | null | undefined;

function isPresent(child: Child): child is Node | string {
  return Boolean(child);
}

/** `h("p.fine", "Words")` is a paragraph of the class "fine". */
export function h(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.filter(isPresent));
  return made;
}

export function fill(target: HTMLElement, ...children: Child[]): void {
  target.replaceChildren(...children.filter(isPresent));
}

export function withAttributes<Made extends HTMLElement>(
  target: Made,
  attributes: Readonly<Record<string, string>>,
): Made {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

/** One of the elements in index.html. */
export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** A canvas that holds these pixels, and that a screen reader knows as `label`. */
export function picture(pixels: Uint32Array, width: number, label: string): HTMLCanvasElement {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return withAttributes(canvas, { role: "img", "aria-label": label });
}

/** Text in one of the picture's colours. */
export function coloured(text: string, colour: number): HTMLElement {
  const made = h("span", text);
  made.style.color = `rgb(${channel(colour, 0)} ${channel(colour, 1)} ${channel(colour, 2)})`;
  return made;
}
