/** The full instruments: heading, horizon, speed and height. All keep clear of the arrows' band. */
import { HIGHEST_SET_METRES } from "../../game/movement/helicopter.ts";
import { bearing } from "../../game/sensors/sight.ts";
import { guidanceOf } from "../../game/state/seats.ts";
import { groundSpeed, type Unit } from "../../game/state/unit.ts";
import { heightAboveSurface, type World } from "../../game/state/world.ts";
import { COMPASS_POINTS, compassAngle, DEGREE, direction } from "../../math/angle.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import type { HudContext } from "../drawing/context.ts";
import type { Point } from "../drawing/edge.ts";
import type { Layout } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { project } from "../drawing/projection.ts";
import type { Surface } from "../drawing/surface.ts";
import { CENTRE, LEFT, RIGHT, textBuffer } from "../drawing/text.ts";

const TOP_ROW = 5;
const TAPE = { halfDegrees: 45, tickDegrees: 15, rows: 17, overhangPixels: 7 } as const;
const SCALE = { pixels: 40, abovePixels: 16, marks: 4, fromCentrePixels: 104 } as const;
/** The least way in from the frame's edge, which leaves room for the reading, and for the touch buttons. */
const SCALE_INSET = { pixels: 48, touchPixels: 76 } as const;
/** The horizon line runs between these angles on each side of the nose. */
const HORIZON = { from: 5 * DEGREE, to: 19 * DEGREE, dashes: 14 } as const;

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

export function drawInstruments(
  context: HudContext,
  world: World,
  player: Unit,
  hasTouchButtons: boolean,
): void {
  const { surface, layout } = context;
  const { aircraft } = player;
  const objective = guidanceOf(world, player).goal;
  drawHeading(surface, layout, compassAngle(player.attitude.heading) / DEGREE);
  if (objective) {
    const degrees = clamp(
      bearing(player, objective.body.position) / DEGREE,
      -TAPE.halfDegrees - 4,
      TAPE.halfDegrees + 4,
    );
    const x = (surface.width >> 1) + Math.round(degrees);
    for (let row = 0; row < 3; row++)
      surface.box(x - row, TOP_ROW + 6 + row, 2 * row + 1, 1, PALETTE.objective);
  }
  drawHorizon(context);
  if (!aircraft) return;

  const centre = surface.width >> 1;
  const offset = Math.min(
    SCALE.fromCentrePixels,
    centre - (hasTouchButtons ? SCALE_INSET.touchPixels : SCALE_INSET.pixels),
  );
  const speed = groundSpeed(player);
  drawScale(context, centre - offset, -1, "M/S", speed, speed / aircraft.airframe.topMetresPerSecond);
  const height = heightAboveSurface(world, player);
  drawScale(context, centre + offset, 1, "ALT", height, heightShare(height));
  surface.box(
    centre + offset - 4,
    scaleRow(surface, heightShare(aircraft.setHeightMetres)),
    3,
    1,
    PALETTE.bright,
  );
}

/** The height scale gives most of its length to the heights near the ground. */
function heightShare(metres: number): number {
  return Math.sqrt(Math.max(0, metres) / HIGHEST_SET_METRES);
}

function scaleRow(surface: Surface, share: number): number {
  return Math.round(surface.height / 2 - SCALE.abovePixels + SCALE.pixels * (0.5 - Math.min(1, share)));
}

/** An upright scale whose marks and reading stand on its `side`: -1 for left, 1 for right. */
function drawScale(
  { surface, layout }: HudContext,
  x: number,
  side: number,
  label: string,
  value: number,
  share: number,
): void {
  const bottom = scaleRow(surface, 0);
  const row = scaleRow(surface, share);
  for (let mark = 0; mark <= SCALE.marks; mark++)
    surface.box(x - 1, scaleRow(surface, mark / SCALE.marks), 3, 1, PALETTE.faint);
  surface.box(x, row, 1, bottom - row + 1, PALETTE.instrument);
  surface.box(x + side * 2 - 1, row, 3, 1, PALETTE.instrument);
  layout.write(
    textBuffer.number(value),
    x + side * 6 + 0.4,
    row - 2,
    PALETTE.instrument,
    side < 0 ? RIGHT : LEFT,
  );
  layout.write(textBuffer.word(label), x, bottom + 5, PALETTE.faint, CENTRE);
  layout.reserve(x - 3, scaleRow(surface, 1), 7, SCALE.pixels);
}

function drawHeading(surface: Surface, layout: Layout, degrees: number): void {
  const centre = surface.width >> 1;
  const first = Math.ceil((degrees - TAPE.halfDegrees) / TAPE.tickDegrees) * TAPE.tickDegrees;
  for (let mark = first; mark <= degrees + TAPE.halfDegrees; mark += TAPE.tickDegrees) {
    const x = centre + Math.round(mark - degrees);
    if (mark % 45 !== 0) surface.box(x, TOP_ROW + 1, 1, 3, PALETTE.faint);
    else
      layout.write(
        textBuffer.word(COMPASS_POINTS[(mark / 45 + 8) % 8]),
        x + 0.5,
        TOP_ROW,
        PALETTE.instrument,
        CENTRE,
      );
  }
  surface.box(centre, TOP_ROW + 7, 1, 2, PALETTE.bright);
  layout.write(
    textBuffer.number(Math.round(degrees) % 360, 3),
    centre + 0.5,
    TOP_ROW + 11,
    PALETTE.instrument,
    CENTRE,
  );
  const half = TAPE.halfDegrees + TAPE.overhangPixels;
  layout.reserve(centre - half, TOP_ROW, 2 * half, TAPE.rows);
}

function drawHorizon({ surface, camera, bottom }: HudContext): void {
  for (let dash = 0; dash < 2 * HORIZON.dashes; dash++) {
    const angle = lerp(HORIZON.from, HORIZON.to, (dash >> 1) / HORIZON.dashes) * (dash & 1 ? 1 : -1);
    vec3.add(place, camera.position, direction(place, camera.attitude.heading + angle, 0));
    project(point, camera, place, surface);
    if (point.y < bottom) surface.wash(Math.floor(point.x), Math.floor(point.y), 2, 1, PALETTE.instrument);
  }
}
