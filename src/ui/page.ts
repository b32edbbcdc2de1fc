/** The DOM of one screen of the menus. Each file in pages/ builds one. */

import type { Action } from "../input/bindings.ts";
import type { Move } from "../input/moves.ts";
import type { Child } from "./dom.ts";
import type { Drawing } from "./maps/map-view.ts";

/** What a race, a link, an operation or a crew adds to a briefing or a debrief. */
export interface Extras {
  readonly notes: readonly Child[];
  readonly controls: readonly Child[];
  /** In place of the debrief's own map. */
  readonly drawing?: Drawing;
}

export const NO_EXTRAS: Extras = { notes: [], controls: [] };

export interface Page {
  readonly root: HTMLElement;
  /** Where the focus starts. The default is the first button. */
  readonly first?: HTMLElement;
  /** What a move does when the focused control does not handle it. */
  readonly moves?: Readonly<Partial<Record<Move, () => void>>>;
  /** Keyboard shortcuts. Each must also have a control on the page, for the gamepad and for touch. */
  readonly shortcuts?: Readonly<Partial<Record<Action, () => void>>>;
  /** Called each time it comes to the top of the stack. */
  enter?(): void;
  /** Called when it leaves the stack. */
  leave?(): void;
  /** Called after `enter`, and whenever something that it shows may have changed. */
  refresh?(): void;
}
