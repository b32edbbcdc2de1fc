/** Plays a session's tapes back in a world of its own. It seeks by restoring a keyframe and stepping on from there. */
import { restoreWorld } from "../../game/snapshot.ts";
import { STEP_SECONDS, STEPS_PER_SECOND, type World } from "../../game/state/world.ts";
import { step } from "../../game/step.ts";
import { cycled } from "../../math/cycled.ts";
import { clamp } from "../../math/scalar.ts";
import type { Orbit } from "../../render/cameras/orbit.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import { Checkpoint } from "../../session/checkpoint.ts";
import type { Playback } from "../../ui/replay/playback.ts";
import { FlightView } from "../flight/flight-view.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";

const VIEWS: readonly View[] = ["cockpit", "chase", "orbit"];
/** Particles are not in a snapshot, so after a seek the view starts this early to let smoke and trails build up. */
const WARM_UP_TICKS = 2.5 * STEPS_PER_SECOND;
/** A jump to a kill lands this long before it. */
const KILL_LEAD_TICKS = 2 * STEPS_PER_SECOND;
/** While playing, a jump back skips a kill that was landed at this recently, so that repeated jumps keep going back. */
const JUMP_BACK_TICKS = STEPS_PER_SECOND;

type Flown = Pick<PlayerFlight, "session" | "seatIndex" | "company" | "flightView">;

export class Replay implements Playback {
  speed = 1;
  isPlaying = true;
  showsHud = true;
  readonly startTick: number;
  readonly endTick: number;
  readonly killTicks: readonly number[];
  readonly hitTicks: readonly number[];
  /** A seek may replace it, along with its world. */
  flightView: FlightView;
  checkpoint: Checkpoint;

  constructor(
    private readonly flight: Flown,
    view: View,
  ) {
    const { marks, startTick, endTick } = flight.session;
    const { killTicks, hitTicks } = marks[flight.seatIndex];
    this.startTick = startTick;
    this.endTick = endTick;
    this.killTicks = killTicks;
    this.hitTicks = hitTicks;
    this.flightView = this.viewAt(0, view);
    this.checkpoint = new Checkpoint(this.flightView.world);
  }

  get tick(): number {
    return this.flightView.world.tick;
  }

  get view(): View {
    return this.flightView.scene.viewpoint.chosen;
  }

  get orbit(): Orbit | null {
    return this.view === "orbit" ? this.flightView.scene.viewpoint.orbit : null;
  }

  toggle(): void {
    if (this.tick === this.endTick) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  nextView(): void {
    this.flightView.scene.viewpoint.chosen = cycled(VIEWS, this.view, 1);
  }

  step(): void {
    this.seek(this.tick + 1);
  }

  seek(wantedTick: number): void {
    const tick = clamp(Math.round(wantedTick), this.startTick, this.endTick);
    const ticksAhead = tick - this.tick;
    if (ticksAhead < 0 || ticksAhead > WARM_UP_TICKS) {
      const { chosen, orbit } = this.flightView.scene.viewpoint;
      const heading = orbit.heading + orbit.turnPerSecond * ticksAhead * STEP_SECONDS;
      this.flightView = this.viewAt(tick - WARM_UP_TICKS, chosen);
      this.checkpoint = new Checkpoint(this.flightView.world);
      this.playTo(tick);
      Object.assign(this.flightView.scene.viewpoint.orbit, orbit, { heading });
    } else {
      this.playTo(tick);
    }
    if (tick === this.endTick) this.isPlaying = false;
  }

  jumpToKill(direction: 1 | -1): void {
    const landings = this.killTicks.map((tick) => Math.max(this.startTick, tick - KILL_LEAD_TICKS));
    const before = this.tick - (this.isPlaying ? JUMP_BACK_TICKS : 0);
    const landing =
      direction > 0 ? landings.find((tick) => tick > this.tick) : landings.findLast((tick) => tick < before);
    if (landing !== undefined) this.seek(landing);
  }

  /** A view of a new world at `tick`. The view is made last, since following a step costs more than taking it. */
  private viewAt(tick: number, view: View): FlightView {
    const { session, seatIndex, company, flightView: flownView } = this.flight;
    const { world: flown, keyframes } = session;
    const world = restoreWorld(flown.spec, flown.assets, keyframes.before(tick));
    while (world.tick < tick) this.stepWorld(world);
    const flightView = new FlightView(flownView.renderer, world, world.seats[seatIndex], view);
    company?.showIn(flightView);
    return flightView;
  }

  private playTo(tick: number): void {
    const { flightView } = this;
    const { world } = flightView;
    while (world.tick < tick) {
      this.stepWorld(world);
      flightView.update();
      const isLastSecond = tick - world.tick < STEPS_PER_SECOND;
      if (isLastSecond && Checkpoint.isDue(world)) this.checkpoint = new Checkpoint(world);
    }
  }

  private stepWorld(world: World): void {
    step(world, this.flight.session.commandsAt(world.tick));
  }
}
