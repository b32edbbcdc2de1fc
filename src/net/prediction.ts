/**
 * A guest's two worlds. The session's is stepped only by the host's turns, so it is the same as the host's, a little late.
 * The one that is shown runs ahead of it, on the guest's own commands and a guess at the others'. When a turn proves a guess
 * wrong, the shown world is rolled back to the session's, and stepped forward again.
 */
import { restoreWorld, takeSnapshot } from "../game/snapshot.ts";
import { type Command, type Commands, isSameCommand } from "../game/state/command.ts";
import { STEPS_PER_SECOND, type World } from "../game/state/world.ts";
import { step } from "../game/step.ts";
import type { Session } from "../session/session.ts";
import { EventLedger } from "./event-ledger.ts";
import { overwriteWorld } from "./overwrite-world.ts";
import { held } from "./turns.ts";

/** The others are guessed to hold their keys for this long, and after that to have left it to the autopilot. */
const HOLDING_TICKS = 1.5 * STEPS_PER_SECOND;

export class Prediction {
  readonly shown: World;
  /** One for each step that the shown world is ahead. */
  private guesses: Commands[] = [];
  private lastTurn: Commands;
  private isWrong = false;
  private readonly events = new EventLedger();

  constructor(
    readonly session: Session,
    private readonly seat: number,
  ) {
    const { world } = session;
    this.shown = restoreWorld(world.spec, world.assets, takeSnapshot(world));
    this.lastTurn = world.seats.map(() => null);
  }

  get ticksAhead(): number {
    return this.guesses.length;
  }

  /** The tick of the next step to be shown. */
  get tick(): number {
    return this.session.world.tick + this.ticksAhead;
  }

  /** Steps the session by the host's next turn. */
  confirm(turn: Commands): void {
    const { session, events } = this;
    const guess = this.guesses.shift();
    if (guess?.length !== turn.length || turn.some((command, seat) => !isSameCommand(command, guess[seat])))
      this.invalidate();
    session.step(turn);
    this.lastTurn = turn;
    if (this.isWrong) events.add(session.world.tick, session.world.events);
    events.confirm(session.world.tick);
  }

  /** The next step begins with a rollback. */
  invalidate(): void {
    this.isWrong = true;
    this.events.undo();
  }

  /** Steps the shown world, whose `events` are then all that have yet to be shown. */
  step(command: Command | null): void {
    this.correct();
    this.predict(command);
    this.shown.events = this.events.takeUnshown();
  }

  /** Takes the guesses for the truth. From then on the session's world is the shown one. */
  settle(): void {
    this.correct();
    while (this.guesses.length > 0) this.confirm(this.guesses[0]);
    this.session.world = this.shown;
  }

  private correct(): void {
    if (!this.isWrong) return;
    this.isWrong = false;
    overwriteWorld(this.shown, this.session.world);
    for (const guess of this.guesses.splice(0)) this.predict(guess[this.seat]);
  }

  private predict(own: Command | null): void {
    const { shown } = this;
    const isHeld = this.ticksAhead < HOLDING_TICKS;
    const guess = this.lastTurn.map((command) => (isHeld ? held(command) : null)).with(this.seat, own);
    this.guesses.push(guess);
    step(shown, guess);
    this.events.add(shown.tick, shown.events);
  }
}
