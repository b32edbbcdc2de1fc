/** The briefing's map: the route, the numbered objectives, and who is known to be where. */
import { briefingOf } from "../../game/missions/scripted/briefing.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { along } from "./crop.ts";
import type { Drawing } from "./map-view.ts";

/** The legs are in view too, and not only their ends: a crop could otherwise take the other way round the world. */
const LEG_SAMPLE_METRES = 200;

export function planDrawing(file: MissionFile): Drawing {
  const { route, marks, threats, friends, lanes } = briefingOf(file);
  const emplaced = threats.filter(({ isAirborne, rangeMetres }) => !isAirborne && rangeMetres > 0);
  const legs = [route, ...lanes].flatMap((path) => [...along(path, LEG_SAMPLE_METRES)]);
  return {
    label: "Map of the route, the objectives and the known threats",
    sites: [...route, ...legs, ...marks, ...threats, ...friends],
    legend: {
      Route: PALETTE.bright,
      Enemy: threats.length > 0 && PALETTE.ground,
      Range: emplaced.length > 0 && PALETTE.instrument,
      Friend: friends.length > 0 && PALETTE.friend,
      Track: lanes.length > 0 && PALETTE.reward,
    },
    draw(plotter) {
      plotter.zone(emplaced, PALETTE.instrument);
      for (const lane of lanes) plotter.line(lane, PALETTE.reward, "dotted");
      plotter.line(route, PALETTE.bright, "dashed");
      for (const friend of friends) plotter.symbol(friend, "ground", PALETTE.friend);
      for (const threat of threats)
        plotter.symbol(threat, threat.isAirborne ? "air" : "ground", PALETTE.ground);
      plotter.symbol(route[0], "start", PALETTE.bright);
      plotter.badges(marks, PALETTE.objective);
    },
  };
}
