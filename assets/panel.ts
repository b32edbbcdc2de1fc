/** The cockpit panel's pixel art: its paints, and the small fittings that are stamped on it. */

export const PAINTS: Readonly<Record<string, number>> = {
  k: 0x06080a,
  d: 0x14181c,
  m: 0x22282e,
  l: 0x343c44,
  h: 0x58626c,
  w: 0x98a2a8,
  r: 0xb03020,
  y: 0xc8a028,
};

// biome-ignore format: pictures
export const FITTINGS = {
  screw: [".h.", "hkl", ".d."],
  button: ["hwwh", "hhhl", "kkkk"],
  knob: [".hhl.", "hlwld", "hlmld", "lmmmd", ".ddk."],
  toggle: [".w.", ".h.", "lhl", "dkd"],
  guard: ["rrrr", "rkkr", "rwwr", "rrrr", "kkkk"],
  vent: ["kkkkkkkkkkkk", "llllllllllll", "............", "kkkkkkkkkkkk", "llllllllllll", "............", "kkkkkkkkkkkk", "llllllllllll"],
  hazard: ["yykkyykkyykkyy", "ykkyykkyykkyyk", "kkyykkyykkyykk"],
  dial: [
    "....ddddd....",
    "..ddkkwkkdd..",
    ".dkkkkkkkkkl.",
    ".dkkkkkkkkkl.",
    "dkkkkkkkkkkkl",
    "dkkkkkkkkkkkl",
    "dhkkkkkkkkkhl",
    "dkkkkkkkkkkkl",
    "dkkkkkkkkkkkl",
    ".dkkkkkkkkkh.",
    ".dkkkkkkkkkh.",
    "..llkkhkkhh..",
    "....hhhhh....",
  ],
} as const;
