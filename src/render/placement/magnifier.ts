/**
 * Distant units are drawn larger than life, so that they can be recognised on a picture of 200 rows.
 * The scale grows more slowly than the distance, so a unit still looks larger the nearer it is.
 */
import type { Seat } from "../../game/state/seat.ts";
import type { Unit } from "../../game/state/unit.ts";
import { heightAboveSurface, STEP_SECONDS, type World } from "../../game/state/world.ts";
import { clamp, ease } from "../../math/scalar.ts";
import type { ReadonlyVec3, Vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";

const GROWTH = { fromMetres: 55, power: 0.6 } as const;
export const MOST_SCALE = 2.5;
const FULLY_GROWN = MOST_SCALE ** (1 / GROWTH.power);
/** Nothing is magnified past this radius, so large things grow little or not at all. */
const LARGEST_RADIUS_METRES = 28;
/** A unit on the ground takes about this long to shrink out of a neighbour's way. */
const CROWDING_LAG_SECONDS = 0.5;

export class Magnifier {
  /** Where distances are measured from. */
  readonly cameraPosition: Vec3 = [0, 0, 0];
  /** While this is false, everything has its true size. */
  isOn = true;
  /** How much nearer than usual the lens brings things, which leaves less need to magnify them. */
  zoom = 1;
  /** For each unit on the ground, the largest scale at which it keeps clear of its neighbours. */
  private readonly rooms = new WeakMap<Unit, { scale: number; readonly firstTick: number }>();
  private crowded: Unit | null = null;
  private roomScale = 1;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  step(): void {
    const { tick, units } = this.world;
    for (const unit of units) {
      if (unit.aircraft || !this.grows(unit)) continue;
      const room = this.rooms.get(unit);
      if (!room) this.rooms.set(unit, { scale: this.measureRoom(unit), firstTick: tick });
      // Units that arrive together are in the grid only from the next step.
      else if (tick === room.firstTick + 1) room.scale = this.measureRoom(unit);
      else if (!unit.isAsleep)
        room.scale = ease(room.scale, this.measureRoom(unit), CROWDING_LAG_SECONDS, STEP_SECONDS);
    }
  }

  /** The scale of a unit, or of a piece of it that is at `position`. */
  scaleOf(unit: Unit, position: ReadonlyVec3 = unit.body.position): number {
    if (!this.grows(unit)) return 1;
    const { radiusMetres, halfHeightMetres } = unit.body;
    const byRoom = this.rooms.get(unit)?.scale ?? MOST_SCALE;
    return clamp(byRoom, 1, this.scaleAt(position, Math.max(radiusMetres, halfHeightMetres)));
  }

  /** The scale of anything of this radius at `position`. */
  scaleAt(position: ReadonlyVec3, radiusMetres: number): number {
    if (!this.isOn) return 1;
    const far = distanceBetween(this.cameraPosition, position) / this.zoom / GROWTH.fromMetres;
    const byDistance = far < FULLY_GROWN ? far ** GROWTH.power : MOST_SCALE;
    return Math.max(1, Math.min(byDistance, MOST_SCALE, LARGEST_RADIUS_METRES / radiusMetres));
  }

  /** How far a unit's middle is raised at `scale`: it grows from its foot or its waterline, or in the air about its middle. */
  liftMetres(unit: Unit, scale: number): number {
    if (scale === 1) return 0;
    const { halfHeightMetres } = unit.body;
    const heightMetres = heightAboveSurface(this.world, unit);
    return Math.min(
      (scale - 1) * Math.min(heightMetres, halfHeightMetres),
      Math.max(0, scale * halfHeightMetres - heightMetres),
    );
  }

  /** A mission's own model may be of any size, and have its middle anywhere. A boss and its parts must go on fitting. */
  private grows({ id, team, model, kind, spec }: Unit): boolean {
    return !spec.boss && !spec.isPart && id !== this.seat.unitId && team !== "neutral" && model === kind;
  }

  private measureRoom(unit: Unit): number {
    this.crowded = unit;
    this.roomScale = MOST_SCALE;
    this.world.grid.forEachNear(
      unit.body.position,
      MOST_SCALE * 2 * unit.body.radiusMetres,
      this.makeRoomFor,
    );
    return this.roomScale;
  }

  private readonly makeRoomFor = (other: Unit): void => {
    const { crowded } = this;
    if (!crowded || other === crowded || other.aircraft || other.team === "neutral") return;
    const touchingMetres = crowded.body.radiusMetres + other.body.radiusMetres;
    const apartMetres = distanceBetween(crowded.body.position, other.body.position);
    this.roomScale = Math.min(this.roomScale, apartMetres / touchingMetres);
  };
}
