/** A world with its HUD, drawn after each step. */

import { snapshot } from "../../src/app/browser/probe.ts";
import { DEFAULT_OPTIONS, FlightView } from "../../src/app/flight/flight-view.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { step } from "../../src/game/step.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { PLAIN } from "../fixtures.ts";
import { rendererOf } from "../render/studio.ts";

const plain = rendererOf(PLAIN);

export function filmed(world, width = 320, view = "cockpit", renderer = plain) {
  const flightView = new FlightView(renderer, world, world.seats[0], view);
  const [frame, surface] = [new Frame(renderer.kernel, width, 200), new Surface(width, 200)];
  const advance = (controls = {}, options = {}) => {
    step(world, [{ ...idleCommand(), ...controls }]);
    flightView.update();
    flightView.draw(frame, surface, 1, { ...DEFAULT_OPTIONS, ...options });
  };
  const probe = () => snapshot({ screen: "flight", flightView, width, height: 200, blend: 1 });
  return { flightView, frame, surface, advance, probe };
}

export function overlaps(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
