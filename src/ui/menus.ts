/** Shows the page of the top screen, and handles focus, menu moves and the pointer. It follows a stack that it does not own. */
import type { Move } from "../input/moves.ts";
import { CONTROLS, emitMenuEvent, handleMove, isFocusable } from "./controls.ts";
import type { Page } from "./page.ts";

const FOCUS_STEPS: Readonly<Partial<Record<Move, number>>> = { up: -1, left: -1, down: 1, right: 1 };

export interface MenuHooks<Screen> {
  buildPage(screen: Screen): Page;
  /** Called when another page has been shown, before it gets the focus. It should refresh the page. */
  onShow(): void;
  /** What Back does on a page that does not handle it. */
  back(): void;
}

interface OpenPage {
  readonly page: Page;
  focused: HTMLElement | null;
}

export class Menus<Screen> {
  /** A page is built when its screen first comes to the top, and is kept until that screen closes. */
  private readonly pages = new Map<Screen, OpenPage>();
  private shown: OpenPage | undefined;

  constructor(
    private readonly holder: HTMLElement,
    private readonly hooks: MenuHooks<Screen>,
  ) {
    holder.closest("main")?.addEventListener("focusin", ({ target }) => {
      if (this.shown) this.shown.focused = target as HTMLElement;
    });
    holder.addEventListener("pointermove", (event) => {
      if (event.movementX || event.movementY) controlAt(event)?.focus({ preventScroll: true });
    });
    holder.addEventListener("mousedown", (event) => {
      if (controlAt(event)) return;
      // A click beside the controls would leave nothing focused. In a frame, it must still take the keyboard.
      event.preventDefault();
      window.focus();
      this.shown?.focused?.focus({ preventScroll: true });
    });
  }

  get page(): Page | undefined {
    return this.shown?.page;
  }

  /** Brings the DOM into line with the open screens, given bottom first. */
  follow(screens: readonly Screen[]): void {
    for (const [screen, { page }] of this.pages) {
      if (screens.includes(screen)) continue;
      this.pages.delete(screen);
      page.leave?.();
    }
    const top = screens.at(-1);
    if (top && !this.pages.has(top)) this.pages.set(top, { page: this.hooks.buildPage(top), focused: null });
    const entry = top ? this.pages.get(top) : undefined;
    if (entry === this.shown) return;
    this.shown = entry;
    this.holder.replaceChildren(...(entry ? [entry.page.root] : []));
    entry?.page.enter?.();
    this.hooks.onShow();
    (entry?.focused ?? entry?.page.first ?? this.holder.querySelector("button"))?.focus();
  }

  /** A move goes to the focused control, then to the page. If neither handles it, it moves the focus or goes back. */
  move(move: Move): void {
    const entry = this.shown;
    if (!entry || (entry.focused && handleMove(entry.focused, move))) return;
    const { page, focused } = entry;
    const own = page.moves?.[move];
    const step = FOCUS_STEPS[move];
    if (move === "back" || move === "confirm") emitMenuEvent(move);
    else if (!own) emitMenuEvent("move");
    if (own) {
      own();
    } else if (step) {
      // The notices above the page may have a button too.
      const controls = [...document.querySelectorAll<HTMLElement>(`main :is(${CONTROLS})`)].filter(
        isFocusable,
      );
      controls.at(((focused ? controls.indexOf(focused) : 0) + step) % controls.length)?.focus();
    } else if (move === "back") {
      this.hooks.back();
    }
  }
}

function controlAt({ target }: Event): HTMLElement | null {
  return (target as Element).closest(CONTROLS);
}
