/** Where the camera is: in the cockpit, chasing the helicopter, or orbiting it. It steps with the world and is drawn between steps. */

import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { DEGREE, direction, signedAngle } from "../../math/angle.ts";
import { type Attitude, lerpAttitude } from "../../math/attitude.ts";
import { lookAt } from "../../math/look-at.ts";
import { hash } from "../../math/random.ts";
import { clamp, ease, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Camera } from "../raster/camera.ts";
import { Framing } from "./framing.ts";
import { createOrbit, type Orbit, placeOnOrbit } from "./orbit.ts";

/** The tour is a chase from the side, with the helicopter in the middle: the view behind the title. */
export type View = "cockpit" | "chase" | "tour" | "orbit";

const CHASE = {
  behindMetres: 32,
  aboveMetres: 12,
  /** The camera looks at a point this far above the helicopter, which leaves the middle of the view clear. */
  aimAboveMetres: 10.5,
  clearanceMetres: 3,
  lagSeconds: 0.13,
  riseLagSeconds: 0.3,
  bankShare: 0.4,
  mostLean: 25 * DEGREE,
  /** It follows a wreck from farther off, and circles it. */
  wreckBehindMetres: 62,
  wreckTurnPerSecond: 14 * DEGREE,
  turnPerSecond: 240 * DEGREE,
} as const;
const TOUR = { aside: 38 * DEGREE, aimAboveMetres: 1, aboveMetres: 6, behindMetres: 40 } as const;
/** The line back to the camera is tested against the ground at this many places. */
const BOOM_SAMPLES = 8;
const SHAKE = {
  fadeSeconds: 0.16,
  gun: 0.14 * DEGREE,
  perDamage: 0.3 * DEGREE,
  blastMetres: 1.2,
  most: 2.2 * DEGREE,
} as const;

interface Boom extends Attitude {
  behindMetres: number;
  aboveMetres: number;
}

const offset: Vec3 = [0, 0, 0];
const cameraPosition: Vec3 = [0, 0, 0];

