/** The flight instruments: heading, speed, height, health and the gun sight. All keep clear of the arrows' band. */
import { HIGHEST_SET_METRES } from "../game/flight/helicopter.ts";
import { heightAboveSurface, type Unit } from "../game/unit.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import type { World } from "../game/world.ts";
import { compassAngle, DEGREE, direction } from "../math/angle.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import type { Camera } from "../render/camera.ts";
import type { Point } from "./edge.ts";
import { INK } from "./palette.ts";
import { project } from "./projection.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, LEFT, pen, RIGHT } from "./text.ts";

/** Instruments stay this far from the frame's edge. */
export const MARGIN_PIXELS = 20;
const TAPE = { halfDegrees: 45, tickDegrees: 15 } as const;
const COMPASS_POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const SCALE = { pixels: 44, marks: 4, fromCentrePixels: 112 } as const;
const HEALTH = { pixels: 60, lowShare: 0.3 } as const;

const aimPoint: Vec3 = [0, 0, 0];
const sight: Point = { x: 0, y: 0 };

export function drawInstruments(surface: Surface, world: World, player: Unit, camera: Camera): void {
  const { flight, body } = player;
  drawHeading(surface, compassAngle(player.attitude.heading) / DEGREE);
  drawHealth(surface, player.health / player.spec.health);
  drawSight(surface, player, camera);
  if (!flight) return;

  const centre = surface.width >> 1;
  const offset = Math.min(SCALE.fromCentrePixels, centre - 2 * MARGIN_PIXELS);
  const speed = Math.sqrt(body.velocity[0] ** 2 + body.velocity[2] ** 2);
  drawScale(surface, centre - offset, -1, "M/S", speed, speed / flight.airframe.topMetresPerSecond);
  const height = heightAboveSurface(world, player);
  drawScale(surface, centre + offset, 1, "ALT", height, heightShare(height));
  surface.box(centre + offset - 4, scaleRow(surface, heightShare(flight.setHeightMetres)), 3, 1, INK.bright);
}

/** The height scale gives most of its length to the heights near the ground. */
function heightShare(metres: number): number {
  return Math.sqrt(Math.max(0, metres) / HIGHEST_SET_METRES);
}

function scaleRow(surface: Surface, share: number): number {
  return Math.round(surface.height / 2 + SCALE.pixels * (0.5 - Math.min(1, share)));
}

/** An upright scale whose marks and reading stand on its `side`: -1 for left, 1 for right. */
function drawScale(
  surface: Surface,
  x: number,
  side: number,
  label: string,
  value: number,
  share: number,
): void {
  const bottom = scaleRow(surface, 0);
  const row = scaleRow(surface, share);
  for (let mark = 0; mark <= SCALE.marks; mark++)
    surface.box(x - 1, scaleRow(surface, mark / SCALE.marks), 3, 1, INK.faint);
  surface.box(x, row, 1, bottom - row + 1, INK.instrument);
  surface.box(x + side * 2 - 1, row, 3, 1, INK.instrument);
  pen.number(value).write(surface, x + side * 6 + 0.4, row - 2, INK.instrument, side < 0 ? RIGHT : LEFT);
  pen.word(label).write(surface, x, bottom + 5, INK.faint, CENTRE);
}

function drawHeading(surface: Surface, degrees: number): void {
  const centre = surface.width >> 1;
  const first = Math.ceil((degrees - TAPE.halfDegrees) / TAPE.tickDegrees) * TAPE.tickDegrees;
  for (let mark = first; mark <= degrees + TAPE.halfDegrees; mark += TAPE.tickDegrees) {
    const x = centre + Math.round(mark - degrees);
    if (mark % 45 !== 0) surface.box(x, MARGIN_PIXELS + 1, 1, 3, INK.faint);
    else
      pen
        .word(COMPASS_POINTS[(mark / 45 + 8) % 8])
        .write(surface, x + 0.5, MARGIN_PIXELS, INK.instrument, CENTRE);
  }
  surface.box(centre, MARGIN_PIXELS + 7, 1, 2, INK.bright);
  pen
    .number(Math.round(degrees) % 360, 3)
    .write(surface, centre + 0.5, MARGIN_PIXELS + 11, INK.instrument, CENTRE);
}

function drawHealth(surface: Surface, share: number): void {
  const colour = share <= HEALTH.lowShare ? INK.danger : INK.instrument;
  const y = surface.height - MARGIN_PIXELS - 4;
  pen
    .word("HULL ")
    .number(Math.ceil(share * 100))
    .write(surface, MARGIN_PIXELS, y - 8, colour);
  surface.gauge(MARGIN_PIXELS + 1, y, HEALTH.pixels, 3, share, colour);
}

/** The sight is where the chin gun points, so it leaves the centre to follow a lock. */
function drawSight(surface: Surface, { gun }: Unit, camera: Camera): void {
  if (!gun) return;
  direction(aimPoint, gun.aim.heading, gun.aim.pitch);
  vec3.scaleAndAdd(aimPoint, camera.position, aimPoint, WEAPONS[gun.mount.weapon].rangeMetres);
  if (project(sight, camera, aimPoint, surface) <= 0) return;
  const x = Math.floor(sight.x);
  const y = Math.floor(sight.y);
  if (gun.isOnTarget) {
    surface.box(x - 3, y, 2, 1, INK.instrument);
    surface.box(x + 2, y, 2, 1, INK.instrument);
    return;
  }
  surface.box(x - 7, y, 4, 1, INK.instrument);
  surface.box(x + 4, y, 4, 1, INK.instrument);
  surface.box(x, y + 3, 1, 3, INK.instrument);
}
