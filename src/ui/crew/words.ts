/** What flying together says. A trouble names its cause, and what to do about it. */
import type { Mode } from "../../game/spec/flight-spec.ts";

const UNSUPPORTED =
  "This browser has no WebRTC, or it is switched off. Flying together needs it: try another browser.";
const NO_SERVER = "The server that introduces players cannot be reached. Check your connection";

export const SWITCHED_OFF = "Flying together is switched off on this site. You can still fly alone.";
export const DAMAGED_LINK =
  "This invitation is cut short or damaged. Ask your friend to send the whole link again.";
export const ALONE = "The host has stopped. You fly on alone";

export const HOSTING_TROUBLES = {
  unsupported: UNSUPPORTED,
  noServer: `${NO_SERVER}. Nobody new can join meanwhile, and the game keeps trying.`,
} as const;

export const JOINING_TROUBLES = {
  unsupported: UNSUPPORTED,
  noServer: `${NO_SERVER}, and try again.`,
  noHost:
    "Nobody is hosting at this link. It works only while your friend's game is open: ask them to go back to it, or for a new link.",
  noRoute:
    "Your friend was found, but no connection could be made between your networks. Try the same Wi-Fi, or switch off a VPN. Otherwise this site needs a TURN relay.",
  version:
    "You and the host have different versions of Ridgeline. Both of you: close every tab of the game, open it again, and use a new link.",
  key: "This link no longer works. Ask your friend for a new one.",
  closed: "The host has closed the door. Ask them to open it, and try again.",
  full: "This game is full: four are flying. Try again when someone has left.",
  removed: "The host has removed you from the game.",
  replaced: "You have joined this game in another tab, which has your seat now.",
  gone: "The host has gone. If their game is still open, try again; if not, ask for a new link.",
  bad: "The host's game sent something that this one cannot use. Both of you: reload, and use a new link.",
} as const;

export const HOST_GONE_IN_FLIGHT = "The host has gone. You fly on alone, and keep the result.";

export function privacyNote(server: string): string {
  return `Players connect directly, so each guest and the host learn each other's network address. ${server} introduces them.`;
}

export function flightNameOf(mode: Mode): string {
  if (mode.type === "mission") return mode.file.title;
  return mode.type === "hunt" ? "a Hunt" : "a free flight";
}
