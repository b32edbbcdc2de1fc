/** The status along the top: Hunt's score and wave, an objective's progress, and a boss's health. */

import { enemiesLeft } from "../../game/missions/hunt/hunt.ts";
import { secondsLeft } from "../../game/missions/scripted/current-objective.ts";
import { currentObjective, type Script, scriptOf } from "../../game/missions/scripted/script.ts";
import { CHAIN } from "../../game/missions/shared/score.ts";
import { rangeMetres } from "../../game/sensors/sight.ts";
import type { HuntState } from "../../game/state/mission.ts";
import type { Seat } from "../../game/state/seat.ts";
import type { Unit } from "../../game/state/unit.ts";
import { secondsOf, type World } from "../../game/state/world.ts";
import type { HudContext } from "../drawing/context.ts";
import { type Box, createBox, setBox } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import type { Surface } from "../drawing/surface.ts";
import { CENTRE, LEFT, LINE_ROWS, RIGHT, textBuffer } from "../drawing/text.ts";

/** Each corner's block is `cornerPixels` wide. It keeps inside the side arrows, and within `reachPixels` of the middle. */
export const STATUS = { topRow: 5, edgePixels: 20, reachPixels: 170, cornerPixels: 48 } as const;
/** The top row of each thing under the score. Each has rows of its own, so none moves when another comes or goes. */
export const SCORE_COLUMN = { chainRow: 18, awardRow: 26, upgradesRow: 35 } as const;
/** How far down a line may be pushed, by an arrow or by the line above it. */
const SLIDE_ROWS = 48;
const CHAIN_BAR = { pixels: 24, leftPixels: 11 } as const;
const PIPS = { pitch: 3, perRow: 10, most: 30 } as const;
const PROGRESS = { pixels: 40, belowCentrePixels: 24 } as const;
const ESCAPE = { pixels: 40, urgentShare: 0.7 } as const;
const BOSS_BAR = { pixels: 110, rows: 3, withinMetres: 750 } as const;
const URGENT_SECONDS = 20;

const box = createBox();

export function statusLeft({ width }: Surface): number {
  return Math.max(STATUS.edgePixels, (width >> 1) - STATUS.reachPixels);
}

/** While a banner announces the wave, the corner does not. */
export function drawStatus(context: HudContext, world: World, seat: Seat, isWaveAnnounced: boolean): void {
  const { mission } = world;
  if (mission.type === "hunt") drawHunt(context, world, seat, mission, isWaveAnnounced);
  const script = scriptOf(world);
  if (script && !seat.outcome) drawObjective(context, script);
}

/** Such a boss is no contact, as only its parts are. */
export function drawStagedBosses(context: HudContext, world: World, player: Unit): void {
  for (const unit of world.teams.foe)
    if (unit.boss && !unit.isConcealed && rangeMetres(player, unit) < BOSS_BAR.withinMetres)
      drawBoss(context, unit);
}

/** The bar of one that has stages is notched for each, and says what to shoot. */
export function drawBoss(context: HudContext, { spec, health, boss }: Unit): void {
  const { surface, layout } = context;
  const centre = surface.width >> 1;
  const bar = takeRows(context, centre - BOSS_BAR.pixels / 2, STATUS.topRow, BOSS_BAR.pixels, BOSS_BAR.rows);
  if (!bar) return;
  surface.gauge(bar.x, bar.y, bar.width, bar.height, health / spec.health, PALETTE.air);
  const stages = spec.boss?.stages ?? [];
  for (let notch = 1; notch < stages.length; notch++)
    surface.box(
      bar.x + Math.round((bar.width * notch) / stages.length),
      bar.y,
      1,
      bar.height,
      PALETTE.outline,
    );
  textBuffer.word(spec.label);
  if (boss) textBuffer.word(": ").word(stages[boss.stage].orders);
  layout.write(textBuffer, centre, bar.y + bar.height + 2, PALETTE.bright, CENTRE);
}

/** Reserves the first free box from `row` down. */
function takeRows({ layout }: HudContext, x: number, row: number, width: number, height: number): Box | null {
  if (!layout.slide(setBox(box, x, row, width, height), 0, 1, SLIDE_ROWS)) return null;
  layout.reserveBox(box);
  return box;
}

