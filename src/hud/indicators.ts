/** All that stands at the screen's edge: the enemies' arrows, the objective, friends and the missile. */

import type { Goal } from "../game/missions/mission.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { lerp } from "../math/scalar.ts";
import type { Body } from "../physics/body.ts";
import { drawArrow, drawInStyle, type Style } from "./arrows.ts";
import type { Contact } from "./contacts.ts";
import { MERGE_PIXELS, type Member, pixelsBetween } from "./crowd.ts";
import { createMark, INSET_PIXELS, locate, type Mark, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { CENTRE, LEFT, pen, RIGHT } from "./text.ts";

/** The room that the objective leaves round a hostile arrow with a figure beside it. */
const TALLIED_PIXELS = 30;
const LABEL_PIXELS = 11;
const NAMED_METRES = 700;
const PIN = { pixels: 6, mostPixels: 30, overBracketPixels: 7 } as const;
const WARD_BAR_PIXELS = 9;
const MISSILE_DIAMOND_PIXELS = 6;
/** From an enemy that is only searching to one whose lock is complete. */
const FILL = { searching: 0.3, locked: 0.62 } as const;

const objectiveMark = createMark();
const friendMark = createMark();

/** Only an enemy that is firing is solid. */
export function fillOf({ sensor, arms }: Unit): number {
  if (sensor.intent === "unaware") return 0;
  return arms && sensor.intent === "firing" ? 1 : lerp(FILL.searching, FILL.locked, sensor.lock);
}

/**
 * `target` is the player's, whose range is shown on whichever arrow stands for it. The arrow that is aimed at
 * the `objective` takes its colour and shows its range.
 */
export function drawEnemies(
  outlook: Outlook,
  contacts: readonly Contact[],
  target: Contact | null,
  objective: Unit | null,
  style: Style,
): void {
  for (const contact of contacts) {
    if (contact.leader !== contact) continue;
    const { unit, mark } = contact;
    const kind = unit.flight ? "air" : "ground";
    drawInStyle(
      outlook.surface,
      mark,
      kind,
      fillOf(unit),
      style,
      INK[unit === objective ? "objective" : kind],
    );
    tally(outlook, contact, unit === objective ? contact : target);
  }
}

/** Writes how many more an arrow stands for. */
function tally(outlook: Outlook, arrow: Member, target: Contact | null): void {
  if (target?.leader === arrow) pen.number(target.mark.metres);
  if (arrow.count > 1) pen.word("+").number(arrow.count - 1);
  label(outlook, arrow.mark, INK.bright);
}

/** `isBeat` is the bright half of the warning's pulse. */
export function drawMissile(
  outlook: Outlook,
  missile: Member,
  target: Contact | null,
  isBeat: boolean,
): void {
  const { surface } = outlook;
  const { mark } = missile;
  const colour = isBeat ? INK.missile : INK.danger;
  if (missile.leader === missile) {
    drawArrow(surface, mark, "missile", 1, colour);
    tally(outlook, missile, target);
  }
  if (!mark.isInView) return;
  for (let step = 0; step <= MISSILE_DIAMOND_PIXELS; step++) {
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.floor(mark.point.x) + (corner & 1 ? step : -step);
      surface.box(
        x,
        Math.floor(mark.point.y) + (corner & 2 ? 1 : -1) * (MISSILE_DIAMOND_PIXELS - step),
        1,
        1,
        colour,
      );
    }
  }
}

export function drawOwnSide(outlook: Outlook, world: World, crowd: readonly Member[], style: Style): void {
  const player = playerOf(world);
  const goal = world.mission?.goal;
  objectiveMark.isInView = true;
  if (goal) drawGoal(outlook, goal, player, crowd, style);
  for (const unit of world.teams.neutral) {
    if (unit !== goal?.unit && unit.id !== player.flight?.slungId) drawFriend(outlook, unit, crowd, style);
  }
  for (const unit of world.teams.friend) if (unit !== player) drawFriend(outlook, unit, crowd, style);
}

function standsAtSide({ surface }: Outlook, { point }: Mark): boolean {
  return Math.min(point.x, surface.width - point.x) <= INSET_PIXELS + 1;
}

