/** A mission before it is flown: its story and objectives beside the map, with its own ground and sky behind. */

import type { MissionFile } from "../../game/spec/mission-format.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { WEAPONS, type WeaponKind } from "../../game/tables/weapon-table.ts";
import { COMPASS_POINTS, compassAngle, DEGREE, TAU } from "../../math/angle.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { button, scroller } from "../controls.ts";
import { h } from "../dom.ts";
import { MapView } from "../maps/map-view.ts";
import { planDrawing } from "../maps/plan-drawing.ts";
import { type Extras, NO_EXTRAS, type Page } from "../page.ts";
import { clockTime, figures, objectiveList, prose, sheet, shortcut } from "../parts.ts";
import { openingFaces } from "../portrait.ts";
import { describeScenario, difficultyChooser, type TerrainNames } from "../scenario-controls.ts";

function describeLoadout({ loadout }: MissionFile): string {
  const rounds = loadout ? (Object.entries(loadout) as [WeaponKind, number][]) : (UNITS.player.loadout ?? []);
  const carried = rounds.filter(([, count]) => count > 0);
  return carried.map(([weapon, count]) => `${count}\u00a0${WEAPONS[weapon].label}`).join(", ") || "Unarmed";
}

function describeWind({ wind: { fromDegrees, metresPerSecond, gusts } }: MissionFile): string {
  if (metresPerSecond === 0) return "Calm";
  const point = Math.round((compassAngle(fromDegrees * DEGREE) / TAU) * COMPASS_POINTS.length);
  return `${metresPerSecond} m/s from ${COMPASS_POINTS[point % COMPASS_POINTS.length]}${gusts > 0 ? ", gusty" : ""}`;
}

export interface BriefingModel {
  readonly file: MissionFile;
  readonly settings: SettingsStore;
  readonly terrainNames: TerrainNames;
  /** Null until the mission's terrain has loaded. */
  terrain(): Terrain | null;
}

export interface BriefingActions {
  fly(): void;
  /** Null where flying together is switched off. */
  readonly invite: (() => void) | null;
  edit(): void;
  back(): void;
}

export function briefingPage(
  { file, settings, terrainNames, terrain }: BriefingModel,
  { fly, invite, edit, back }: BriefingActions,
  extras: Extras = NO_EXTRAS,
): Page {
  const map = new MapView(planDrawing(file));
  const story = file.briefing && h("div", openingFaces(file), prose("p.story", file.briefing));
  const orders = scroller("Orders", ...extras.notes, story, objectiveList(file));
  const facts = figures({
    Arms: file.units.length > 0 && describeLoadout(file),
    Wind: describeWind(file),
    Par: !file.medalSeconds && `${clockTime(file.par.seconds)}, ${file.par.damage} damage`,
  });
  return {
    root: sheet(
      file.title,
      describeScenario(file, terrainNames),
      [h("div.column", orders, h("div.facts.fine", facts, difficultyChooser(settings).root)), map.root],
      [
        button("Fly", fly, shortcut("confirm")),
        ...extras.controls,
        invite && button("Invite", invite),
        button("Edit a copy", edit),
        button("Back", back, shortcut("pause")),
      ],
    ),
    moves: { confirm: fly },
    refresh: () => map.show(terrain()),
  };
}
