/** Pieces that a blast throws. They bounce and slide by the shared physics, and hurt nothing. */
import { between } from "../../math/random.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { type BodySpec, createBody, integrate } from "../../physics/body.ts";
import { repulsion } from "../../physics/forces.ts";
import { type ContactMaterial, collideWithGround } from "../../physics/ground.ts";
import { STEP_SECONDS, tickAfter, type World } from "../state/world.ts";

const SHARD: BodySpec = { massKg: 30, dragKgPerSecond: 8, radiusMetres: 1, halfHeightMetres: 0.4 };
const SHARDS = { most: 80, seconds: 5, metresPerSecond: 20 } as const;
const SHARD_FOOTING: ContactMaterial = { restitution: 0.45, friction: 0.6 };
/** Pieces start within a box of this size about the blast, and are pushed as from this far, by up to `most` times. */
const THROW = { asideMetres: 2, lowMetres: 0.5, highMetres: 3, fromMetres: 3, most: 1.6 } as const;

/** Scatters pieces close around `centre`, and the repulsion from there sends them flying. */
export function throwDebris(world: World, centre: ReadonlyVec3, velocity: ReadonlyVec3, count: number): void {
  const { random } = world;
  for (let piece = 0; piece < count; piece++) {
    const place: Vec3 = [
      centre[0] + between(random, -THROW.asideMetres, THROW.asideMetres),
      centre[1] + between(random, THROW.lowMetres, THROW.highMetres),
      centre[2] + between(random, -THROW.asideMetres, THROW.asideMetres),
    ];
    const body = createBody(SHARD, place, velocity);
    vec3.scaleAndAdd(
      body.velocity,
      body.velocity,
      repulsion([0, 0, 0], centre, place, THROW.fromMetres, THROW.most),
      SHARDS.metresPerSecond,
    );
    world.debris.push({ body, lastTick: tickAfter(world, SHARDS.seconds) });
  }
  world.debris = world.debris.slice(-SHARDS.most);
}

export function moveDebris(world: World): void {
  while (world.debris.length > 0 && world.debris[0].lastTick <= world.tick) world.debris.shift();
  for (const { body } of world.debris) {
    integrate(body, world.wind, STEP_SECONDS);
    collideWithGround(body, world.relief, SHARD_FOOTING);
  }
}
