/** How each weapon's rounds look. It follows from the weapon's row, so a new one needs nothing here. */
import { PLAYER_WEAPONS } from "../../game/tables/unit-table.ts";
import { FITTED_WEAPONS, WEAPONS, type WeaponKind } from "../../game/tables/weapon-table.ts";
import { hex } from "../../math/colour.ts";

interface Look {
  readonly colour: number;
  readonly glow: number;
  readonly glowMetres: number;
  readonly widthMetres: number;
  readonly tailSeconds: number;
  /** Unless this is 0, it is a missile's model at this scale, and leaves a trail of smoke. */
  readonly bodyScale: number;
}

const INKS = {
  own: { colour: hex(0xfff6b0, 0), glow: hex(0xffc040, 0) },
  hostile: { colour: hex(0xff6048, 0), glow: hex(0xff2810, 0) },
  motor: { colour: hex(0xffffff, 0), glow: hex(0xff9020, 0) },
} as const;
/** For a tracer of one kilogram. Each grows as the fourth root of the mass. */
const TRACER = { glowMetres: 1.55, widthMetres: 0.32, tailSeconds: 0.07 } as const;
const FLAME = { widthMetres: 0.7, tailSeconds: 0.05 } as const;
/** What comes at the player is drawn larger, to be seen in time. */
const HOSTILE_GAIN = 1.75;
/** The missile's model weighs this much at its own size. */
const MODEL_KG = 80;

function lookOf(kind: WeaponKind): Look {
  const { firedFrom, projectile } = WEAPONS[kind];
  const isOwn = [...PLAYER_WEAPONS, ...FITTED_WEAPONS].some((own) => own === kind);
  const heft = projectile.massKg ** 0.25;
  const size = heft * (isOwn ? 1 : HOSTILE_GAIN);
  const glowMetres = TRACER.glowMetres * size;
  if (firedFrom === "pod" || firedFrom === "rail")
    return { ...INKS.motor, glowMetres, ...FLAME, bodyScale: Math.cbrt(projectile.massKg / MODEL_KG) };
  const streak = { widthMetres: TRACER.widthMetres * size, tailSeconds: TRACER.tailSeconds * heft };
  return { ...INKS[isOwn ? "own" : "hostile"], glowMetres, ...streak, bodyScale: 0 };
}

export const LOOKS = Object.fromEntries(
  Object.keys(WEAPONS).map((kind) => [kind, lookOf(kind as WeaponKind)]),
) as Readonly<Record<WeaponKind, Look>>;
