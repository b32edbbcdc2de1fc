/** What a race or a friend's link adds to the briefing and the debrief. */
import type { FlightReport } from "../../game/flight-report.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { copyForFriend } from "../../ui/clipboard.ts";
import "../../ui/contest/contest.css";
import { ladder, verdictOn } from "../../ui/contest/times.ts";
import { button } from "../../ui/controls.ts";
import { fill, h } from "../../ui/dom.ts";
import type { Extras } from "../../ui/page.ts";
import { statusLine } from "../../ui/parts.ts";
import type { Contest } from "../contest/contest.ts";
import { challengeOf, groundOf, linkTo, ownFilesOf } from "../contest/shareable.ts";
import type { Services } from "../screens/screens.ts";

function keepButton(contest: Contest, { progress }: Services, status: HTMLElement): HTMLElement | null {
  return (
    contest.keep &&
    button("Keep", async () => {
      await contest.keep?.();
      fill(
        status,
        progress.isSaved
          ? h("span.good", "Kept, under Make, Mission editor.")
          : h("span.bad", "It could not be stored. Keep the link."),
      );
    })
  );
}

/** It sends the player's best win. */
function challengeButton(
  contest: Contest,
  services: Services,
  terrain: () => Terrain | null,
  status: HTMLElement,
): HTMLElement | null {
  const { best, challenge } = contest;
  const share = async (): Promise<void> => {
    const loaded = terrain();
    if (!best || !loaded) return;
    const ground = groundOf(services, challenge.file, loaded);
    const own = ownFilesOf(services, challenge.file, ground);
    if (own.length > 0)
      throw new Error(`A link cannot hold your own files: ${own.join(", ")}. The editor saves a zip.`);
    await copyForFriend(await linkTo(challengeOf(challenge.file, ground, best), location.href), status);
  };
  return (
    best &&
    button("Challenge a friend", () =>
      share().catch(({ message }: Error) => fill(status, h("span.bad", message))),
    )
  );
}

export function briefingExtras(contest: Contest, services: Services, terrain: () => Terrain | null): Extras {
  const { file, win } = contest.challenge;
  const status = statusLine("p.sharing");
  const isUnproven = contest.keep && !win && h("p.aside", "Its maker has not won it yet.");
  return {
    notes: [status, isUnproven, ladder({ file, friend: win, best: contest.best?.seconds })],
    controls: [keepButton(contest, services, status) ?? challengeButton(contest, services, terrain, status)],
  };
}

export function debriefExtras(
  contest: Contest,
  report: FlightReport,
  services: Services,
  terrain: Terrain,
): Extras {
  const { challenge, last } = contest;
  const status = statusLine("p.sharing");
  const times = {
    file: challenge.file,
    friend: challenge.win,
    best: last ? last.bestBefore : contest.best?.seconds,
    now: last?.win.seconds,
  };
  const isCompared = last && (isRace(challenge.file) || challenge.win);
  return {
    notes: [status, isCompared && h("h3", verdictOn(times)), ladder(times)],
    controls: [report.outcome === "won" && challengeButton(contest, services, () => terrain, status)],
  };
}
