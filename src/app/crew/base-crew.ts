/** What a host and a guest both do: keep their connections alive, pace the shared flight, and show one page. It uses no DOM. */
import type { Link } from "../../net/channel.ts";
import type { Pilot } from "../../net/messages.ts";
import { cleanName } from "../../net/names.ts";
import type { Page } from "../../ui/page.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import type { Screen } from "../screens/screen.ts";
import type { Crew, Screens, Services } from "../screens/screens.ts";
import type { FlightCompany } from "./company.ts";
import type { Network } from "./network.ts";
import { type CrewHooks, Pacer } from "./pacer.ts";

export interface CrewContext {
  readonly screens: Screens;
  readonly services: Services;
  readonly hooks: CrewHooks;
  readonly network: Network;
  /** Of the rules. Only peers of one version can fly together. */
  readonly version: string;
  buildPage(): Page;
  /** Whether the player is looking at the game, and not at another tab. */
  isWatched(): boolean;
  hasFocus(): boolean;
}

const TIMER_MILLISECONDS = 250;

export abstract class BaseCrew implements Crew {
  abstract readonly link: string | null;
  /** The host comes first. */
  abstract readonly pilots: readonly Pilot[];
  /** What has gone wrong, and what to do about it. */
  problem = "";
  /** The player's flight, while it is open to the crew. */
  protected flight: PlayerFlight | null = null;
  protected company: FlightCompany | null = null;
  private readonly pacer: Pacer;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(protected readonly context: CrewContext) {
    this.pacer = new Pacer(context.hooks, context.network.now);
    this.timer = setInterval(() => this.wake(), TIMER_MILLISECONDS);
  }

  abstract follow(): void;
  abstract open(fly?: () => void): void;
  abstract close(): void;
  protected abstract sendName(name: string): void;
  protected abstract update(): void;

  get flying(): number {
    return this.flight?.isShared && this.company ? this.company.flying : 1;
  }

  get name(): string {
    return cleanName(this.context.services.settings.current.pilotName);
  }

  rename(name: string): void {
    this.context.services.settings.set({ pilotName: cleanName(name) });
    this.sendName(this.name);
  }

  frame(frameSeconds: number): void {
    this.pacer.frame(this.flight?.share ?? null, frameSeconds);
    this.afterSteps();
  }

  /** The same link, but whatever comes over it also steps a flight that gets no frames. */
  protected waking(link: Link): Link {
    return {
      ...link,
      listen: (onData, onClose) =>
        link.listen((data, isReliable) => {
          onData(data, isReliable);
          this.wake();
        }, onClose),
    };
  }

  protected screen(): Screen {
    return { name: "crew", build: this.context.buildPage };
  }

  protected changed(): void {
    this.context.hooks.onChange();
  }

  /** The page shows it. In flight it is a message, and a notice on the pages that follow. */
  protected report(problem: string): void {
    const { screens } = this.context;
    const isNew = problem !== this.problem;
    if (isNew) screens.problems = screens.problems.filter((other) => other !== this.problem);
    this.problem = problem;
    if (isNew && problem && screens.stack.top?.name !== "crew") {
      screens.addProblem(problem);
      screens.liveFlight?.flightView.hud.announcer.remark(problem, "warning");
    }
    this.changed();
  }

  /** The player flies on alone, if the flight is not over. */
  protected leaveFlight(): void {
    this.company?.meet([]);
    this.flight = this.company = null;
  }

  protected shutDown(): void {
    const { screens, network } = this.context;
    clearInterval(this.timer);
    network.close();
    if (screens.crew === this) screens.crew = null;
  }

  private wake(): void {
    this.pacer.wake(this.flight?.share ?? null);
    this.afterSteps();
  }

  private afterSteps(): void {
    const { screens, isWatched } = this.context;
    if (screens.crew !== this) return;
    // A flight that began in a hidden tab has had no event to pause it.
    if (this.flight && !isWatched()) screens.pause();
    const { top } = screens.stack;
    // The flight has gone on behind the pause menu, and is over.
    if (top?.name === "paused" && top.flight.company && top.flight.recorder.isFinished)
      screens.giveUp(top.flight);
    this.follow();
    this.update();
  }
}
