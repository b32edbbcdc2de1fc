/** Rounds in flight, drawn as tracers: a glowing head and a fading tail. */
import type { WeaponKind } from "../game/weapons/weapon-table.ts";
import type { World } from "../game/world.ts";
import { hex } from "../math/colour.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Camera } from "./camera.ts";
import type { Kernel } from "./kernel.ts";

interface Tracer {
  readonly colour: number;
  readonly glow: number;
  readonly glowMetres: number;
  readonly widthMetres: number;
  readonly tailSeconds: number;
}

const TRACERS: Readonly<Record<WeaponKind, Tracer>> = {
  cannon: {
    colour: hex(0xfff6b0),
    glow: hex(0xffc040),
    glowMetres: 1.3,
    widthMetres: 0.4,
    tailSeconds: 0.06,
  },
  autocannon: {
    colour: hex(0xff6048),
    glow: hex(0xff2810),
    glowMetres: 2.2,
    widthMetres: 0.5,
    tailSeconds: 0.08,
  },
  shell: { colour: hex(0xffd890), glow: hex(0xff6010), glowMetres: 5, widthMetres: 1.2, tailSeconds: 0.14 },
};

/** A glow keeps a far round visible; close by it grows no wider than this angle. */
const WIDEST_GLOW = 0.016;

const head: Vec3 = [0, 0, 0];
const tail: Vec3 = [0, 0, 0];

export function drawShots(kernel: Kernel, world: World, camera: Camera, blend: number): void {
  for (const { weapon, body } of world.shots) {
    const { colour, glow, glowMetres, widthMetres, tailSeconds } = TRACERS[weapon];
    vec3.lerp(head, body.previous, body.position, blend);
    nearestCopy(head, camera.position, head);
    vec3.scaleAndAdd(tail, head, body.velocity, -tailSeconds);
    const radius = Math.min(glowMetres, WIDEST_GLOW * vec3.distance(head, camera.position));
    kernel.drawPuff(head[0], head[1], head[2], radius, colour, glow, 1, 0, true);
    kernel.drawStreak(head[0], head[1], head[2], tail[0], tail[1], tail[2], widthMetres, colour, 1);
  }
}
