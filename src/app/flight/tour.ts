/** The attract mode: a flight that the autopilot flies behind the menus. */

import { createWorld } from "../../game/create-world.ts";
import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { Session } from "../../session/session.ts";
import { FlightView } from "./flight-view.ts";

export class Tour {
  readonly flightView: FlightView;
  readonly session: Session;

  constructor(
    readonly spec: FlightSpec,
    renderer: TerrainRenderer,
  ) {
    const { terrain, models } = renderer;
    // In free flight the autopilot would only hover, so the tour flies a Hunt instead.
    const flown: FlightSpec = spec.mode.type === "free" ? { ...spec, mode: { type: "hunt" } } : spec;
    this.session = new Session(createWorld(flown, { terrain, models }));
    const { world } = this.session;
    this.flightView = new FlightView(renderer, world, world.seats[0], "tour");
  }

  step(): void {
    this.session.step([null]);
    this.flightView.update();
  }
}
