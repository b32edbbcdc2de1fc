/** The player as a host: the invitation, and opening each of the player's flights to the friends who have come. */

import { missionScenario } from "../../game/spec/flight-spec.ts";
import type { Link } from "../../net/channel.ts";
import { MOST_HOST_BYTES } from "../../net/guest.ts";
import { type FlightFiles, Host } from "../../net/host.ts";
import { invitationLink, newAddress } from "../../net/invitation.ts";
import type { Pilot } from "../../net/messages.ts";
import { cleanName } from "../../net/names.ts";
import { HOSTING_TROUBLES } from "../../ui/crew/words.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import { BaseCrew, type CrewContext } from "./base-crew.ts";
import { FlightCompany, inHudLetters } from "./company.ts";
import { filesOf } from "./flight-files.ts";

export class HostCrew extends BaseCrew {
  /** Unless it is set, the first friend to come starts the flight that the player is looking at. */
  waitsForAll = false;
  /** What the open page would fly. */
  fly: (() => void) | undefined;
  private readonly host: Host;
  private readonly address = newAddress();
  private page: string | null = null;
  private isListening = false;
  private hadMembers = false;
  private hasTakenOff = false;

  constructor(context: CrewContext) {
    super(context);
    const { network, version } = context;
    this.host = new Host({ version, now: network.now, onChange: () => this.onCrewChange() });
    this.sendName(this.name);
    this.host.update();
    network.linkPage().then((page) => {
      this.page = page;
      this.changed();
    });
    network.listen(
      this.address,
      (link: Link) => this.host.accept(this.waking(link)),
      (trouble) => {
        this.isListening = trouble === null;
        this.report(trouble ? HOSTING_TROUBLES[trouble] : "");
      },
    );
  }

  get link(): string | null {
    const { page, address, host } = this;
    return page && this.isListening && host.isDoorOpen
      ? invitationLink(page, { address, key: host.key })
      : null;
  }

  get pilots(): readonly Pilot[] {
    return this.host.pilots;
  }

  get isDoorOpen(): boolean {
    return this.host.isDoorOpen;
  }

  set isDoorOpen(isOpen: boolean) {
    this.host.isDoorOpen = isOpen;
    this.changed();
  }

  /** `index` is among the `pilots`. */
  remove(index: number): void {
    this.host.remove(this.host.members[index - 1]);
  }

  open(fly?: () => void): void {
    this.fly = fly;
    this.context.screens.stack.push(this.screen());
  }

  follow(): void {
    const live = this.context.screens.liveFlight;
    const flight = live?.host?.isTest ? null : live;
    if (flight === this.flight) return;
    this.leaveFlight();
    // Ending the last flight reports a change, which comes back here.
    this.flight = flight;
    this.host.end();
    if (!flight) return;
    this.share(flight);
    // A friend may have started it while the player is still in the chat's window.
    if (this.hasTakenOff && !this.context.hasFocus()) this.context.screens.pause();
    this.hasTakenOff = false;
  }

  close(): void {
    this.leaveFlight();
    this.host.close();
    this.shutDown();
  }

  /** Closes the crew and its page, if the player agrees. */
  async disband(): Promise<void> {
    const { stack } = this.context.screens;
    const question = "Disband? Your link will stop working, and anyone who has joined will be on their own.";
    if (!(await stack.ask(question, "Disband"))) return;
    this.close();
    stack.pop();
  }

  protected sendName(name: string): void {
    this.host.name = cleanName(name);
  }

  protected update(): void {
    this.host.update();
    if (!this.host.flight?.isGathering || !this.flight) return;
    const awaited = this.pilots.findIndex(({ seat, state }) => seat === null && state !== "gone");
    const { announcer } = this.flight.flightView.hud;
    const text = `Waiting for ${inHudLetters(this.pilots[awaited]?.name ?? "", awaited)}`;
    if (announcer.message?.text !== text) announcer.message = { kind: "orders", text, lead: "" };
  }

  private async share(flight: PlayerFlight): Promise<void> {
    const { host } = this;
    this.company = flight.company instanceof FlightCompany ? flight.company : new FlightCompany(flight);
    flight.share = host.begin(flight.session);
    this.company.meet(this.pilots);
    try {
      const files = await filesOf(flight, this.context.services);
      checkSize(files);
      if (this.flight === flight) host.describe(files);
    } catch (error) {
      if (this.flight === flight) host.end();
      this.report(`Friends cannot join this flight: ${(error as Error).message}.`);
    }
  }

  private onCrewChange(): void {
    const hasMembers = this.host.members.length > 0;
    const isFirst = hasMembers && !this.hadMembers;
    this.hadMembers = hasMembers;
    if (this.host.flight) this.company?.meet(this.pilots);
    if (isFirst && !this.waitsForAll) this.takeOff();
    this.changed();
  }

  private takeOff(): void {
    const { screens } = this.context;
    const { top } = screens.stack;
    if (screens.liveFlight || screens.isStartingFlight) return;
    this.hasTakenOff = true;
    if (top?.name === "crew") this.fly?.();
    else if (top?.name === "title") screens.fly(screens.hunt);
    else if (top?.name === "briefing") screens.fly(missionScenario(top.file), top.host);
  }
}

function checkSize({ plan: { mode }, terrain }: FlightFiles): void {
  const mission = mode.type === "mission" ? [{ bytes: mode.text }, ...mode.models] : [];
  const bytes = [...terrain, ...mission].reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (bytes > MOST_HOST_BYTES / 2)
    throw new Error(`its files hold more than ${MOST_HOST_BYTES / 2 ** 21} MB`);
}
