import { hex } from "../math/colour.ts";

export const INK = {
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
} as const;
