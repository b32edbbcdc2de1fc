/** How the flight stands, in the top corners: Hunt's score and wave, or what is left of a mission's objective. */
import { CHAIN } from "../game/missions/chain.ts";
import { Hunt } from "../game/missions/hunt.ts";
import { Operation } from "../game/missions/operation.ts";
import { secondsOf, type World } from "../game/world.ts";
import { MARGIN_PIXELS, TOP_ROW } from "./instruments.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { pen, RIGHT } from "./text.ts";

const LINE_PIXELS = 7;
const CHAIN_BAR_PIXELS = 28;
const PROGRESS = { pixels: 40, belowCentrePixels: 13 } as const;
const ESCAPE = { pixels: 56, urgentShare: 0.7 } as const;
const URGENT_SECONDS = 20;

export function drawStanding(surface: Surface, world: World): void {
  const { mission } = world;
  if (mission instanceof Hunt) drawHunt(surface, world, mission);
  if (mission instanceof Operation && !world.outcome) drawOperation(surface, mission);
}

function drawHunt(surface: Surface, world: World, { wave, chain }: Hunt): void {
  const right = surface.width - MARGIN_PIXELS;
  pen.number(world.tally.score, 5).write(surface, MARGIN_PIXELS, TOP_ROW, INK.bright, 0, 2);
  pen.word("Wave ").number(wave).write(surface, right, TOP_ROW, INK.instrument, RIGHT);
  pen
    .number(world.teams.foe.length)
    .word(" left")
    .write(surface, right, TOP_ROW + LINE_PIXELS, INK.instrument, RIGHT);
  if (chain.length === 0) return;
  const left = Math.max(0, 1 - (secondsOf(world) - chain.lastKillSeconds) / CHAIN.seconds);
  pen
    .word("Next kill x")
    .number(Math.min(chain.length + 1, CHAIN.longest))
    .write(surface, MARGIN_PIXELS, TOP_ROW + 13, INK.reward);
  surface.gauge(MARGIN_PIXELS, TOP_ROW + 20, CHAIN_BAR_PIXELS, 1, left, INK.reward);
}

/** The objective's own words are the page's to show, since a mission may be written in any script. */
function drawOperation(surface: Surface, { assignment }: Operation): void {
  const { standing, secondsLeft, entry, escape: getaway } = assignment;
  const right = surface.width - MARGIN_PIXELS;
  let row = TOP_ROW - LINE_PIXELS;
  if (secondsLeft < Infinity) {
    const seconds = Math.ceil(secondsLeft);
    pen
      .number(Math.floor(seconds / 60))
      .word(":")
      .number(seconds % 60, 2);
    row += LINE_PIXELS;
    pen.write(surface, right, row, seconds > URGENT_SECONDS ? INK.bright : INK.danger, RIGHT);
  }
  if ("groups" in entry) {
    row += LINE_PIXELS;
    pen.number(standing.left).word(entry.type === "escort" ? " on the way" : " left");
    pen.write(surface, right, row, INK.objective, RIGHT);
  }
  if (getaway) {
    const colour = getaway.share > ESCAPE.urgentShare ? INK.danger : INK.objective;
    row += LINE_PIXELS;
    pen.number(getaway.metres).word(" m to escape").write(surface, right, row, colour, RIGHT);
    row += LINE_PIXELS;
    surface.gauge(right - ESCAPE.pixels, row, ESCAPE.pixels, 2, getaway.share, colour);
  }
  if (entry.unseen) pen.word("Stay unseen").write(surface, right, row + LINE_PIXELS, INK.objective, RIGHT);
  if (standing.progress > 0) {
    const x = (surface.width - PROGRESS.pixels) >> 1;
    const y = (surface.height >> 1) + PROGRESS.belowCentrePixels;
    surface.gauge(x, y, PROGRESS.pixels, 2, Math.min(1, standing.progress), INK.objective);
  }
}
