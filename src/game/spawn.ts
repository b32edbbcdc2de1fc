/** Makes a unit from its row of the table, and puts it in the world. */
import { createBody } from "../physics/body.ts";
import { createSolid, pointOf } from "../physics/solid.ts";
import { surfaceHeight } from "../terrain/terrain.ts";
import { createPlan } from "./ai/plan.ts";
import { idleCommand } from "./command.ts";
import { type Shape, shapeOf } from "./custom-building.ts";
import { createFlight } from "./flight/airframe.ts";
import { createSensor } from "./sensors/awareness.ts";
import { isFixed, type Team, type Unit } from "./unit.ts";
import type { UnitSpec } from "./unit-spec.ts";
import { UNITS, type UnitKind } from "./unit-table.ts";
import { createArms } from "./weapons/arms.ts";
import type { WeaponKind } from "./weapons/weapon-table.ts";
import type { Site, World } from "./world.ts";

export interface Placement extends Site {
  readonly kind: UnitKind;
  readonly team: Team;
  readonly heading?: number;
  readonly skill?: number;
  /** Above the surface. Left out, an aircraft is at its cruising height and anything else stands on it. */
  readonly heightMetres?: number;
  /** What it carries of each of its weapons, in place of the full load. */
  readonly rounds?: Readonly<Partial<Record<WeaponKind, number>>>;
  /** For a building, in place of its kind's. */
  readonly model?: string;
  readonly label?: string;
  readonly health?: number;
}

export function spawn(world: World, placement: Placement): Unit {
  const { kind, team, x, z, heading = 0, skill = 1, heightMetres, rounds, model = kind } = placement;
  const shape = placement.model === undefined ? null : shapeOf(world.models[model]);
  const spec = specOf(placement, shape);
  const id = ++world.lastId;
  const surface = surfaceHeight(world.relief, x, z);
  const height = heightMetres ?? spec.airframe?.cruiseHeightMetres ?? spec.halfHeightMetres;
  const solid =
    spec.role === "building" ? createSolid(world.models[model], [x, surface, z], heading, id) : null;
  const unit: Unit = {
    id,
    kind,
    spec,
    model,
    team,
    body: createBody(spec, solid && shape ? pointOf(solid, shape.aimPoint) : [x, surface + height, z]),
    attitude: { heading, pitch: 0, bank: 0 },
    previousAttitude: { heading, pitch: 0, bank: 0 },
    command: idleCommand(),
    plan: createPlan({ x, z }),
    sensor: createSensor(),
    flight: spec.airframe ? createFlight(spec.airframe) : null,
    arms: createArms(spec, heading, rounds),
    solid,
    skill,
    health: spec.health,
    crippled: { tail: false, engine: false, gun: false, targeting: false },
    lastHitTick: -Infinity,
    isAsleep: isFixed({ spec }),
    isIdle: false,
    isConcealed: false,
    isSpared: false,
    wreck: null,
    isGone: false,
  };
  world.units.push(unit);
  world.unitsById.set(id, unit);
  world.teams[team].push(unit);
  if (unit.solid) world.solids.add(unit.solid);
  return unit;
}

function specOf({ kind, label, health }: Placement, shape: Shape | null): UnitSpec {
  const spec = UNITS[kind];
  if (!shape && label === undefined && health === undefined) return spec;
  const { radiusMetres, halfHeightMetres } = shape ?? spec;
  return {
    ...spec,
    radiusMetres,
    halfHeightMetres,
    label: label ?? spec.label,
    health: health ?? spec.health,
  };
}
