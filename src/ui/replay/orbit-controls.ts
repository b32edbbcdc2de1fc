/** Steering the orbit camera: by dragging and the wheel on the picture, or by three controls for keys and pads. */
import { DEGREE } from "../../math/angle.ts";
import { chooser } from "../controls.ts";
import type { Playback } from "./playback.ts";

const PER_PRESS = { turn: 15 * DEGREE, tilt: 6 * DEGREE, zoom: 1.25 } as const;
/** A drag as long as the picture is high turns the camera this far. */
const DRAG_TURN = 180 * DEGREE;
/** The wheel scrolls this many pixels to zoom as much as one press. */
const WHEEL_PIXELS = 150;

export function orbitControls(playback: Playback, picture: HTMLElement): HTMLElement[] {
  const steer = (turn: number, tilt: number, zoomPresses: number): void => {
    const { orbit } = playback;
    if (!orbit) return;
    // Once the player has chosen an angle, the camera stops circling by itself.
    if (turn !== 0) orbit.turnPerSecond = 0;
    orbit.heading += turn;
    orbit.pitch -= tilt;
    orbit.distanceMetres /= PER_PRESS.zoom ** zoomPresses;
  };

  let last = { clientX: 0, clientY: 0 };
  picture.addEventListener("pointerdown", (event) => {
    picture.setPointerCapture(event.pointerId);
    last = event;
  });
  picture.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !picture.hasPointerCapture(event.pointerId)) return;
    const perPixel = DRAG_TURN / innerHeight;
    steer((event.clientX - last.clientX) * perPixel, (event.clientY - last.clientY) * perPixel, 0);
    last = event;
  });
  picture.addEventListener("wheel", ({ deltaY }) => steer(0, 0, -deltaY / WHEEL_PIXELS), { passive: true });

  return [
    stepper("Turn", (by) => steer(-by * PER_PRESS.turn, 0, 0)),
    stepper("Tilt", (by) => steer(0, by * PER_PRESS.tilt, 0)),
    stepper("Zoom", (by) => steer(0, 0, by)),
  ];
}

/** A chooser that shows no value, and only reports each step to the left (-1) or the right (1). */
function stepper(label: string, onStep: (by: number) => void): HTMLElement {
  const { root } = chooser(label, { values: [-1, 0, 1], get: () => 0, set: onStep, nameOf: () => "" });
  root.classList.add("stepper");
  return root;
}
