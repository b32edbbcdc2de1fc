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

/** Copies rows of pixels, each `width` long, onto a canvas from the row `top` down. */
export function putPixels(canvas: HTMLCanvasElement, pixels: Uint32Array, width: number, top = 0): void {
  const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, top);
}

/** A canvas that holds these pixels, and that a screen reader knows as `label`. */
export function picture(pixels: Uint32Array, width: number, label: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: pixels.length / width });
  putPixels(canvas, pixels, width);
  return withAttributes(canvas, { role: "img", "aria-label": label });
}

/** Text in one of the picture's colours. */
export function coloured(text: string, colour: number): HTMLElement {
  const made = h("span", text);
  made.style.color = `rgb(${channel(colour, 0)} ${channel(colour, 1)} ${channel(colour, 2)})`;
  return made;
}

/** False on a phone. */
export function hasMouse(): boolean {
  return !matchMedia("(pointer: coarse)").matches || matchMedia("(any-pointer: fine)").matches;
}
