/** The helicopters that a player may fly. The kinds are stored in players' saves, so they are never renamed. */

export interface HelicopterSpec {
  readonly label: string;
  readonly about: string;
}

const TABLE = {
  player: { label: "Ridgeline", about: "A gun, a salvo of six, and no weakness." },
  kestrel: { label: "Kestrel", about: "Quick, quiet and fragile. It lives by the ambush." },
  badger: { label: "Badger", about: "Slow and tough, with a heavy gun and few missiles." },
} as const satisfies Record<string, HelicopterSpec>;

export type HelicopterKind = keyof typeof TABLE;
export const HELICOPTERS: Readonly<Record<HelicopterKind, HelicopterSpec>> = TABLE;
export const HELICOPTER_KINDS = Object.keys(TABLE) as readonly HelicopterKind[];
