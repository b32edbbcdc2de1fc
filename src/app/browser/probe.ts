/** `window.ridgeline.snapshot()`: a description of the frame last drawn, for tests and tools. It only reads. */

import { helicopterOf } from "../../game/state/seats.ts";
import { groundSpeed } from "../../game/state/unit.ts";
import type { Box, Label } from "../../hud/drawing/layout.ts";
import { compassAngle } from "../../math/angle.ts";
import type { Vec3 } from "../../math/vector.ts";
import { drawnPosition } from "../../render/placement/drawn-position.ts";
import type { Checksum } from "../../session/checkpoint.ts";
import type { FlightView } from "../flight/flight-view.ts";
import { type ScreenName, showsPlayerFlight } from "../screens/screen.ts";

export interface Snapshot {
  screen: ScreenName;
  tick: number;
  outcome: "won" | "lost" | null;
  kills: number;
  /** The HUD's pixel grid. */
  frame: { width: number; height: number };
  /** 16 numbers, column-major. */
  viewProjection: number[];
  player: { position: Vec3; heading: number; speed: number; health: number } | null;
  /** The living, each as the copy nearest the camera. `box` is the part of its model that is in the window, if any is. */
  enemies: { id: number; kind: string; position: Vec3; box: Box | null }[];
  /** Before rounding; aimed at ids[0]. */
  arrows: { ids: number[]; x: number; y: number }[];
  /** Each text over the world's window, captions included. */
  labels: Label[];
  /** The world at the last whole second that no late command can change. */
  checkpoint: { tick: number; hash: string } | null;
  /** How many people are flying. */
  seats: number;
  /** The link that others join by. */
  invite: string | null;
  /** How much detail has been given up for speed, from 0 to 1. */
  shedding: number;
}

/** What the last frame showed. The world only steps at the start of a frame, so it is still as it was drawn. */
export interface Drawn {
  screen: ScreenName;
  flightView: FlightView | null;
  checkpoint: Checksum | null;
  seats: number;
  invite: string | null;
  width: number;
  height: number;
  blend: number;
  shedding: number;
}

export function snapshot({
  screen,
  flightView,
  checkpoint,
  seats,
  invite,
  width,
  height,
  blend,
  shedding,
}: Drawn): Snapshot {
  const viewProjection = flightView
    ? Array.from(flightView.scene.camera.viewProjection)
    : new Array<number>(16).fill(0);
  const base = { screen, frame: { width, height }, viewProjection, invite, shedding };
  if (!flightView || !showsPlayerFlight(screen))
    return {
      ...base,
      tick: 0,
      outcome: null,
      kills: 0,
      player: null,
      enemies: [],
      arrows: [],
      labels: [],
      checkpoint: null,
      seats: 0,
    };

  const { world, seat, scene, hud } = flightView;
  const player = helicopterOf(world, seat);
  const contacts = hud.contacts;
  return {
    ...base,
    tick: world.tick,
    outcome: seat.outcome,
    kills: seat.tally.kills,
    player: {
      position: drawnPosition([0, 0, 0], player.body, scene.camera, blend),
      heading: compassAngle(player.attitude.heading),
      speed: groundSpeed(player),
      health: player.health,
    },
    enemies: contacts.map(({ unit, box, mark: { position } }) => ({
      id: unit.id,
      kind: unit.kind,
      position: [...position],
      box: box.width > 0 ? { ...box } : null,
    })),
    arrows: contacts
      .filter((member) => member.leader === member && !player.wreck)
      .map((arrow) => ({
        ids: contacts.filter(({ leader }) => leader === arrow).map(({ id }) => id),
        x: arrow.mark.point.x,
        y: arrow.mark.point.y,
      })),
    seats,
    labels: flightView.layout.labels(),
    checkpoint: checkpoint && {
      tick: checkpoint.tick,
      // It takes milliseconds, which a tool that only watches the frames must not pay.
      get hash() {
        return checkpoint.hash;
      },
    },
  };
}
