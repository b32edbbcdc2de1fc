/** All that stands at the screen's edge: the enemies' arrows, the objective, friends and the missile. */
import { incomingMissile } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import { livingUnit, playerOf, type World } from "../game/world.ts";
import { drawArrow, drawHalo, type Kind } from "./arrows.ts";
import type { Contact } from "./contacts.ts";
import { MERGE_PIXELS, pixelsBetween } from "./crowd.ts";
import { createMark, locate, type Mark, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { CENTRE, pen } from "./text.ts";

export const STYLES = ["arrows", "halos", "both"] as const;
export type Style = (typeof STYLES)[number];

/** What is not an enemy steps this far in along its ray rather than cover an enemy's arrow. */
const STEP_IN_PIXELS = 21;
const LABEL_PIXELS = 13;
const NAMED_METRES = 700;
const MISSILE_DIAMOND_PIXELS = 6;
/** An enemy that is searching shows this much fill, to tell it from one that is unaware. */
const SEARCHING_FILL = 0.2;

const missileMark = createMark();
const objectiveMark = createMark();
const friendMark = createMark();

export function fillOf({ sensor }: Unit): number {
  return sensor.intent === "unaware" ? 0 : Math.max(SEARCHING_FILL, sensor.lock);
}

/** `isBeat` is the bright half of the missile warning's pulse. */
export function drawIndicators(
  outlook: Outlook,
  world: World,
  contacts: readonly Contact[],
  style: Style,
  isBeat: boolean,
): void {
  const { surface } = outlook;
  const player = playerOf(world);
  const missile = incomingMissile(world, player);
  missileMark.isInView = objectiveMark.isInView = true;
  if (missile && !locate(missileMark, missile.body, outlook).isInView) stepIn(missileMark);

  const objective = livingUnit(world, world.mission?.objectiveId ?? null);
  if (objective) drawOwn(outlook, objectiveMark, objective, "objective", contacts, style);
  for (const unit of world.teams.neutral) {
    if (unit !== objective && unit.id !== player.flight?.slungId)
      drawOwn(outlook, friendMark, unit, null, contacts, style);
  }
  for (const unit of world.teams.friend)
    if (unit !== player) drawOwn(outlook, friendMark, unit, "friend", contacts, style);

  for (const contact of contacts) {
    const { unit, mark, count } = contact;
    if (contact.leader !== contact) continue;
    drawInStyle(outlook, mark, unit.flight ? "air" : "ground", fillOf(unit), style);
    if (count > 1) pen.word("×").number(count);
    else if (unit.id === player.sensor.targetId) pen.number(mark.metres);
    label(outlook, mark, INK.bright);
  }

  if (!missile) return;
  const { point, isInView } = missileMark;
  const colour = isBeat ? INK.missile : INK.danger;
  if (!isInView) drawArrow(surface, missileMark, "missile", 1, colour);
  for (let step = 0; isInView && step <= MISSILE_DIAMOND_PIXELS; step++) {
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.floor(point.x) + (corner & 1 ? step : -step);
      surface.box(
        x,
        Math.floor(point.y) + (corner & 2 ? 1 : -1) * (MISSILE_DIAMOND_PIXELS - step),
        1,
        1,
        colour,
      );
    }
  }
}

function drawInStyle({ surface }: Outlook, mark: Mark, kind: Kind, fill: number, style: Style): void {
  if (style !== "arrows") drawHalo(surface, mark, kind, fill);
  if (style !== "halos") drawArrow(surface, mark, kind, fill);
}

/** Writes what the pen holds just inside an arrow. */
function label({ surface }: Outlook, { point, way, isBehind }: Mark, colour: number): void {
  const pixels = LABEL_PIXELS + (isBehind ? 2 : 0);
  pen.write(
    surface,
    point.x - way.x * (pixels - 3),
    Math.round(point.y - way.y * pixels) - 2,
    colour,
    (1 + way.x) / 2,
  );
}

function stepIn({ point, way }: Mark): void {
  point.x -= way.x * STEP_IN_PIXELS;
  point.y -= way.y * STEP_IN_PIXELS;
}

function covers(mark: Mark, other: Mark): boolean {
  return other !== mark && !other.isInView && pixelsBetween(mark, other) < MERGE_PIXELS;
}

function isCrowded(mark: Mark, contacts: readonly Contact[]): boolean {
  for (const contact of contacts) if (contact.leader === contact && covers(mark, contact.mark)) return true;
  return covers(mark, missileMark) || covers(mark, objectiveMark);
}

/** Something on the player's side: named while in view and near, and given an arrow of `kind` while not. */
function drawOwn(
  outlook: Outlook,
  mark: Mark,
  { body, spec }: Unit,
  kind: Kind | null,
  contacts: readonly Contact[],
  style: Style,
): void {
  const { surface } = outlook;
  const { point, isInView, metres, pixelsPerMetre } = locate(mark, body, outlook);
  const colour = INK[kind ?? "friend"];
  if (isInView && (kind === "objective" || metres < NAMED_METRES)) {
    const y = Math.round(point.y - (body.halfHeightMetres + body.radiusMetres / 2) * pixelsPerMetre) - 6;
    surface.box(Math.floor(point.x), y, 1, 3, colour);
    pen.word(spec.label);
    if (kind === "objective") pen.word(" ").number(metres);
    pen.write(surface, point.x, y - 7, colour, CENTRE);
  }
  if (isInView || !kind) return;
  for (let steps = 0; steps < 2 && isCrowded(mark, contacts); steps++) stepIn(mark);
  drawInStyle(outlook, mark, kind, 1, style);
  if (kind === "objective") pen.number(metres);
  label(outlook, mark, colour);
}
