/** A host's app and a guest's, joined by a simulated network. */
import "fake-indexeddb/auto";
import { expect, onTestFinished, test } from "vitest";
import { GuestCrew } from "../../src/app/crew/guest-crew.ts";
import { HostCrew } from "../../src/app/crew/host-crew.ts";
import { missionScenario } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { STEP_SECONDS } from "../../src/game/state/world.ts";
import { newKey, readInvitation } from "../../src/net/invitation.ts";
import { CONDITIONS, Network } from "../net/network.ts";
import { headless, RACE, until } from "./headless.ts";

/** Both players hold Forward. The host is on its Invite page. */
async function together() {
  const wire = new Network(CONDITIONS.perfect);
  const [hostEnd, guestEnd] = wire.connect();
  const network = {
    now: () => wire.seconds,
    linkPage: async () => "https://example.test/",
    listen(_address, onLink, onState) {
      onState(null);
      onLink(hostEnd);
    },
    connect: (_address, onLink) => queueMicrotask(() => onLink(guestEnd)),
    close() {},
  };
  const player = (createCrew) => {
    const game = headless();
    const { screens } = game;
    const hooks = { onChange() {}, step: () => screens.step({ ...idleCommand(), forward: 1 }) };
    const crew = createCrew({
      screens,
      services: game,
      hooks,
      network,
      version: "1",
      isWatched: () => true,
      hasFocus: () => true,
    });
    screens.crew = crew;
    crew.open();
    onTestFinished(() => crew.close());
    return { ...game, crew };
  };
  const host = player((context) => {
    context.screens.stack.set({ name: "title" });
    return new HostCrew(context);
  });
  const invitation = readInvitation(new URL(await until(() => host.crew.link)).hash);
  const guest = player((context) => new GuestCrew(context, invitation, newKey(), () => {}));
  async function runUntil(isDone) {
    while (!isDone()) {
      await new Promise(setImmediate);
      if ([host, guest].some(({ assets }) => assets.isPending)) continue;
      wire.advance(STEP_SECONDS);
      for (const { screens } of [host, guest]) screens.crew?.frame(wire.seconds);
    }
  }
  await runUntil(() => guest.crew.pilots.length === 2);
  return { host, guest, runUntil };
}

test("a guest is told what is being flown, and a crew's race is nobody's record", async () => {
  const { host, guest, runUntil } = await together();
  host.screens.fly(missionScenario(RACE));
  const message = () => guest.screens.liveFlight?.flightView.hud.announcer.message;
  await runUntil(message);
  expect(message().text).toBe("You are on Lead's wing for Dash");
  const flights = [host, guest].map(({ screens }) => screens.liveFlight);
  await runUntil(() => flights.every(({ recorder }) => recorder.isFinished));
  expect(flights.map(({ recorder }) => recorder.finish().outcome)).toEqual(["won", "won"]);
  expect([host, guest].map(({ progress }) => Object.keys(progress.progress.missions))).toEqual([[], []]);
});

test("a host disbands only after agreeing to", async () => {
  const { host } = await together();
  const { screens, crew } = host;
  const disband = async (agrees) => {
    const asking = crew.disband();
    const { onYes } = screens.stack.top;
    screens.stack.pop();
    if (agrees) onYes();
    await asking;
    return [screens.crew === crew, screens.stack.top.name];
  };
  expect([await disband(false), await disband(true)]).toEqual([
    [true, "crew"],
    [false, "title"],
  ]);
});
