/** The medals as pixel art. Each has a shape of its own: a disc, a diamond and a star. */

import type { Medal } from "../game/missions/scripted/medals.ts";
import { hex } from "../math/colour.ts";
import { picture } from "./dom.ts";

/** "o" is lit, "#" plain and "x" shaded. */
const SHADES = "o#x";

// biome-ignore format: pictures
const ART: Readonly<Record<Medal | "no", { colours: readonly number[]; rows: readonly string[] }>> = {
  no: { colours: [0x4c6458], rows: [
    ".........",
    ".........",
    "...o.o...",
    "..o...o..",
    ".........",
    "..o...o..",
    "...o.o...",
    ".........",
    ".........",
  ] },
  bronze: { colours: [0xffc088, 0xd07c3c, 0x86421c], rows: [
    ".........",
    "...ooo...",
    "..o####..",
    ".o##x##x.",
    ".o#x#o#x.",
    ".o##o##x.",
    "..####x..",
    "...xxx...",
    ".........",
  ] },
  silver: { colours: [0xffffff, 0xc0ccdc, 0x74849c], rows: [
    "....o....",
    "...oo#...",
    "..ooo##..",
    ".oooo###.",
    "oooo####x",
    ".####xxx.",
    "..###xx..",
    "...##x...",
    "....x....",
  ] },
  gold: { colours: [0xfffac0, 0xffd030, 0xc07c10], rows: [
    "....o....",
    "....o....",
    "...oo#...",
    "ooooo####",
    ".##oo##x.",
    "..#o##x..",
    "..o#x##..",
    ".o#x.x##.",
    ".#x...xx.",
  ] },
};

export function medalPixels(medal: Medal | undefined): Uint32Array {
  const { colours, rows } = ART[medal ?? "no"];
  return Uint32Array.from(rows.join(""), (dot) => (dot === "." ? 0 : hex(colours[SHADES.indexOf(dot)])));
}

export function medalPicture(medal: Medal | undefined): HTMLElement {
  const canvas = picture(medalPixels(medal), ART.no.rows[0].length, `${medal ?? "no"} medal`);
  canvas.className = "medal";
  return canvas;
}
