/** The HUD's colours. Everything draws with `PALETTE`, which `selectPalette` fills from one of `PALETTES`. */
import { hex } from "../../math/colour.ts";
import type { Settings } from "../../storage/settings.ts";

const GREEN = {
  instrument: hex(0xb4ffb0),
  faint: hex(0x78e884),
  bright: hex(0xffffff),
  air: hex(0xff4a3a),
  ground: hex(0xffb428),
  friend: hex(0x70e0ff),
  objective: hex(0xf0a8ff),
  missile: hex(0xffffff),
  dim: hex(0x4c9058),
  reward: hex(0xffe860),
  danger: hex(0xff4a3a),
  outline: hex(0x140808),
};
const WHITE = { ...GREEN, instrument: hex(0xe8f0f8), faint: hex(0xb8c4d0), dim: hex(0x78848c) };

export const PALETTES: Readonly<Record<Settings["hudColours"], Readonly<typeof GREEN>>> = {
  green: GREEN,
  amber: { ...GREEN, instrument: hex(0xffdca0), faint: hex(0xe0b070), dim: hex(0x98743c) },
  white: WHITE,
  // These differ in lightness or along the blue-yellow axis, which red-green colour blindness leaves intact.
  colourBlind: {
    ...WHITE,
    air: hex(0xf05000),
    danger: hex(0xf05000),
    ground: hex(0xfff020),
    friend: hex(0x3878ff),
    objective: hex(0xffb4e0),
  },
};

export const PALETTE = { ...GREEN };

export function selectPalette(name: Settings["hudColours"]): void {
  Object.assign(PALETTE, PALETTES[name]);
}
