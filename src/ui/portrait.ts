/** The face of one of the radio's voices. Its frame has its size at once, so nothing moves when the art arrives. */
import { h, picture } from "./dom.ts";

export function portrait(voice: string): HTMLElement {
  const frame = h("span.portrait");
  import("./portrait-pixels.ts").then(({ portraitPixels, PORTRAIT_PIXELS }) =>
    frame.append(picture(portraitPixels(voice), PORTRAIT_PIXELS, voice)),
  );
  return frame;
}
