/** Every screen of the menus, as plain data. app/browser/pages.ts builds the page for each. */
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import type { FlightReport } from "../../game/flight-report.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Operation } from "../../operation/state/operation.ts";
import type { Import } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { SquareModel } from "../../ui/imports/square-page.ts";
import type { Page } from "../../ui/page.ts";
import type { Confirmation } from "../../ui/pages/confirm.ts";
import type { FlightHost } from "../flight/flight-host.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import type { Replay } from "../replay/replay.ts";

export type ImportScreen = { readonly name: "imports" } & (
  | { readonly step: "list" | "find" }
  | { readonly step: "square"; readonly model: SquareModel; readonly isForLink?: boolean }
  | { readonly step: "details" | "rename"; readonly entry: Import }
  | { readonly step: "draft"; readonly draft: TerrainDraft }
);

export type CampaignScreen = { readonly name: "campaign" | "races" | "ending" | "progress" };

/** The page of each is made by the code that opens it, which is fetched when first needed. */
type FetchedScreen = { readonly name: "controls" | "drafts" | "editor" | "crew"; build(): Page };

/** An operation's own screens: choosing one, waiting for the worker, and the three that show a war. */
export type OperationScreen = { readonly name: "operation" | "planning" } | WarScreen;

export interface WarScreen {
  readonly name: "war-map" | "upgrade" | "operation-end";
  readonly war: Operation;
  readonly terrain: Terrain;
  /** The player has yet to see the enemy's moves. */
  readonly hasNews: boolean;
}

export type Screen = (
  | { readonly name: "title" | "more" | "make" | "free-flight" | "settings" }
  | { readonly name: "briefing"; readonly file: MissionFile; readonly host?: FlightHost }
  | { readonly name: "paused"; readonly flight: PlayerFlight }
  | { readonly name: "debrief"; readonly flight: PlayerFlight; readonly report: FlightReport }
  | { readonly name: "replay"; readonly replay: Replay }
  | ({ readonly name: "confirm" } & Confirmation)
  | CampaignScreen
  | FetchedScreen
  | ImportScreen
  | OperationScreen
) & {
  /** Called when it leaves the stack, in whatever way. */
  onClose?(): void;
};

/** "flight" is when no menu is open, and "loading" is while assets load, whatever is open. A question goes by the name of the screen that asks it. */
export type ScreenName = Exclude<Screen["name"], "confirm"> | "flight" | "loading";

/** Whether the screen is about the player's own flight. Behind the others, the world is only a backdrop. */
export function showsPlayerFlight(name: ScreenName | Screen["name"]): boolean {
  return name === "flight" || name === "paused" || name === "debrief" || name === "replay";
}
