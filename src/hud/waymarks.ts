/** Marks for what is not an enemy: the missile that is coming, supplies, cargo, the pad and the wingman. */
import { incomingMissile } from "../game/sensors/threats.ts";
import { isInNeed } from "../game/supplies.ts";
import type { Unit } from "../game/unit.ts";
import type { World } from "../game/world.ts";
import type { Camera } from "../render/camera.ts";
import { drawArrow } from "./arrows.ts";
import { createMark, locate } from "./mark.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen } from "./text.ts";

/** What the player has no use for now is named only when it is in view and this near. */
const NAMED_METRES = 700;
const LABEL_INSET_PIXELS = 13;
const MISSILE_DIAMOND_PIXELS = 6;

const mark = createMark();

export function drawWaymarks(
  surface: Surface,
  world: World,
  player: Unit,
  camera: Camera,
  blend: number,
): void {
  const slungId = player.flight?.slungId ?? null;
  for (const unit of world.teams.neutral) {
    if (unit.id === slungId) continue;
    const isWanted =
      unit.kind === "crate" ||
      (unit.kind === "pad" ? slungId !== null || isInNeed(player) : world.teams.foe.length === 0);
    drawFriendly(surface, unit, isWanted, camera, blend);
  }
  for (const unit of world.teams.friend)
    if (unit !== player) drawFriendly(surface, unit, false, camera, blend);

  const missile = incomingMissile(world, player);
  if (!missile) return;
  const { point, isInView } = locate(mark, missile.body, camera, surface, blend);
  if (!isInView) drawArrow(surface, mark, INK.bright, 1, INK.danger);
  for (let step = 0; isInView && step <= MISSILE_DIAMOND_PIXELS; step++) {
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.floor(point.x) + (corner & 1 ? step : -step);
      surface.box(
        x,
        Math.floor(point.y) + (corner & 2 ? 1 : -1) * (MISSILE_DIAMOND_PIXELS - step),
        1,
        1,
        INK.bright,
      );
    }
  }
}

function drawFriendly(
  surface: Surface,
  { body, spec }: Unit,
  isWanted: boolean,
  camera: Camera,
  blend: number,
): void {
  const { point, way, isInView, metres, pixelsPerMetre } = locate(mark, body, camera, surface, blend);
  if (isInView && (isWanted || metres < NAMED_METRES)) {
    const y = Math.round(point.y - (body.halfHeightMetres + body.radiusMetres / 2) * pixelsPerMetre) - 6;
    surface.box(Math.floor(point.x), y, 1, 3, INK.friend);
    pen.word(spec.label).write(surface, point.x, y - 7, INK.friend, CENTRE);
  } else if (isWanted) {
    drawArrow(surface, mark, INK.friend, 1, INK.outline);
    const y = Math.round(point.y - way.y * LABEL_INSET_PIXELS) - 2;
    pen
      .word(spec.label.charAt(0))
      .write(surface, point.x - way.x * LABEL_INSET_PIXELS, y, INK.friend, CENTRE);
  }
}
