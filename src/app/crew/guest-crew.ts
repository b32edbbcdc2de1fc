/** The player as a guest: from the link to the host's flight, and to each that the host flies after it. */
import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import { type DisconnectReason, Guest } from "../../net/guest.ts";
import type { GuestFlight } from "../../net/guest-flight.ts";
import type { Invitation } from "../../net/invitation.ts";
import type { Pilot, Plan } from "../../net/messages.ts";
import { ALONE, flightNameOf, HOST_GONE_IN_FLIGHT, JOINING_TROUBLES } from "../../ui/crew/words.ts";
import type { SortieLink } from "../flight/flight-recorder.ts";
import { BaseCrew, type CrewContext } from "./base-crew.ts";
import { FlightCompany } from "./company.ts";
import { specFrom } from "./flight-files.ts";

/** A backdrop is loaded only after this long a wait, since it would hold up a flight that is about to begin. */
const IDLE_SECONDS = 3;

export class GuestCrew extends BaseCrew {
  readonly link = null;
  /** What the page says while the player is in no flight. */
  stage: "calling" | "waiting" | "loading" = "calling";
  private guest: Guest | null = null;
  private plan: Plan | null = null;
  private spec: FlightSpec | null = null;
  private wasShared = false;
  private waitingSince: number | null = null;

  /** `token` is the secret by which the host knows this guest after a reload. */
  constructor(
    context: CrewContext,
    { address, key }: Invitation,
    token: string,
    private readonly onLeave: () => void,
  ) {
    super(context);
    const { network, version } = context;
    network.connect(
      address,
      (link) => {
        this.guest = new Guest(this.waking(link), {
          hello: { version, key, token, name: this.name },
          now: network.now,
          onPlan: (plan) => this.load(plan),
          onBoard: (flight) => this.board(flight),
          onChange: () => this.onCrewChange(),
          onPart: (reason) => this.part(reason),
        });
      },
      (trouble) => this.fail(JOINING_TROUBLES[trouble]),
    );
  }

  get pilots(): readonly Pilot[] {
    return this.guest?.pilots ?? [];
  }

  /** What the host is flying. It is empty until the plan has been read. */
  get flightName(): string {
    return this.spec ? flightNameOf(this.spec.mode) : "";
  }

  get you(): number {
    return this.guest?.you ?? 0;
  }

  /** In flight it lies over the pause menu. Otherwise it is the only page, where the player waits. */
  open(): void {
    const { screens } = this.context;
    if (screens.isPaused) screens.stack.push(this.screen());
    else if (screens.stack.top?.name !== "crew") screens.stack.set(this.screen());
  }

  /** A guest who gives up a shared flight leaves the crew. One whose host has stopped is told so. */
  follow(): void {
    const { flight, company, wasShared } = this;
    if (!flight) return;
    const isOver = flight.session.world.seats[0].outcome !== null;
    this.wasShared = flight.isShared;
    if (isOver) {
      this.flight = this.company = null;
    } else if (flight !== this.context.screens.liveFlight) {
      if (wasShared) this.close();
      else this.flight = this.company = null;
    } else if (wasShared && !flight.isShared) {
      company?.meet([]);
      company?.tell(ALONE);
      this.changed();
    }
  }

  close(): void {
    this.plan = null;
    this.guest?.leave();
    this.leaveFlight();
    this.shutDown();
    this.onLeave();
  }

  protected sendName(name: string): void {
    this.guest?.rename(name);
  }

  protected update(): void {
    const { screens, services, network } = this.context;
    this.guest?.update();
    const isIdle = this.stage === "waiting" && network.now() - (this.waitingSince ?? Infinity) > IDLE_SECONDS;
    if (isIdle && !screens.flightView && !services.assets.isPending) screens.preview();
  }

  private onCrewChange(): void {
    if (this.flight?.isShared) this.company?.meet(this.pilots);
    if (!this.guest?.isHostFlying) {
      this.stage = "waiting";
      this.plan = null;
      this.waitingSince ??= this.context.network.now();
    }
    this.changed();
  }

  private async load(plan: Plan): Promise<void> {
    const { screens, services } = this.context;
    const { guest } = this;
    if (!guest) return;
    this.flight = this.company = this.spec = null;
    this.plan = plan;
    this.stage = "loading";
    screens.liveFlight?.recorder.finish();
    if (screens.stack.screens[0]?.name !== "crew") screens.stack.set(this.screen());
    this.changed();
    try {
      const spec = await specFrom(plan, services, () => guest.fetchTerrain());
      if (this.plan !== plan) return;
      this.spec = spec;
      services.assets.request(
        spec,
        ({ terrain, models }) => this.plan === plan && guest.ready(spec, { terrain, models }),
      );
    } catch (error) {
      if (this.plan === plan)
        this.fail(`The host's flight cannot be flown here: ${(error as Error).message}.`);
    }
  }

  private board(joined: GuestFlight): void {
    const { screens } = this.context;
    const { spec, plan } = this;
    if (!spec || !plan) return;
    const wasPaused = screens.isPaused;
    this.flight = null;
    screens.liveFlight?.recorder.saveScore();
    screens.takeOff(spec, {
      joined,
      sortie: plan.mode.type === "mission" && plan.mode.isSortie ? this.sortie() : undefined,
    });
    this.flight = screens.liveFlight;
    this.company = this.flight && new FlightCompany(this.flight);
    this.company?.meet(this.pilots);
    this.company?.greetGuest();
    this.stage = "waiting";
    this.wasShared = true;
    if (wasPaused) screens.pause();
  }

  /** The war is the host's, so a guest's sortie changes nothing here. */
  private sortie(): SortieLink {
    const { stack } = this.context.screens;
    return { stake: "", aftermath: () => "", record() {}, carryOn: () => stack.set({ name: "title" }) };
  }

  private part(reason: DisconnectReason): void {
    this.fail(reason === "gone" && this.flight ? HOST_GONE_IN_FLIGHT : JOINING_TROUBLES[reason]);
  }

  /** The address keeps the invitation, so that a reload tries again. */
  private fail(problem: string): void {
    const { screens } = this.context;
    this.plan = null;
    this.guest?.leave();
    this.leaveFlight();
    this.shutDown();
    this.report(problem);
    if (!screens.flightView) screens.preview();
  }
}
