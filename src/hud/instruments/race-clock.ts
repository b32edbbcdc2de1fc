/** A race's clock, and the gap to a rival at the last gate. */
import { currentObjective, type Script } from "../../game/missions/scripted/script.ts";
import type { Seat } from "../../game/state/seat.ts";
import { STEP_SECONDS, secondsOf } from "../../game/state/world.ts";
import type { HudContext } from "../drawing/context.ts";
import { PALETTE } from "../drawing/palette.ts";
import { CENTRE, textBuffer } from "../drawing/text.ts";
import { STATUS } from "./status.ts";

const SPLIT = { shownTicks: 110, row: 19 } as const;
const SLIDE_ROWS = 24;

/** `rival` holds the tick at which the rival passed each gate. */
export function drawRaceClock(
  { surface, layout }: HudContext,
  script: Script,
  seat: Seat,
  rival: readonly number[],
): void {
  const { world, state } = script;
  const splits = state.splits[world.seats.indexOf(seat)];
  const last = splits.length - 1;
  const write = (row: number, colour: number): void => {
    layout.writeNear(textBuffer, surface.width >> 1, row, colour, CENTRE, 0, 1, SLIDE_ROWS, 2);
  };
  if (seat.outcome && currentObjective(script).type !== "race") return;
  if (seat.outcome === "won") bufferSeconds(splits[last] * STEP_SECONDS, 2);
  else bufferSeconds(secondsOf(world), 1);
  write(STATUS.topRow, PALETTE.bright);
  if (!(last in rival) || (world.tick - splits[last] > SPLIT.shownTicks && !seat.outcome)) return;
  const gap = splits[last] - rival[last];
  textBuffer.word(gap > 0 ? "+" : "-");
  bufferSeconds(Math.abs(gap) * STEP_SECONDS, 2);
  write(SPLIT.row, gap > 0 ? PALETTE.danger : PALETTE.friend);
}

function bufferSeconds(seconds: number, decimals: number): void {
  const parts = 10 ** decimals;
  const count = Math.round(seconds * parts);
  textBuffer
    .number(Math.floor(count / parts))
    .word(".")
    .number(count % parts, decimals);
}
