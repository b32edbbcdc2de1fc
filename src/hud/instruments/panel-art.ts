/** The cockpit panel's layout, and the painting of all of it that never changes. Places are from its top centre. */
import { FITTINGS, PAINTS } from "../../../assets/panel.ts";
import { hex, mixPixels } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { smoothstep } from "../../math/scalar.ts";
import { TARGET_VIEW } from "../../render/raster/camera.ts";
import { Surface } from "../drawing/surface.ts";

export const PANEL_ROWS = 44;
/** Its top edge curves down this far toward the sides; below that it hides the world completely. */
export const BROW_ROWS = 5;
const HALF_WIDTH = 128;

const DISPLAY = { y: 6, width: TARGET_VIEW.width, height: TARGET_VIEW.height } as const;
const READOUT = { y: 10, width: 51, height: 31 } as const;
export const LAYOUT = {
  airframe: { x: -127, ...READOUT },
  map: { x: -73, ...DISPLAY },
  camera: { x: 13, ...DISPLAY },
  weapons: { x: 76, ...READOUT },
  seenLamp: { x: -10, y: 6, width: 21, height: 7 },
  missileLamp: { x: -10, y: 16, width: 21, height: 7 },
  windDial: { x: 0, y: 33 },
} as const;

/** A window too small to keep three quarters of its height for the world gets the light HUD instead. */
export function fitsPanel({ width, height }: Surface): boolean {
  return width >= 2 * HALF_WIDTH && height >= 4 * PANEL_ROWS;
}

function paint(name: string): number {
  return hex(PAINTS[name]);
}

export function paintPanel(width: number): Surface {
  const panel = new Surface(width, PANEL_ROWS);
  const centre = width >> 1;
  for (let x = 0; x < width; x++) {
    const top = Math.round(BROW_ROWS * smoothstep(70, 92, Math.abs(x - centre)));
    for (let y = top; y < PANEL_ROWS; y++) {
      // The padded glare shield, its shadow, and then metal that darkens toward the floor, with some wear.
      const metal = mixPixels(
        paint("l"),
        paint("d"),
        Math.min(1, y / PANEL_ROWS + 0.14 * hash(x * 131 + y) + 0.05 * ((x + y) & 1)),
      );
      panel.wash(x, y, 1, 1, y - top < 4 ? paint("hldk"[y - top]) : metal);
    }
  }
  const stamp = (name: keyof typeof FITTINGS, x: number, y: number): void => {
    FITTINGS[name].forEach((line, row) => {
      for (const [column, letter] of [...line].entries())
        if (letter !== ".") panel.wash(centre + x + column, y + row, 1, 1, paint(letter));
    });
  };

  for (const { x, y, width: across, height } of [
    LAYOUT.airframe,
    LAYOUT.map,
    LAYOUT.camera,
    LAYOUT.weapons,
    LAYOUT.seenLamp,
    LAYOUT.missileLamp,
  ]) {
    panel.wash(centre + x - 1, y - 1, across + 2, height + 2, paint("h"));
    panel.wash(centre + x - 1, y - 1, across + 1, height + 1, paint("k"));
  }
  for (const { x, y, height } of [LAYOUT.map, LAYOUT.camera]) {
    for (let button = 0; button < 7; button++) stamp("button", x + 4 + button * 8, y + height + 1);
  }
  stamp("dial", LAYOUT.windDial.x - 6, LAYOUT.windDial.y - 6);
  for (const x of [-11, 9]) for (const y of [25, 40]) stamp("screw", x, y);

  // A wide window gets more plates of switches, as many as fit.
  for (let plate = 0; HALF_WIDTH + plate * 30 < centre; plate++) {
    for (const left of [HALF_WIDTH + 2 + plate * 30, -HALF_WIDTH - 31 - plate * 30]) {
      panel.wash(centre + left, BROW_ROWS + 4, 1, PANEL_ROWS, paint("k"));
      panel.wash(centre + left + 1, BROW_ROWS + 4, 1, PANEL_ROWS, paint("l"));
      for (const x of [3, 25]) for (const y of [11, 39]) stamp("screw", left + x, y);
      const isSwitches = plate % 2 === Number(left < 0);
      stamp(isSwitches ? "hazard" : "vent", left + 8, 13);
      for (let index = 0; index < 3; index++) {
        if (isSwitches) stamp(index === 1 ? "guard" : "toggle", left + 7 + index * 6, 20);
        stamp(isSwitches ? "button" : "knob", left + 5 + index * 7, 30);
      }
    }
  }
  return panel;
}
