/** Colours in the face of a voice. With the art, it is left out of the first download. */
import { INKS, OWN_INKS, PORTRAITS, type Portrait, STRANGER } from "../../assets/portraits.ts";
import { hex, tintPixel } from "../math/colour.ts";
import { hash } from "../math/random.ts";

export const PORTRAIT_PIXELS = STRANGER.rows.length;
/** What white looks like in shade. */
const SHADE = hex(0xb8a8b8);

/** The same name always gets the same colours. */
function strangerCalled(voice: string): Portrait {
  const seed = [...voice].reduce((sum, letter, at) => sum + letter.charCodeAt(0) * (at + 1), 0);
  const { choices, rows } = STRANGER;
  const colours = choices.map((list, at) => list[Math.floor(hash(seed * choices.length + at) * list.length)]);
  return { colours, rows };
}

export function portraitPixels(voice: string): Uint32Array {
  const { colours, rows } = Object.hasOwn(PORTRAITS, voice) ? PORTRAITS[voice] : strangerCalled(voice);
  const inks: Record<string, number> = { ...INKS };
  for (const [at, colour] of colours.entries()) inks[OWN_INKS[at]] = colour;
  return Uint32Array.from(rows.join(""), (mark) =>
    mark in inks ? hex(inks[mark]) : tintPixel(hex(inks[mark.toLowerCase()]), SHADE),
  );
}
