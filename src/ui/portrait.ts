/** The face of one of the radio's voices. Its frame has its size at once, so nothing moves when the art arrives. */
import type { MissionFile } from "../game/spec/mission-format.ts";
import { h, picture } from "./dom.ts";

const MOST_FACES = 2;

export function portrait(voice: string): HTMLElement {
  const frame = h("span.portrait");
  import("./portrait-pixels.ts").then(({ portraitPixels, PORTRAIT_PIXELS }) =>
    frame.append(picture(portraitPixels(voice), PORTRAIT_PIXELS, voice)),
  );
  return frame;
}

/** For a briefing to flow round: whoever speaks first. Those who call later may be a surprise. */
export function openingFaces({ triggers }: MissionFile): HTMLElement {
  const opening = triggers.find(({ when, radio }) => when.type === "start" && radio.length > 0);
  const lines = opening?.radio ?? triggers.flatMap(({ radio }) => radio).slice(0, 1);
  const voices = [...new Set(lines.map(({ from }) => from))].slice(0, MOST_FACES);
  return h("div.voices", ...voices.map(portrait));
}
