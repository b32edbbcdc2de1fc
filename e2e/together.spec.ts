/** Flying together over real WebRTC, introduced by the `ridgeline` command. It runs only inside scripts/in-namespace.ts. */
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { startPlaceServers } from "../tests/content/place-servers.ts";
import { missionText } from "../tests/missions.ts";
import { drop } from "./drop.ts";
import { expect, expectSameWorld, test } from "./players.ts";

test.skip(!process.env.RIDGELINE_NAMESPACE, "It needs a network namespace of its own.");
const LONG = { tag: "@long" };

const isFlyingWith =
  (count) =>
  ({ screen, seats }) =>
    screen === "flight" && seats === count;

test("a friend joins in mid-flight, flies by keys, has their seat after a reload, and flies on when the host goes", async ({
  open,
}) => {
  const host = await open("?mission=hunt&seed=2&invite");
  const { invite, seats } = await host.until(({ invite, tick }) => invite && tick > 30);
  expect(seats).toBe(1);
  const guest = await open(invite);
  const { player } = await guest.until(isFlyingWith(2));
  await guest.page.keyboard.down("ArrowRight");
  await guest.page.keyboard.down("Space");
  await guest.until((now) => Math.abs(now.player.heading - player.heading) > 1);
  await expectSameWorld(host, guest);
  await host.until(({ labels }) => labels.some(({ text }) => text === "Heron"));

  await guest.page.reload();
  await guest.until(isFlyingWith(2));
  await expectSameWorld(host, guest);

  await host.page.close();
  const { tick } = await guest.until(isFlyingWith(1));
  await guest.until((now) => now.tick > tick + 30);
});

test("a hidden host keeps the flight going, and has its seat back afterwards", LONG, async ({ open }) => {
  const host = await open("?mission=hunt&seed=2&invite");
  const guest = await open((await host.until(({ invite }) => invite)).invite);
  await guest.until(isFlyingWith(2));
  await host.setHidden(true);
  const { checkpoint } = await guest.until(({ labels }) => labels.some(({ text }) => text === "Lead away"));
  expect((await guest.until((now) => now.checkpoint.tick >= checkpoint.tick + 360)).seats).toBe(2);
  await host.setHidden(false);
  await host.choose("Resume");
  await guest.until(({ labels }) => labels.some(({ text }) => text === "Lead"));
  await expectSameWorld(host, guest);
});

test(
  "the host's own terrain, model and mission reach a guest, who keeps the medal and stores no file",
  LONG,
  async ({ open }) => {
    const host = await open("");
    await host.until(({ screen }) => screen === "title");
    const valley = (name) => readFileSync(`maps/valley/${name}`);
    await drop(host.page, {
      "terrain.json": JSON.stringify({ ...JSON.parse(valley("terrain.json")), name: "Mine" }),
      "height.png": valley("height.png"),
      "color.png": valley("color.png"),
      "hut.map": readFileSync("assets/models/shed.map"),
      "trip.json": missionText({
        terrain: "Mine",
        units: [{ kind: "hangar", model: "hut", x: 1000, z: 300 }],
        objectives: [{ type: "reach", text: "Go", x: 1000, z: 700 }],
      }),
    });
    await host.until(({ screen }) => screen === "briefing");
    await host.choose("Invite");
    await host.page.getByRole("textbox", { name: "Your name" }).fill("<b>Zoë</b>");
    await host.page.keyboard.press("Enter");
    expect((await new AxeBuilder({ page: host.page }).include("main").analyze()).violations).toEqual([]);
    const guest = await open((await host.until(({ invite }) => invite)).invite);
    await guest.until(isFlyingWith(2));
    await expectSameWorld(host, guest);
    await guest.page.keyboard.down("ArrowUp");
    for (const { page, until } of [host, guest]) {
      await until(({ screen }) => screen === "debrief");
      await expect(page.getByRole("row")).toHaveText([/Pilot/, /^b Zoë b/, /^Heron/]);
      await expect(page.getByText("gold medal")).toBeVisible();
    }
    expect(await guest.page.evaluate(() => localStorage.getItem("ridgeline.progress"))).toContain(
      '"medal":"gold"',
    );

    await host.choose("Retry");
    await guest.until((now) => isFlyingWith(2)(now) && now.outcome === null);
    await guest.page.goto(guest.page.url().split("#")[0]);
    await guest.choose("Make", "Fly anywhere");
    await expect(guest.page.getByRole("button", { name: "Add files" })).toBeVisible();
    await expect(guest.page.getByText("Mine")).toHaveCount(0);
  },
);

const withPlaces = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  flags: async ({}, use) => {
    const servers = await startPlaceServers();
    await use(["--tiles", servers.tiles, "--search", "off"]);
    servers.close();
  },
});

withPlaces(
  "a friend flies a sortie of an operation on a real place, and both watch its replay",
  LONG,
  async ({ open }) => {
    const host = await open("?operation=7&place=45.9764,7.6586&name=Horn");
    await host.until(({ screen }) => screen === "war-map");
    await host.choose("Invite");
    const guest = await open((await host.until(({ invite }) => invite)).invite, "autopilot");
    await expect(guest.page.getByText("You take off when")).toBeVisible();
    await host.choose("Back");
    await host.page.locator(".offer").first().click();
    await guest.until(isFlyingWith(2));
    await guest.until(({ tick }) => tick > 600);
    await expectSameWorld(host, guest);

    for (const { page, until, choose } of [host, guest]) {
      await page.keyboard.press("Escape");
      await choose("Give up");
      // Only the host has a war at stake, and is asked.
      if (page === host.page)
        await page.locator(".question").getByRole("button", { name: "Give up" }).click();
      const end = await until(({ screen }) => screen === "debrief");
      await choose("Watch replay");
      await until(({ screen }) => screen === "replay");
      for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowRight");
      const { player } = await until(({ tick }) => tick === end.tick);
      expect(player.heading).toBeCloseTo(end.player.heading, 2);
      await page.close();
    }
  },
);

test("a guest who cannot join is told why", LONG, async ({ open }) => {
  const host = await open("?mission=hunt&invite");
  const { invite } = await host.until(({ invite, screen }) => invite && screen === "flight");
  const guest = await open(invite.slice(0, -5));
  const expectTold = async (link, words) => {
    if (link) await guest.goTo(link);
    await expect(guest.page.getByText(words).first()).toBeVisible();
  };
  await expectTold(null, "cut short or damaged");
  await expectTold(invite.replace(/=.{4}/, "=0000"), "Nobody is hosting at this link");
  await expectTold(invite.replace(/.{4}$/, "0000"), "This link no longer works");

  await host.page.keyboard.press("Escape");
  await host.choose("Invite");
  await host.page.getByRole("spinbutton", { name: "Door" }).press("Enter");
  await expectTold(invite, "closed the door");
  await host.page.getByRole("spinbutton", { name: "Door" }).press("Enter");
  await guest.choose("Try again");
  await host.choose("Remove Heron");
  await expectTold(null, "has removed you");

  const { invite: renewed } = await host.until((now) => now.invite !== invite);
  await guest.page.addInitScript(() => {
    RTCPeerConnection.prototype.addIceCandidate = async () => {};
    Object.defineProperty(RTCPeerConnection.prototype, "onicecandidate", { set() {} });
  });
  await expectTold(renewed, "no connection could be made");
  await guest.page.routeWebSocket(/peerjs/, (socket) => socket.close());
  await expectTold(invite, "cannot be reached");
});
