/** All that stands at the screen's edge: the enemies' arrows, the objective, friends and the missile. */
import type { Unit } from "../game/unit.ts";
import { livingUnit, playerOf, type World } from "../game/world.ts";
import { lerp } from "../math/scalar.ts";
import { drawArrow, drawHalo, type Kind } from "./arrows.ts";
import type { Contact } from "./contacts.ts";
import { MERGE_PIXELS, type Member, pixelsBetween } from "./crowd.ts";
import { edgePoint } from "./edge.ts";
import { createMark, INSET_PIXELS, locate, type Mark, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { CENTRE, LEFT, pen, RIGHT } from "./text.ts";

export const STYLES = ["arrows", "halos", "both"] as const;
export type Style = (typeof STYLES)[number];

/** Where a hostile arrow has its place, the objective shrinks to a badge this near the edge; a friend just gives way. */
const BADGE_INSET_PIXELS = 2;
const LABEL_PIXELS = 11;
const NAMED_METRES = 700;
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

/** `target` is the player's, whose range is shown on whichever arrow stands for it. */
export function drawEnemies(
  outlook: Outlook,
  contacts: readonly Contact[],
  target: Contact | null,
  style: Style,
): void {
  for (const contact of contacts) {
    if (contact.leader !== contact) continue;
    drawInStyle(outlook, contact.mark, contact.unit.flight ? "air" : "ground", fillOf(contact.unit), style);
    tally(outlook, contact, target);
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
  if (fromSide <= INSET_PIXELS + 1)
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
    edgePoint(point, mark.way, surface.width, surface.height, BADGE_INSET_PIXELS, outlook.bottom);
    surface.box(Math.floor(point.x) - 1, Math.floor(point.y) - 1, 3, 3, colour);
    return;
  }
  drawInStyle(outlook, mark, kind, 1, style);
  if (kind === "objective") pen.number(metres);
  label(outlook, mark, colour);
}
