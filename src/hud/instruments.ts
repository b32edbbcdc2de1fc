/** The flight instruments: heading, speed, height, wind and the gun sight. All keep clear of the arrows' band. */
import { HIGHEST_SET_METRES } from "../game/flight/helicopter.ts";
import { groundSpeed, heightAboveSurface, type Unit } from "../game/unit.ts";
import { type Arms, chosenWeapon } from "../game/weapons/arms.ts";
import type { World } from "../game/world.ts";
import { compassAngle, DEGREE, direction, headingOf } from "../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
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
const WIND = { row: 50, pixelsPerSpeed: 0.7 } as const;
// biome-ignore format: a picture
const RING = [[-1, -3, 3, 1], [-1, 3, 3, 1], [-3, -1, 1, 3], [3, -1, 1, 3], [-2, -2, 1, 1], [2, -2, 1, 1], [-2, 2, 1, 1], [2, 2, 1, 1]] as const;

const aimPoint: Vec3 = [0, 0, 0];
const sight: Point = { x: 0, y: 0 };

export function drawInstruments(surface: Surface, world: World, player: Unit, camera: Camera): void {
  const { flight } = player;
  drawHeading(surface, compassAngle(player.attitude.heading) / DEGREE);
  drawWind(surface, player, world.wind);
  drawSight(surface, player, camera);
  if (!flight) return;

  const centre = surface.width >> 1;
  const offset = Math.min(SCALE.fromCentrePixels, centre - 2 * MARGIN_PIXELS);
  const speed = groundSpeed(player);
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

/** A streamer that blows from a mast as the wind does, seen from above with the nose up. */
function drawWind(surface: Surface, { attitude }: Unit, wind: ReadonlyVec3): void {
  const x = surface.width - MARGIN_PIXELS - 7;
  const angle = headingOf(wind) - attitude.heading;
  for (let along = 0; along < vec3.length(wind) * WIND.pixelsPerSpeed; along++) {
    surface.box(
      x + Math.round(along * Math.sin(angle)),
      WIND.row - Math.round(along * Math.cos(angle)),
      1,
      1,
      INK.instrument,
    );
  }
  surface.box(x - 1, WIND.row - 1, 3, 3, INK.bright);
  pen.word("Wind").write(surface, x - 9, WIND.row - 2, INK.faint, RIGHT);
}

/** The sight is where the weapon points, so for the gun it leaves the centre to follow a target. */
function drawSight(surface: Surface, { arms, sensor }: Unit, camera: Camera): void {
  if (!arms) return;
  const { firedFrom } = chosenWeapon(arms);
  const hasTarget = sensor.targetId !== null;
  if (hasTarget && (firedFrom === "rail" || firedFrom === "call")) return;
  // A pod cannot turn, so a ring shows where the pilot must bring it to allow for wind and motion.
  if (hasTarget && firedFrom === "pod" && aimSight(surface, camera, arms, arms.sideError)) {
    for (const part of RING) surface.box(sight.x + part[0], sight.y + part[1], part[2], part[3], INK.reward);
  }
  if (!aimSight(surface, camera, arms, 0)) return;
  const { x, y } = sight;
  const gap = arms.isLaid ? 2 : 4;
  surface.box(x - 2 * gap + 1, y, gap, 1, INK.instrument);
  surface.box(x + gap, y, gap, 1, INK.instrument);
  if (!arms.isLaid) surface.box(x, y + 3, 1, 3, INK.instrument);
}

/** Sets `sight` to the whole pixel that the weapon, turned `aside`, points at. */
function aimSight(surface: Surface, camera: Camera, arms: Arms, aside: number): boolean {
  direction(aimPoint, arms.aim.heading + aside, arms.aim.pitch);
  vec3.scaleAndAdd(aimPoint, camera.position, aimPoint, chosenWeapon(arms).rangeMetres);
  const isAhead = project(sight, camera, aimPoint, surface) > 0;
  sight.x = Math.floor(sight.x);
  sight.y = Math.floor(sight.y);
  return isAhead;
}
