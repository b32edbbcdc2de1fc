/** Everyone's tally and everyone's path, for the debrief of a shared flight. */

import type { FlightReport } from "../../game/flight-report.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import type { Tally } from "../../game/state/seat.ts";
import type { Site } from "../../game/state/site.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { SEAT_COLOURS } from "../../render/seat-colours.ts";
import { raceTime } from "../contest/times.ts";
import { type Child, coloured, h } from "../dom.ts";
import type { Drawing } from "../maps/map-view.ts";

/** In the order of the seats. */
export interface PilotRecord {
  readonly name: string;
  readonly tally: Tally;
  readonly rescues: number;
  /** One for each helicopter flown. */
  readonly paths: readonly (readonly Site[])[];
}

export function crewNotes(
  pilots: readonly PilotRecord[],
  { spec: { mode }, medal, seconds }: FlightReport,
): Child[] {
  const remark =
    mode.type === "mission" && isRace(mode.file)
      ? `${raceTime(seconds)} s. A race flown together sets no record.`
      : "All keep one medal, by their average damage.";
  return [crewTable(pilots), medal && h("p.aside", remark)];
}

function crewTable(pilots: readonly PilotRecord[]): HTMLElement {
  const hasRescues = pilots.some(({ rescues }) => rescues > 0);
  const row = (tag: string, first: HTMLElement, cells: readonly (string | number)[]): HTMLElement =>
    h("tr", first, ...cells.slice(0, hasRescues ? undefined : -1).map((cell) => h(tag, String(cell))));
  return h(
    "table.crew-tallies",
    row("th", h("th", "Pilot"), ["Score", "Kills", "Damage", "Rescues"]),
    ...pilots.map(({ name, tally, rescues }, seat) =>
      row("td", h("td", coloured(name, SEAT_COLOURS[seat])), [
        tally.score,
        tally.kills,
        Math.round(tally.damageTaken),
        rescues,
      ]),
    ),
  );
}

export function crewDrawing(pilots: readonly PilotRecord[], kills: readonly Site[]): Drawing {
  return {
    label: "Map of everyone's paths",
    sites: [...pilots.flatMap(({ paths }) => paths.flat()), ...kills],
    legend: {
      ...Object.fromEntries(pilots.map(({ name }, seat) => [name, SEAT_COLOURS[seat]])),
      Kills: kills.length > 0 && PALETTE.reward,
    },
    draw(plotter) {
      for (const [seat, { paths }] of pilots.entries())
        for (const path of paths) if (path.length > 1) plotter.line(path, SEAT_COLOURS[seat], "solid");
      for (const kill of kills) plotter.symbol(kill, "kill", PALETTE.reward);
      for (const [seat, { paths }] of pilots.entries()) {
        const end = paths.flat().at(-1);
        if (end) plotter.symbol(end, "end", SEAT_COLOURS[seat]);
      }
    },
  };
}
