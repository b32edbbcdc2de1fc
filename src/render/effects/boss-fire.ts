/** The smoke and fire of a boss: from each part that it has lost, all over it as a stage falls, and in its throes. */
import { type Boss, pointOn } from "../../game/state/boss.ts";
import { groundSpeed } from "../../game/state/unit.ts";
import { livingUnit, secondsSince, type World } from "../../game/state/world.ts";
import { hash } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { boxAround, brushesOf, middleOf } from "../../models/bounds.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Particles } from "../particles/particles.ts";

const WOUND = { everyTicks: 12, sizeMetres: 3.6 } as const;
const STAGE_BLASTS = { everyTicks: 16, sizeMetres: 9 } as const;
/** The blasts stop just before the last explosion, for the contrast. */
const THROES = { everyTicks: 11, hushTicks: 24, firstMetres: 8, lastMetres: 15 } as const;
/** Fire spreads over it through the last stage, and dies down after the last explosion. */
const BLAZE = {
  everyTicks: 2,
  smokeEveryTicks: 8,
  sizeMetres: 15,
  smokeMetres: 12,
  afterSeconds: 20,
  ruinShare: 0.6,
} as const;
/** The last explosion is one in the middle, and lesser ones along the hull. */
const END = { sizeMetres: 34, lesser: 4, lesserMetres: 15 } as const;
const TRACKS = { everyTicks: 9, sizeMetres: 4, place: [20, 0, 42], fromMetresPerSecond: 2 } as const;

const at: Vec3 = [0, 0, 0];

export function burnBoss(particles: Particles, world: World, boss: Boss): void {
  const { tick } = world;
  const { wreck, spec } = boss;
  const { velocity } = boss.body;
  if (!wreck) {
    for (const [index, { place, armouredFrom }] of spec.boss.parts.entries()) {
      const isLost = armouredFrom === undefined && !livingUnit(world, boss.boss.partIds[index]);
      if (isLost && (tick + index) % WOUND.everyTicks === 0)
        particles.play("wound", WOUND.sizeMetres, pointOn(at, boss, place), velocity);
    }
    if (tick < boss.boss.stageTick && tick % STAGE_BLASTS.everyTicks === 0)
      particles.play("secondary", STAGE_BLASTS.sizeMetres, onHull(world, boss, tick), velocity);
    if (spec.role === "vehicle") raiseDust(particles, world, boss);
    return;
  }

  const leftTicks = wreck.blastTick - tick;
  const share = Math.min(1, secondsSince(world, wreck.sinceTick) / spec.boss.throesSeconds);
  const isBurning = secondsSince(world, wreck.blastTick) < BLAZE.afterSeconds;
  if (isBurning && tick % BLAZE.everyTicks === 0)
    particles.play("flames", BLAZE.sizeMetres * lerp(0.5, 1, share), onHull(world, boss, tick), velocity);
  if (isBurning && tick % BLAZE.smokeEveryTicks === 0)
    particles.play("column", BLAZE.smokeMetres, onHull(world, boss, tick));
  if (leftTicks > THROES.hushTicks && tick % THROES.everyTicks === 0)
    particles.play(
      "secondary",
      lerp(THROES.firstMetres, THROES.lastMetres, share),
      onHull(world, boss, -tick),
      velocity,
    );
  // The world's tick has already moved on from the one in which it went up.
  if (leftTicks !== -1) return;
  const [x, , z] = boss.body.position;
  particles.play("cataclysm", END.sizeMetres, boss.body.position);
  particles.playDust("groundShock", END.sizeMetres, [x, surfaceHeight(world.relief, x, z), z]);
  for (let count = 0; count < END.lesser; count++)
    particles.play("inferno", END.lesserMetres, onHull(world, boss, count));
}

/** A corner of one of its brushes, picked by `seed`. Once it has gone up, only what is near the ground is left. */
function onHull(world: World, boss: Boss, seed: number): Vec3 {
  const brushes = brushesOf(world.assets.models[boss.model]);
  const pick = <Item>(items: readonly Item[], salt: number): Item =>
    items[Math.floor(hash(3 * seed + salt) * items.length)];
  const brush = pick(brushes, 0);
  const corner = pick(pick(brush.faces, 1).vertices, 2);
  const isDown = boss.wreck !== null && world.tick > boss.wreck.blastTick + 1;
  pointOn(
    at,
    boss,
    isDown ? (vec3.lerp(at, [0, 0, 0], middleOf(boxAround([brush])), BLAZE.ruinShare) as Vec3) : corner,
  );
  const ground = surfaceHeight(world.relief, at[0], at[2]);
  at[1] = isDown ? ground + BLAZE.sizeMetres / 2 : Math.max(at[1], ground);
  return at;
}

function raiseDust(particles: Particles, world: World, boss: Boss): void {
  if (world.tick % TRACKS.everyTicks !== 0 || groundSpeed(boss) < TRACKS.fromMetresPerSecond) return;
  const [right, up, astern] = TRACKS.place;
  pointOn(at, boss, [world.tick % 2 === 0 ? right : -right, up + TRACKS.sizeMetres / 2, astern]);
  particles.playDust("dustTrail", TRACKS.sizeMetres, at, boss.body.velocity);
}
