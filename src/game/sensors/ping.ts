/** Pointing something out to the other seats: the pilot's target or, with none, the ground under the sight. */
import { DEGREE, direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Ping, Seat } from "../state/seat.ts";
import { seatOf } from "../state/seats.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, secondsSince, type World } from "../state/world.ts";

const SECONDS = { target: 20, place: 12 } as const;
/** With no mouse to aim it, the line dips a little from the nose. If it meets no ground, it is cut short. */
const LINE = { pitch: -2 * DEGREE, metres: 700 } as const;

export function ping(world: World, unit: Unit): void {
  const seat = seatOf(world, unit.id);
  if (!seat || world.seats.length < 2) return;
  const target = livingUnit(world, unit.sensor.targetId);
  seat.ping = {
    targetId: target?.id ?? null,
    position: target ? [...target.body.position] : groundAhead(world, unit),
    tick: world.tick,
  };
  world.events.push({ type: "pinged", unitId: unit.id });
}

/** Null once it has run out, or its target is destroyed. */
export function pingOf(world: World, { ping }: Seat): Ping | null {
  if (!ping) return null;
  const seconds =
    ping.targetId === null ? SECONDS.place : livingUnit(world, ping.targetId) ? SECONDS.target : 0;
  return secondsSince(world, ping.tick) < seconds ? ping : null;
}

function groundAhead({ relief }: World, { body, attitude, command }: Unit): Vec3 {
  const { aimHeading, aimPitch } = command;
  const line = direction(
    [0, 0, 0],
    attitude.heading + (aimHeading ?? 0),
    aimHeading === null ? LINE.pitch : aimPitch,
  );
  vec3.scale(line, line, LINE.metres);
  const share = Math.min(1, surfaceHit(relief, body.position, line));
  const [x, , z] = vec3.scaleAndAdd(line, body.position, line, share);
  return [x, surfaceHeight(relief, x, z), z];
}
