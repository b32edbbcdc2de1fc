/** All that stands at the screen's edge: the enemies' arrows, the objective, friends and the missile. */
import type { Unit } from "../game/unit.ts";
import { livingUnit, playerOf, type World } from "../game/world.ts";
import { drawArrow, drawHalo, type Kind } from "./arrows.ts";
import type { Contact } from "./contacts.ts";
import { MERGE_PIXELS, type Member, pixelsBetween } from "./crowd.ts";
import { edgePoint } from "./edge.ts";
import { createMark, INSET_PIXELS, locate, type Mark, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { CENTRE, LEFT, pen, RIGHT } from "./text.ts";

export const STYLES = ["arrows", "halos", "both"] as const;
export type Style = (typeof STYLES)[number];

/** The objective steps this far in along its ray rather than cover a hostile arrow; a friend just gives way. */
const STEP_IN_PIXELS = 22;
const LABEL_PIXELS = 11;
const NAMED_METRES = 700;
const MISSILE_DIAMOND_PIXELS = 6;
/** An enemy that is searching shows this much fill, to tell it from one that is unaware. */
const SEARCHING_FILL = 0.2;

const objectiveMark = createMark();
const friendMark = createMark();

export function fillOf({ sensor }: Unit): number {
  return sensor.intent === "unaware" ? 0 : Math.max(SEARCHING_FILL, sensor.lock);
}

export function drawEnemies(
  outlook: Outlook,
  contacts: readonly Contact[],
  targetId: number | null,
  style: Style,
): void {
  for (const contact of contacts) {
    const { unit, mark, count } = contact;
    if (contact.leader !== contact) continue;
    drawInStyle(outlook, mark, unit.flight ? "air" : "ground", fillOf(unit), style);
    if (unit.id === targetId) pen.number(mark.metres).word(count > 1 ? " " : "");
    if (count > 1) pen.word("×").number(count);
    label(outlook, mark, INK.bright);
  }
}

/** `isBeat` is the bright half of the warning's pulse. */
export function drawMissile(outlook: Outlook, { mark, count }: Member, isBeat: boolean): void {
  const { surface } = outlook;
  const colour = isBeat ? INK.missile : INK.danger;
  if (!mark.isInView) {
    drawArrow(surface, mark, "missile", 1, colour);
    if (count > 1) pen.word("×").number(count);
    label(outlook, mark, INK.bright);
    return;
  }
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
  const objective = livingUnit(world, world.mission?.objectiveId ?? null);
  objectiveMark.isInView = true;
  if (objective) drawOwn(outlook, objectiveMark, objective, "objective", crowd, style);
  for (const unit of world.teams.neutral) {
    if (unit !== objective && unit.id !== player.flight?.slungId)
      drawOwn(outlook, friendMark, unit, null, crowd, style);
  }
  for (const unit of world.teams.friend)
    if (unit !== player) drawOwn(outlook, friendMark, unit, "friend", crowd, style);
}

function drawInStyle({ surface }: Outlook, mark: Mark, kind: Kind, fill: number, style: Style): void {
  if (style !== "arrows") drawHalo(surface, mark, kind, fill);
  if (style !== "halos") drawArrow(surface, mark, kind, fill);
}

/** Writes what the pen holds beside an arrow, square to the edge that it stands at. */
function label({ surface }: Outlook, { point, way }: Mark, colour: number): void {
  const { width } = surface;
  const fromSide = Math.min(point.x, width - point.x);
  if (fromSide <= INSET_PIXELS + 1 || Math.abs(fromSide - INSET_PIXELS - STEP_IN_PIXELS) < 0.01)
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

function covers(mark: Mark, other: Mark): boolean {
  return other !== mark && !other.isInView && pixelsBetween(mark, other) < MERGE_PIXELS;
}

function isCrowded(mark: Mark, crowd: readonly Member[]): boolean {
  for (const member of crowd) if (member.leader === member && covers(mark, member.mark)) return true;
  return covers(mark, objectiveMark);
}

/** Something on the player's side: named while in view and near, and given an arrow of `kind` while not. */
function drawOwn(
  outlook: Outlook,
  mark: Mark,
  { body, spec }: Unit,
  kind: Kind | null,
  crowd: readonly Member[],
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
  if (isCrowded(mark, crowd)) {
    if (kind === "friend") return;
    edgePoint(point, mark.way, surface.width, surface.height, INSET_PIXELS + STEP_IN_PIXELS, outlook.bottom);
  }
  drawInStyle(outlook, mark, kind, 1, style);
  if (kind === "objective") pen.number(metres);
  label(outlook, mark, colour);
}