/** Writes the buffered text in the right corner, under whatever is there already. */
function writeRight({ surface, layout }: HudContext, colour: number): void {
  layout.writeNear(
    textBuffer,
    surface.width - statusLeft(surface),
    STATUS.topRow,
    colour,
    RIGHT,
    0,
    LINE_ROWS,
    SLIDE_ROWS / LINE_ROWS,
  );
}

function drawHunt(
  context: HudContext,
  world: World,
  seat: Seat,
  hunt: HuntState,
  isWaveAnnounced: boolean,
): void {
  const { surface, layout } = context;
  const { wave } = hunt;
  const { chain, tally } = seat;
  const left = statusLeft(surface);
  layout.writeNear(
    textBuffer.number(tally.score),
    left,
    STATUS.topRow,
    PALETTE.bright,
    LEFT,
    0,
    1,
    SLIDE_ROWS,
    2,
  );
  const row = SCORE_COLUMN.chainRow;
  const nextKill = Math.min(chain.length + 1, CHAIN.longest);
  if (nextKill > 1 && layout.write(textBuffer.word("×").number(nextKill), left, row, PALETTE.reward)) {
    const share = Math.max(0, 1 - (secondsOf(world) - chain.lastKillSeconds) / CHAIN.seconds);
    surface.gauge(left + CHAIN_BAR.leftPixels, row + 2, CHAIN_BAR.pixels, 1, share, PALETTE.reward);
    layout.reserve(left + CHAIN_BAR.leftPixels, row + 2, CHAIN_BAR.pixels, 1);
  }
  if (!isWaveAnnounced) {
    textBuffer.word("Wave ").number(wave);
    writeRight(context, PALETTE.instrument);
  }
  drawPips(context, enemiesLeft(world, hunt));
}

/** One for each enemy that is left. */
function drawPips(context: HudContext, left: number): void {
  const { surface } = context;
  const { pitch, perRow, most } = PIPS;
  const count = Math.min(most, left);
  const right = surface.width - statusLeft(surface);
  const rows = Math.ceil(count / perRow) * pitch;
  const place = takeRows(
    context,
    right - perRow * pitch,
    STATUS.topRow + LINE_ROWS + 1,
    perRow * pitch,
    rows,
  );
  for (let pip = 0; place && pip < count; pip++)
    surface.box(
      right - 2 - (pip % perRow) * pitch,
      place.y + Math.floor(pip / perRow) * pitch,
      2,
      2,
      PALETTE.ground,
    );
}

function drawObjective(context: HudContext, script: Script): void {
  const { objective } = script.state;
  const entry = currentObjective(script);
  const { surface, layout } = context;
  const left = statusLeft(surface);
  if (secondsLeft(script) < Infinity) {
    const seconds = Math.ceil(secondsLeft(script));
    textBuffer
      .number(Math.floor(seconds / 60))
      .word(":")
      .number(seconds % 60, 2);
    layout.writeNear(
      textBuffer,
      left,
      STATUS.topRow,
      seconds > URGENT_SECONDS ? PALETTE.bright : PALETTE.danger,
      LEFT,
      0,
      1,
      SLIDE_ROWS,
      2,
    );
  }
  if ("groups" in entry) {
    textBuffer.number(objective.left).word(entry.type === "escort" ? " to guard" : " left");
    writeRight(context, PALETTE.objective);
  }
  if (entry.type === "race") {
    textBuffer
      .word("Gate ")
      .number(Math.max(...objective.gates) + 1)
      .word("/")
      .number(entry.gates.length);
    writeRight(context, PALETTE.objective);
  }
  if (entry.unseen) {
    textBuffer.word("Stay unseen");
    writeRight(context, PALETTE.objective);
  }
  if (objective.escapeShare !== null) {
    const colour = objective.escapeShare > ESCAPE.urgentShare ? PALETTE.danger : PALETTE.objective;
    textBuffer.word("Escaping");
    writeRight(context, colour);
    const bar = takeRows(context, surface.width - left - ESCAPE.pixels, STATUS.topRow, ESCAPE.pixels, 2);
    if (bar) surface.gauge(bar.x, bar.y + 1, bar.width, bar.height, objective.escapeShare, colour);
  }
  if (objective.progress > 0) {
    const x = (surface.width - PROGRESS.pixels) >> 1;
    const bar = takeRows(context, x, (surface.height >> 1) + PROGRESS.belowCentrePixels, PROGRESS.pixels, 2);
    if (bar)
      surface.gauge(bar.x, bar.y, bar.width, bar.height, Math.min(1, objective.progress), PALETTE.objective);
  }
}