export class Viewpoint {
  /** Steers the "orbit" view. */
  readonly orbit: Orbit;
  /** The seat is a friend's, so its cockpit is not shown. */
  isOutside = false;
  private readonly boom: Boom;
  private readonly lastBoom: Boom;
  private readonly framing: Framing;
  private shake = 0;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    public chosen: View,
  ) {
    const { heading } = helicopterOf(world, this.seat).attitude;
    this.boom = {
      heading,
      pitch: 0,
      bank: 0,
      behindMetres: CHASE.behindMetres,
      aboveMetres: CHASE.aboveMetres,
    };
    this.orbit = createOrbit(heading + TOUR.aside);
    this.lastBoom = { ...this.boom };
    this.framing = new Framing(world, seat);
  }

  /** A wreck or a friend is watched from the chase camera, unless the orbit is chosen. */
  get view(): View {
    const isOutside = this.isOutside || helicopterOf(this.world, this.seat).wreck;
    return this.chosen !== "orbit" && isOutside ? "chase" : this.chosen;
  }

  step(): void {
    const { boom, world } = this;
    const player = helicopterOf(world, this.seat);
    const isTour = this.chosen === "tour";
    const { aboveMetres, aimAboveMetres, behindMetres } = isTour ? TOUR : CHASE;
    const heading = player.attitude.heading + (isTour ? TOUR.aside : 0);
    if (this.chosen === "orbit") this.orbit.heading += this.orbit.turnPerSecond * STEP_SECONDS;
    Object.assign(this.lastBoom, boom);
    const turn = player.wreck
      ? CHASE.wreckTurnPerSecond * STEP_SECONDS
      : ease(0, signedAngle(heading - boom.heading), CHASE.lagSeconds, STEP_SECONDS);
    const behind = player.wreck ? CHASE.wreckBehindMetres : behindMetres;
    boom.behindMetres = ease(boom.behindMetres, behind, CHASE.riseLagSeconds, STEP_SECONDS);
    boom.bank = ease(
      boom.bank,
      player.wreck ? 0 : player.attitude.bank * CHASE.bankShare,
      CHASE.lagSeconds,
      STEP_SECONDS,
    );
    const above = Math.max(aboveMetres, this.riseToClear(player, boom.heading + turn));
    const lag = above > boom.aboveMetres ? CHASE.lagSeconds : CHASE.riseLagSeconds;
    boom.aboveMetres = ease(boom.aboveMetres, above, lag, STEP_SECONDS);

    vec3.scale(offset, direction(offset, boom.heading + turn, 0), boom.behindMetres);
    offset[1] = aimAboveMetres - boom.aboveMetres;
    lookAt(boom, offset, CHASE.turnPerSecond * STEP_SECONDS);

    if (this.view === "cockpit") {
      this.framing.step(player.body.position, player.attitude);
    } else if (!isTour) {
      vec3.scaleAndAdd(
        cameraPosition,
        player.body.position,
        direction(offset, boom.heading, 0),
        -boom.behindMetres,
      );
      cameraPosition[1] += boom.aboveMetres + riseFor(this.framing.at(1).pitch, boom.behindMetres);
      this.framing.step(cameraPosition, boom);
    }

    this.shake = ease(this.shake, 0, SHAKE.fadeSeconds, STEP_SECONDS);
    for (const event of world.events)
      this.shake = Math.min(SHAKE.most, Math.max(this.shake, jolt(event, player)));
  }

  /** `blend` runs from 0 at the step before to 1 at the last step. Returns what to multiply the field of view by. */
  place(camera: Camera, blend: number, isCalm: boolean): number {
    const { boom, lastBoom, world } = this;
    const { position, attitude } = camera;
    const player = helicopterOf(world, this.seat);
    const { heading, pitch, raisedMetres, widening } = this.framing.at(blend);
    vec3.lerp(position, player.body.previous, player.body.position, blend);
    if (this.view === "orbit") {
      placeOnOrbit(camera, this.orbit, world.relief, (blend - 1) * STEP_SECONDS);
      return 1;
    }
    if (this.view === "cockpit") {
      lerpAttitude(attitude, player.previousAttitude, player.attitude, blend);
    } else {
      lerpAttitude(attitude, lastBoom, boom, blend);
      const behind = lerp(lastBoom.behindMetres, boom.behindMetres, blend);
      vec3.scaleAndAdd(position, position, direction(offset, attitude.heading, 0), -behind);
      // It rises as it leans down, so that the helicopter does not come up over the target.
      position[1] += lerp(lastBoom.aboveMetres, boom.aboveMetres, blend) + riseFor(pitch, behind);
      position[1] = Math.max(
        position[1],
        surfaceHeight(world.relief, position[0], position[2]) + CHASE.clearanceMetres,
      );
    }
    attitude.heading += heading;
    attitude.pitch += pitch;
    position[1] += raisedMetres;
    if (isCalm) {
      attitude.bank = 0;
      return 1;
    }
    attitude.pitch += this.shake * (2 * hash(2 * world.tick) - 1);
    attitude.bank += this.shake * (2 * hash(2 * world.tick + 1) - 1);
    return widening;
  }

  /** How far above the helicopter the camera must be to see it over the ground behind. */
  private riseToClear({ body: { position } }: Unit, heading: number): number {
    vec3.scale(offset, direction(offset, heading, 0), -this.boom.behindMetres);
    let rise = 0;
    for (let sample = 2; sample <= BOOM_SAMPLES; sample++) {
      const share = sample / BOOM_SAMPLES;
      const ground = surfaceHeight(
        this.world.relief,
        position[0] + offset[0] * share,
        position[2] + offset[2] * share,
      );
      rise = Math.max(rise, (ground - position[1]) / share + 2 * CHASE.clearanceMetres);
    }
    return rise;
  }
}

function riseFor(leanPitch: number, behindMetres: number): number {
  return Math.tan(clamp(-leanPitch, 0, CHASE.mostLean)) * behindMetres;
}

function jolt(event: GameEvent, player: Unit): number {
  if (event.type === "fired" && event.unitId === player.id) return SHAKE.gun;
  if (event.type === "hit" && event.unitId === player.id) return event.damage * SHAKE.perDamage;
  if (event.type === "staged" || event.type === "blownUp") return SHAKE.most;
  if (event.type === "destroyed" || event.type === "exploded")
    return SHAKE.blastMetres / (1 + distanceBetween(player.body.position, event.position));
  return 0;
}
