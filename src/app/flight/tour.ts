/** The attract mode: a flight that the autopilot flies behind the menus. */
import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import { AUTOPILOT } from "../../game/trial.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { FlightView } from "./flight-view.ts";
import { localSeat } from "./local-seat.ts";
import { Session } from "./session.ts";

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
    this.session = new Session(flown, { terrain, models }, [AUTOPILOT]);
    const { world } = this.session;
    this.flightView = new FlightView(renderer, world, localSeat(world), "tour");
  }

  step(): void {
    this.session.step();
    this.flightView.update();
  }
}
