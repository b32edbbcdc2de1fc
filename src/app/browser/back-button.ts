/**
 * Lets the browser's Back go up a page. The history holds an entry for each press that the game has a use for,
 * and none on the title, where Back leaves the site. They are added ahead of need, because Chrome skips
 * entries that are added after a Back until the page is next touched.
 */
export class BackButton {
  /** The game's entries up to the current one, which holds this number as its state. A reload keeps them. */
  private entries = Number(history.state);
  private wanted = 0;
  private isRewinding = false;

  constructor(onBack: () => void) {
    window.addEventListener("popstate", ({ state }) => {
      const isBack = !this.isRewinding && Number(state) < this.entries;
      this.entries = Number(state);
      this.isRewinding = false;
      if (isBack) onBack();
      this.expect(this.wanted);
    });
  }

  /** Makes room for this many presses. */
  expect(presses: number): void {
    this.wanted = presses;
    // A frame shares its history with the page around it, and Back belongs to that page.
    if (this.isRewinding || window.parent !== window) return;
    while (this.entries < presses) history.pushState(++this.entries, "");
    this.isRewinding = presses === 0 && this.entries > 0;
    if (this.isRewinding) history.go(-this.entries);
  }
}
