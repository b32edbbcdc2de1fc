/** The host's page: the link and its QR code, who has come, and the door. */
import { isThisMachine } from "../../net/invitation.ts";
import { copyForFriend } from "../clipboard.ts";
import { button, chooser } from "../controls.ts";
import { fill, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { sheet, shortcut, statusLine } from "../parts.ts";
import { type CrewModel, nameField, pilotList } from "./parts.ts";
import { qrCode } from "./qr-code.ts";
import { privacyNote } from "./words.ts";

export interface HostModel extends CrewModel {
  readonly link: string | null;
  isDoorOpen: boolean;
  waitsForAll: boolean;
  remove(index: number): void;
  /** Asks first. */
  disband(): void;
}

export interface HostActions {
  /** Takes off or, if it `isResuming`, goes back to the flight. */
  readonly fly?: () => void;
  readonly isResuming: boolean;
  back(): void;
}

function statusOf({ link, isDoorOpen, problem }: HostModel): HTMLElement {
  if (problem) return h("span.bad", problem);
  if (!isDoorOpen) return h("span", "The door is closed. Nobody new can join.");
  if (!link) return h("span", "Getting a link...");
  if (isThisMachine(link))
    return h(
      "span.bad",
      "This link opens only on this computer. For a home network, start the game with --lan.",
    );
  return h("span", "Send this link, or let a friend scan it. Keep the game open.");
}

/** `server` is the host name of the introduction server. */
export function hostPage(crew: HostModel, server: string, { fly, isResuming, back }: HostActions): Page {
  const status = statusLine();
  const code = h("div.qr");
  const address = h("code.verbatim");
  const pilots = pilotList((index) => crew.remove(index));
  const copy = button("Copy link", () => crew.link && copyForFriend(crew.link, status));
  const either = (label: string, field: "isDoorOpen" | "waitsForAll", no: string, yes: string): HTMLElement =>
    chooser(label, {
      values: [false, true],
      get: () => crew[field],
      set: (value) => (crew[field] = value),
      nameOf: (value) => (value ? yes : no),
      turnsOnConfirm: true,
    }).root;
  let shown: string | undefined;

  const root = sheet(
    "Fly together",
    fly ? "Up to four on one side" : "They take off when you do",
    [
      h(
        "div.crew-column.fine",
        status,
        h("p.aside", privacyNote(server)),
        pilots.root,
        nameField(crew),
        h(
          "div",
          either("Door", "isDoorOpen", "Closed", "Open"),
          fly && !isResuming && either("Take off", "waitsForAll", "When one comes", "When I say"),
        ),
      ),
      h("div.invitation.fine", code, address),
    ],
    [
      copy,
      fly && button(isResuming ? "Resume" : "Fly", fly),
      button("Disband", () => crew.disband()),
      button("Back", back, shortcut("pause")),
    ],
    "crew",
  );
  return {
    root,
    first: copy,
    refresh() {
      const { link, problem, isDoorOpen } = crew;
      pilots.refresh(crew.pilots, 0);
      const outline = JSON.stringify([link, problem, isDoorOpen]);
      if (outline === shown) return;
      shown = outline;
      fill(status, statusOf(crew));
      fill(code, link && qrCode(link));
      fill(address, link);
    },
  };
}
