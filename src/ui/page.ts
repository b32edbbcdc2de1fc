/** What a page of the menus is. Each file in pages/ builds one. */
import type { Action } from "../input/bindings.ts";
import type { Move } from "../input/moves.ts";

const SCENERY = [
  "loading",
  "title",
  "campaign",
  "briefing",
  "free-flight",
  "progress",
  "settings",
  "controls",
  "imports",
] as const;

export type Screen = (typeof SCENERY)[number] | "flight" | "paused" | "debrief" | "replay";

/** The flight behind these screens is nobody's game. */
export function isScenery(screen: Screen): boolean {
  return SCENERY.some((scenery) => scenery === screen);
}

export interface Page {
  readonly screen: Screen;
  readonly root: HTMLElement;
  /** Where the focus starts. Left out, it is the first button. */
  readonly first?: HTMLElement;
  /** What a move does when the focused control has no use for it. */
  readonly moves?: Readonly<Partial<Record<Move, () => void>>>;
  /** Keys with a meaning of their own here. Each only repeats a control, so that other devices lack nothing. */
  readonly shortcuts?: Readonly<Partial<Record<Action, () => void>>>;
  /** It has come to the top of the stack. */
  enter?(): void;
  /** Files have been dropped on it. Returns whether it had a use for them. */
  take?(files: readonly File[]): boolean;
  /** It has left the stack. */
  leave?(): void;
  /** Something that it shows may have changed. It is called after `enter` too. */
  refresh?(): void;
}
