/** From the frame that the HUD has just drawn to a Reading. Whatever the HUD left out is left out here. */
import { isSupply } from "../game/missions/scripted/resupply.ts";
import { guidanceOf, helicopterOf } from "../game/state/seats.ts";
import { WEAPONS } from "../game/tables/weapon-table.ts";
import type { HudContext } from "../hud/drawing/context.ts";
import { WALL_WARNING_SECONDS } from "../hud/instruments/sight.ts";
import type { Contact } from "../hud/markers/contacts.ts";
import type { Mark } from "../hud/markers/mark.ts";
import { DEGREE } from "../math/angle.ts";
import type { Enemy, Reading, Sighting } from "./reading.ts";
import type { Screen } from "./screen.ts";

/** A distance that is not written is judged to the nearest power of this. */
const JUDGING_FACTOR = 1.4;
/** A gauge or a fill is read to the nearest of this many steps. */
const GAUGE_STEPS = 10;
/** An arrow at the side, with no dot, is taken to be this far round. */
const SIDE_BEARING = 70 * DEGREE;
/** A written distance is from the helicopter and rounded, so it is this near to its mark's. */
const WRITTEN_METRES = 3;
/** A quiet arrow and a bare pin have one size at any distance, and are taken to be far. */
const UNKNOWN_METRES = 1000;
const DISTANCE_LABEL = /(?:^| )(\d+)$/;

export function readScreen(screen: Screen): Reading {
  const { hud, context, world, seat } = screen;
  const player = helicopterOf(world, seat);
  const { arms, aircraft, health, spec } = player;
  const { message } = hud.announcer;
  const { hasClearShot, hasMissileShot, target } = hud.aiming;
  const labels = context.layout.labels().map(({ text }) => text);
  const goal = guidanceOf(world, player).goal;
  const goalContact = hud.contacts.find(({ body }) => body === goal?.body);
  return {
    enemies: hud.contacts
      .filter(isDrawn)
      .map((contact) => readEnemy(screen, contact, contact === goalContact)),
    objective: goal
      ? readObjective(context, goalContact?.mark ?? hud.friendlyMarkers.mark, goal.unit !== null, labels)
      : null,
    message:
      message && hud.hadRoomForMessage
        ? { kind: message.kind, text: message.text, lead: message.lead }
        : null,
    supplies: readSupplies(screen, labels),
    labels,
    hasClearShot,
    hasMissileShot: hasMissileShot && !hasClearShot && target?.mark.isInView === true,
    hasWallAhead: (aircraft?.wallSeconds ?? Infinity) < WALL_WARNING_SECONDS,
    missiles: (arms?.slots ?? []).reduce(
      (sum, { weapon, rounds }) => sum + (WEAPONS[weapon].seeker ? Math.floor(rounds) : 0),
      0,
    ),
    hull: readGauge(health / spec.health),
    heat: readGauge(arms?.heat ?? 0),
    boost: readGauge(aircraft?.boost ?? 0),
  };
}

/** One that shares another's arrow is only a pip. */
function isDrawn(contact: Contact): boolean {
  return contact.mark.isInView ? contact.box.width > 0 : contact.leader === contact;
}

function readEnemy({ hud, context, world, seat }: Screen, contact: Contact, isObjective: boolean): Enemy {
  const { isInView } = contact.mark;
  const sighting = readMark(context, contact.mark);
  const isTarget = isInView && contact === hud.aiming.target;
  const painted = isInView ? (helicopterOf(world, seat).arms?.painted ?? []) : [];
  return {
    ...sighting,
    metres: isInView || contact.isBold || isObjective ? sighting.metres : UNKNOWN_METRES,
    isObjective,
    isTarget,
    isHidden: isInView && contact.isHidden,
    lock: readGauge(contact.lock),
    marks: painted.filter((id) => id === contact.id).length,
  };
}

function readObjective(
  context: HudContext,
  mark: Mark,
  isUnit: boolean,
  labels: readonly string[],
): Sighting {
  const sighting = readMark(context, mark);
  const written = labels
    .map((label) => Number(label.match(DISTANCE_LABEL)?.[1]))
    .find((metres) => Math.abs(metres - mark.metres) < WRITTEN_METRES);
  return { ...sighting, metres: written ?? (isUnit || !mark.isInView ? sighting.metres : UNKNOWN_METRES) };
}

function readSupplies({ hud, context }: Screen, labels: readonly string[]): Sighting | null {
  const { named, namedMark } = hud.friendlyMarkers;
  return named &&
    isSupply(named) &&
    labels.some((label) => label.toLowerCase() === named.spec.label.toLowerCase())
    ? readMark(context, namedMark)
    : null;
}

function readMark(context: HudContext, mark: Mark): Sighting {
  const powers = Math.round(Math.log(mark.metres) / Math.log(JUDGING_FACTOR));
  return {
    bearing: bearingOf(context, mark),
    metres: Math.round(JUDGING_FACTOR ** powers),
    isInView: mark.isInView,
  };
}

/** Directions are taken along the horizon, which tilts with the bank. */
function bearingOf({ surface, camera }: HudContext, { point, way, isInView, isBehind }: Mark): number {
  const { bank } = camera.attitude;
  const along = (x: number, y: number): number => x * Math.cos(bank) - y * Math.sin(bank);
  if (isBehind) return Math.atan2(way.x, -way.y);
  if (!isInView) return along(way.x, way.y) * SIDE_BEARING;
  const focalPixels = (camera.projection[5] * surface.height) / 2;
  return Math.atan(along(point.x - surface.width / 2, point.y - surface.height / 2) / focalPixels);
}

function readGauge(share: number): number {
  return Math.round(share * GAUGE_STEPS) / GAUGE_STEPS;
}
