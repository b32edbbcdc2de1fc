/** The open screens, of which the top one is shown. While the player flies it is empty. */
import type { Screen } from "./screen.ts";

export class MenuStack {
  /** Bottom first. */
  screens: readonly Screen[] = [];

  /** `onChange` is called after each change, once the screens that left have had their `onClose`. */
  constructor(private readonly onChange: () => void) {}

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  /** Replaces the whole stack. The last screen is the top. */
  set(...screens: Screen[]): void {
    const closed = this.screens.filter((screen) => !screens.includes(screen));
    this.screens = screens;
    for (const screen of closed) screen.onClose?.();
    this.onChange();
  }

  push(screen: Screen): void {
    this.set(...this.screens, screen);
  }

  /** Pushes a screen, and resolves when it closes. */
  pushAndWait(screen: Screen): Promise<void> {
    return new Promise((resolve) => {
      const onClose = (): void => {
        screen.onClose?.();
        resolve();
      };
      this.push({ ...screen, onClose });
    });
  }

  /** Resolves to whether the player agreed. */
  async ask(question: string, answer: string): Promise<boolean> {
    let agrees = false;
    await this.pushAndWait({ name: "confirm", question, answer, onYes: () => (agrees = true) });
    return agrees;
  }

  /** The bottom screen stays, but `onChange` is still called, so that Back cancels a flight that is loading. */
  readonly pop = (): void => {
    this.set(...this.screens.slice(0, Math.max(1, this.screens.length - 1)));
  };
}
