/** The mouse over the editor's views. */
import { DEGREE } from "../../math/angle.ts";
import type { Viewport } from "./viewport.ts";

const ORBIT_PER_PIXEL = 0.3 * DEGREE;
const ZOOM_PER_PIXEL = 0.0015;
/** Firefox may count the wheel in lines. */
const LINE_PIXELS = 30;
const CLICK_PIXELS = 5;
const RIGHT_BUTTON = 2;

export function listenToMouse(viewport: Viewport): void {
  const { root } = viewport;
  /** The right or the middle button, and how far it has been dragged. */
  let other: { readonly button: number; pixels: number } | null = null;
  const follow = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top } = root.getBoundingClientRect();
    viewport.pointAt({ x: clientX - left, y: clientY - top });
  };
  root.addEventListener("pointerdown", (event) => {
    root.focus({ preventScroll: true });
    if ((event.target as Element).closest(".inset")) return viewport.swap();
    root.setPointerCapture(event.pointerId);
    follow(event);
    if (event.button === 0) viewport.pressDown(event.shiftKey);
    else other = { button: event.button, pixels: 0 };
  });
  root.addEventListener("pointermove", (event) => {
    const { movementX, movementY } = event;
    follow(event);
    if (!other) return;
    other.pixels += Math.hypot(movementX, movementY);
    if (other.button !== RIGHT_BUTTON || viewport.view.isMap) viewport.pan(-movementX, -movementY);
    else viewport.orbit(movementX * ORBIT_PER_PIXEL, -movementY * ORBIT_PER_PIXEL);
  });
  root.addEventListener("pointerup", () => {
    if (other?.button === RIGHT_BUTTON && other.pixels < CLICK_PIXELS) viewport.cancel();
    other = null;
    viewport.release();
  });
  root.addEventListener("pointercancel", () => viewport.release());
  root.addEventListener("dblclick", () => viewport.selectKin());
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  root.addEventListener("wheel", (event) => {
    event.preventDefault();
    follow(event);
    viewport.zoom(Math.exp(event.deltaY * (event.deltaMode ? LINE_PIXELS : 1) * ZOOM_PER_PIXEL));
  });
}
