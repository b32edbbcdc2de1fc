import type { Track } from "../../game/flight-report.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import type { Drawing } from "./map-view.ts";

export function trackDrawing({ path, kills }: Track): Drawing {
  return {
    label: "Map of the path flown",
    sites: [...path, ...kills],
    legend: { Hidden: PALETTE.instrument, Seen: PALETTE.danger, Kills: kills.length > 0 && PALETTE.reward },
    draw(plotter) {
      for (let leg = 1; leg < path.length; leg++)
        plotter.line(
          [path[leg - 1], path[leg]],
          path[leg].isSeen ? PALETTE.danger : PALETTE.instrument,
          "solid",
        );
      for (const kill of kills) plotter.symbol(kill, "kill", PALETTE.reward);
      plotter.symbol(path[0], "start", PALETTE.bright);
      plotter.symbol(path[path.length - 1], "end", PALETTE.bright);
    },
  };
}
