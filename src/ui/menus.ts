/** A stack of pages, of which the top one is shown. Moves work it, and so does a pointer; with no page, the player flies. */
import type { Move } from "../input/moves.ts";
import { announce, CONTROLS, isOperable, operate } from "./controls.ts";
import type { Page } from "./page.ts";

const FOCUS_STEPS: Readonly<Partial<Record<Move, number>>> = { up: -1, left: -1, down: 1, right: 1 };

export class Menus {
  private stack: { readonly page: Page; focused: HTMLElement | null }[] = [];

  /** `onChange` hears when another page has come to the top, and should refresh it. */
  constructor(
    private readonly holder: HTMLElement,
    private readonly onChange: () => void,
  ) {
    holder.addEventListener("focusin", ({ target }) => {
      this.stack[this.stack.length - 1].focused = target as HTMLElement;
    });
    holder.addEventListener("pointermove", (event) => {
      if (event.movementX || event.movementY) controlAt(event)?.focus({ preventScroll: true });
    });
    // A click beside the controls would leave nothing focused.
    holder.addEventListener("mousedown", (event) => controlAt(event) || event.preventDefault());
  }

  get top(): Page | undefined {
    return this.stack.at(-1)?.page;
  }

  /** The page that the others were opened from. */
  get bottom(): Page | undefined {
    return this.stack[0]?.page;
  }

  /** Throws the stack away for these pages, the last on top. */
  open(...pages: Page[]): void {
    for (const { page } of this.stack) page.leave?.();
    this.stack = pages.map((page) => ({ page, focused: null }));
    this.show();
  }

  push(page: Page): void {
    this.stack.push({ page, focused: null });
    this.show();
  }

  /** The bottom page stays. */
  pop(): void {
    if (this.stack.length > 1) this.stack.pop()?.page.leave?.();
    this.show();
  }

  /** A move goes to the focused control, then to the page; what neither wants moves the focus, or goes back. */
  move(move: Move): void {
    const entry = this.stack.at(-1);
    if (!entry || (entry.focused && operate(entry.focused, move))) return;
    const { page, focused } = entry;
    const own = page.moves?.[move];
    const step = FOCUS_STEPS[move];
    if (move === "back" || move === "confirm") announce(move);
    else if (!own) announce("move");
    if (own) {
      own();
    } else if (step) {
      const controls = [...page.root.querySelectorAll<HTMLElement>(CONTROLS)].filter(isOperable);
      controls.at(((focused ? controls.indexOf(focused) : 0) + step) % controls.length)?.focus();
    } else if (move === "back") {
      this.pop();
    }
  }

  private show(): void {
    const entry = this.stack.at(-1);
    this.holder.replaceChildren(...(entry ? [entry.page.root] : []));
    entry?.page.enter?.();
    this.onChange();
    (entry?.focused ?? entry?.page.first ?? this.holder.querySelector("button"))?.focus();
  }
}

function controlAt({ target }: Event): HTMLElement | null {
  return (target as Element).closest(CONTROLS);
}
