import { shippedRaces } from "../../content/shipped-missions.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { Contest } from "./contest.ts";

/** A shipped race, or an imported one, against the player's best run. */
export function raceHost(file: MissionFile, { stack }: Screens, { progress }: Services): Contest {
  return new Contest({ file }, progress, true, () =>
    shippedRaces().includes(file)
      ? stack.set({ name: "title" }, { name: "campaign" }, { name: "races" })
      : stack.set({ name: "title" }),
  );
}