/** Writes what the pen holds beside an arrow, square to the edge that it belongs to. */
function label(outlook: Outlook, mark: Mark, colour: number, isAtSide = standsAtSide(outlook, mark)): void {
  const { surface } = outlook;
  const { point, way } = mark;
  if (isAtSide)
    pen.write(
      surface,
      point.x - Math.sign(way.x) * LABEL_PIXELS,
      Math.round(point.y) - 2,
      colour,
      way.x > 0 ? RIGHT : LEFT,
    );
  else
    pen.write(
      surface,
      point.x,
      Math.round(point.y - Math.sign(way.y) * (LABEL_PIXELS + 2)) - 2,
      colour,
      CENTRE,
    );
}

function covers(mark: Mark, other: Mark, pixels = MERGE_PIXELS): boolean {
  return !other.isInView && pixelsBetween(mark, other) < pixels;
}

function coversHostile(mark: Mark, crowd: readonly Member[], talliedPixels = MERGE_PIXELS): boolean {
  for (const member of crowd) {
    const pixels = member.count > 1 ? talliedPixels : MERGE_PIXELS;
    if (member.leader === member && covers(mark, member.mark, pixels)) return true;
  }
  return false;
}

/** The row just above something that is in view. */
function rowAbove({ point, pixelsPerMetre }: Mark, { halfHeightMetres, radiusMetres }: Body): number {
  return (
    Math.round(point.y - Math.min(PIN.mostPixels, (halfHeightMetres + radiusMetres / 2) * pixelsPerMetre)) -
    PIN.pixels
  );
}

function drawGoal(outlook: Outlook, goal: Goal, player: Unit, crowd: readonly Member[], style: Style): void {
  const { surface } = outlook;
  const mark = locate(objectiveMark, goal.body, outlook);
  const { point, metres } = mark;
  if (mark.isInView) {
    // The target's bracket has its name and range already.
    const isTarget = goal.unit !== null && goal.unit.id === player.sensor.targetId;
    const y = rowAbove(mark, goal.body) - (goal.unit?.team === "neutral" ? 0 : PIN.overBracketPixels);
    for (let row = -2; row <= 2; row++) {
      const half = 2 - Math.abs(row);
      surface.box(Math.floor(point.x) - half, y + row, 2 * half + 1, 1, INK.objective);
    }
    if (!isTarget)
      pen
        .word(goal.label)
        .word(" ")
        .number(metres)
        .write(surface, point.x, y - 9, INK.objective, CENTRE);
  } else if (!crowd.some((member) => member.leader === member && member.body === goal.body)) {
    const isAtSide = standsAtSide(outlook, mark);
    makeRoom(outlook, mark, crowd);
    drawInStyle(outlook.surface, mark, "objective", 1, style);
    pen.number(metres);
    label(outlook, mark, INK.objective, isAtSide);
  }
}

/** Slides an arrow in along its ray until it covers no hostile one. */
export function makeRoom({ surface }: Outlook, mark: Mark, crowd: readonly Member[]): void {
  const { point, way } = mark;
  let pixelsToCentre = Math.hypot(point.x - surface.width / 2, point.y - surface.height / 2);
  while (pixelsToCentre-- > 1 && coversHostile(mark, crowd, TALLIED_PIXELS)) {
    point.x -= way.x;
    point.y -= way.y;
  }
}

/** In view and near, one that is to be guarded shows its health, and any other its name. Only aircraft get an arrow. */
function drawFriend(
  outlook: Outlook,
  { body, spec, flight, health, team }: Unit,
  crowd: readonly Member[],
  style: Style,
): void {
  const { surface } = outlook;
  const mark = locate(friendMark, body, outlook);
  const x = Math.floor(mark.point.x);
  const y = rowAbove(mark, body);
  if (!mark.isInView) {
    if (flight && !coversHostile(mark, crowd) && !covers(mark, objectiveMark))
      drawInStyle(outlook.surface, mark, "friend", 1, style);
  } else if (mark.metres < NAMED_METRES && team === "friend" && !flight) {
    surface.gauge(x - (WARD_BAR_PIXELS >> 1), y + 2, WARD_BAR_PIXELS, 1, health / spec.health, INK.friend);
  } else if (mark.metres < NAMED_METRES) {
    surface.box(x, y, 1, 3, INK.friend);
    pen.word(spec.label).write(surface, x, y - 7, INK.friend, CENTRE);
  }
}
