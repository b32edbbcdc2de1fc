/** Makes a unit from its row of the table, and puts it in the world. */

import type { ReadonlyVec3 } from "../../math/vector.ts";
import { createBody } from "../../physics/body.ts";
import { createSolid, pointOf } from "../../physics/solid.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { UNITS, type UnitKind } from "../tables/unit-table.ts";
import { createAircraft } from "./aircraft.ts";
import { createArms, type Rounds } from "./arms.ts";
import { type Boss, carry, hasStages } from "./boss.ts";
import { createBossState } from "./boss-state.ts";
import type { Build } from "./build.ts";
import { idleCommand } from "./command.ts";
import { type Shape, shapeOf } from "./custom-building.ts";
import { createPlan } from "./plan.ts";
import { createSensor } from "./sensor.ts";
import type { Site } from "./site.ts";
import { isFixed, siteOf, specOf, type Team, type Unit } from "./unit.ts";
import { addUnit, type World } from "./world.ts";

export interface Placement extends Site {
  readonly kind: UnitKind;
  readonly team: Team;
  readonly heading?: number;
  readonly skill?: number;
  /** Above the surface. Left out, an aircraft is at its cruising height and anything else stands on it. */
  readonly heightMetres?: number;
  readonly rounds?: Rounds;
  readonly build?: Build | null;
  /** For a building, in place of its kind's. */
  readonly model?: string;
  readonly label?: string;
  readonly health?: number;
}

export function spawn(world: World, placement: Placement): Unit {
  const { kind, team, x, z, heading = 0, skill = 1, heightMetres, rounds, build = null } = placement;
  const model = placement.model ?? build?.helicopter ?? kind;
  const shape = placement.model === undefined ? null : shapeOf(world.assets.models[model]);
  const overrides = overridesOf(placement, shape);
  const spec = specOf({ kind, overrides, build });
  const id = ++world.lastId;
  const surface = surfaceHeight(world.relief, x, z);
  const height =
    heightMetres ??
    spec.airframe?.cruiseHeightMetres ??
    spec.boss?.stages[0].flight?.heightMetres ??
    spec.halfHeightMetres;
  const foundation: ReadonlyVec3 | null = spec.role === "building" ? [x, surface, z] : null;
  const solid = foundation && shape && createSolid(world.assets.models[model], foundation, heading, id);
  const unit: Unit = {
    id,
    kind,
    spec,
    model,
    overrides,
    build,
    team,
    body: createBody(spec, solid && shape ? pointOf(solid, shape.aimPoint) : [x, surface + height, z]),
    attitude: { heading, pitch: 0, bank: 0 },
    previousAttitude: { heading, pitch: 0, bank: 0 },
    command: idleCommand(),
    plan: createPlan({ x, z }),
    sensor: createSensor(),
    aircraft: spec.airframe ? createAircraft(spec.airframe) : null,
    arms: createArms(spec, heading, rounds),
    boss: spec.boss ? createBossState(heading) : null,
    carrierId: null,
    foundation,
    skill,
    health: spec.health,
    crippled: { tail: false, engine: false, gun: false, targeting: false },
    lastHitTick: -Infinity,
    isAsleep: isFixed({ spec }),
    isIdle: false,
    isConcealed: false,
    isShielded: Boolean(spec.boss || spec.isPart),
    isDormant: false,
    isSpared: false,
    wreck: null,
    isGone: false,
  };
  addUnit(world, unit);
  if (hasStages(unit)) spawnParts(world, unit);
  return unit;
}

function spawnParts(world: World, boss: Boss): void {
  const { team, skill, attitude } = boss;
  for (const spec of boss.spec.boss.parts) {
    const { kind, weapon } = spec;
    const others = UNITS[kind].loadout?.filter(([each]) => each !== weapon) ?? [];
    const rounds = Object.fromEntries(others.map(([each]) => [each, 0]));
    const part = spawn(world, { kind, team, skill, rounds, heading: attitude.heading, ...siteOf(boss) });
    part.carrierId = boss.id;
    boss.boss.partIds.push(part.id);
    // The second time leaves it at rest.
    carry(world, boss, part, spec);
    carry(world, boss, part, spec);
  }
}

function overridesOf({ kind, label, health }: Placement, shape: Shape | null): Unit["overrides"] {
  if (!shape && label === undefined && health === undefined) return null;
  const row = UNITS[kind];
  const { radiusMetres, halfHeightMetres } = shape ?? row;
  return { radiusMetres, halfHeightMetres, label: label ?? row.label, health: health ?? row.health };
}
