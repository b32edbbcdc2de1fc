/** Where the touch buttons lie over the picture, so that the HUD can keep clear of them. */
import type { Box } from "../../hud/drawing/layout.ts";

const BUTTONS = ".touch [role=button], .touch .gate";
/** They move only with the window or a tap, so they are measured once in this many frames. */
const FRAMES_APART = 15;

export class TouchBoxes {
  private boxes: Box[] = [];
  private frames = 0;

  constructor(private readonly picture: HTMLElement) {}

  /** On a grid `columns` wide. Call it for each frame. */
  measure(columns: number): readonly Box[] {
    if (this.frames++ % FRAMES_APART !== 0) return this.boxes;
    this.boxes = [];
    if (document.body.dataset.device !== "touch") return this.boxes;
    const picture = this.picture.getBoundingClientRect();
    const scale = columns / picture.width;
    for (const button of document.querySelectorAll(BUTTONS)) {
      const { x, y, width, height } = button.getBoundingClientRect();
      if (width === 0 || y >= picture.bottom || getComputedStyle(button).visibility === "hidden") continue;
      this.boxes.push({
        x: (x - picture.x) * scale,
        y: (y - picture.y) * scale,
        width: width * scale,
        height: height * scale,
      });
    }
    return this.boxes;
  }
}
