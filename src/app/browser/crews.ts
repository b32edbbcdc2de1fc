/** Makes a host's crew or a guest's, on the real network and with its page. It is fetched when first needed, with all of flying together. */
import version from "virtual:rules-version";
import { newKey, readInvitation } from "../../net/invitation.ts";
import "../../ui/crew/crew.css";
import { guestPage } from "../../ui/crew/guest-page.ts";
import { hostPage } from "../../ui/crew/host-page.ts";
import { DAMAGED_LINK, SWITCHED_OFF } from "../../ui/crew/words.ts";
import type { Page } from "../../ui/page.ts";
import type { CrewContext } from "../crew/base-crew.ts";
import { GuestCrew } from "../crew/guest-crew.ts";
import { HostCrew } from "../crew/host-crew.ts";
import type { CrewHooks } from "../crew/pacer.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { pageServer } from "./page-servers.ts";
import { WebRtcNetwork } from "./web-rtc.ts";

/** The 1 is the version of what is stored: a guest's token, as text, for as long as the tab is open. */
const TOKEN_KEY = "ridgeline-seat-1";

function contextFor(
  peers: string,
  screens: Screens,
  services: Services,
  hooks: CrewHooks,
): Omit<CrewContext, "buildPage"> {
  const network = new WebRtcNetwork(peers, pageServer("ice"));
  return {
    screens,
    services,
    hooks,
    network,
    version,
    isWatched: () => !document.hidden,
    hasFocus: () => document.hasFocus(),
  };
}

/** Where storage is blocked, a reload is a new guest. */
function tokenFor(address: string): string {
  const key = `${TOKEN_KEY}/${address}`;
  try {
    const token = sessionStorage.getItem(key) ?? newKey();
    sessionStorage.setItem(key, token);
    return token;
  } catch {
    return newKey();
  }
}

/** It does nothing if the player is in a crew already. */
export function host(screens: Screens, services: Services, hooks: CrewHooks): void {
  const peers = pageServer("peers");
  if (screens.crew) return;
  if (!peers) {
    screens.addProblem(SWITCHED_OFF);
    hooks.onChange();
    return;
  }
  const { stack } = screens;
  const crew: HostCrew = new HostCrew({
    ...contextFor(peers, screens, services, hooks),
    buildPage: () =>
      hostPage(crew, new URL(peers, location.href).host, {
        fly: screens.isPaused ? () => screens.resume() : crew.fly,
        isResuming: screens.isPaused,
        back: stack.pop,
      }),
  });
  screens.crew = crew;
  hooks.onChange();
}

export function join(fragment: string, screens: Screens, services: Services, hooks: CrewHooks): void {
  const peers = pageServer("peers");
  const invitation = readInvitation(fragment);
  const forgetLink = (): void => history.replaceState(history.state, "", location.pathname + location.search);
  if (!peers || !invitation) {
    screens.addProblem(peers ? DAMAGED_LINK : SWITCHED_OFF);
    screens.start();
    return;
  }
  const { stack } = screens;
  const buildPage = (): Page =>
    guestPage(crew, new URL(peers, location.href).host, {
      back: screens.isPaused ? stack.pop : null,
      tryAgain: () => location.reload(),
      leave() {
        crew.close();
        if (screens.isPaused) stack.pop();
        else stack.set({ name: "title" });
      },
    });
  const context = { ...contextFor(peers, screens, services, hooks), buildPage };
  const crew: GuestCrew = new GuestCrew(context, invitation, tokenFor(invitation.address), forgetLink);
  screens.crew = crew;
  crew.open();
}
