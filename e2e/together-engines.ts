/** `npm run test:together`: Chromium flies with Firefox, and through a TURN relay. */
import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { firefox } from "@playwright/test";
import { findBrowser } from "../scripts/browser.ts";
import { expect, expectSameWorld, test } from "./players.ts";

const ADDRESS = process.env.RIDGELINE_NAMESPACE;
test.beforeAll(() => expect(ADDRESS, "It needs a network namespace of its own.").toBeTruthy());

for (const hosting of ["Chromium", "Firefox"])
  test(`Chromium and Firefox step one world for half a minute, with ${hosting} as the host`, async ({
    open,
  }) => {
    const inBrowser = await firefox.launch({
      channel: "moz-firefox",
      executablePath: findBrowser("firefox"),
      firefoxUserPrefs: { "media.peerconnection.ice.obfuscate_host_addresses": false },
    });
    const [ofHost, ofGuest] = hosting === "Firefox" ? [{ inBrowser }, {}] : [{}, { inBrowser }];
    const host = await open("?mission=hunt&seed=2&invite", "autopilot", ofHost);
    const guest = await open((await host.until(({ invite }) => invite)).invite, "", ofGuest);
    await guest.until(({ seats }) => seats === 2);
    for (const key of ["ArrowUp", "ArrowRight", "Space"]) await guest.page.keyboard.down(key);
    await expectSameWorld(host, guest, 30);
    expect((await host.until(() => true)).kills).toBeGreaterThan(0);
  });

test.describe("with no way but a relay", () => {
  test.use({ flags: ["--ice", `turn:pilot:secret@${ADDRESS}:3478`] });

  function relayOnly() {
    window.connections = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(settings) {
        super({ ...settings, iceTransportPolicy: "relay" });
        window.connections.push(this);
      }
    };
  }

  test("two fly together through coturn", async ({ open }) => {
    const settings = `-n -a -u pilot:secret -r ridgeline -L ${ADDRESS} -E ${ADDRESS} --no-tls --no-dtls --no-cli -l stdout`;
    const relay = spawn(
      "turnserver",
      [...settings.split(" "), "--pidfile", `${tmpdir()}/ridgeline-turn.pid`],
      { stdio: "ignore" },
    );
    try {
      const host = await open("?mission=hunt&seed=2&invite", "", { script: relayOnly });
      const guest = await open((await host.until(({ invite }) => invite)).invite, "", { script: relayOnly });
      await guest.until(({ seats }) => seats === 2);
      await expectSameWorld(host, guest, 5);
      const kinds = await guest.page.evaluate(async () =>
        [...(await window.connections.at(-1).getStats()).values()].flatMap(
          (stat) => stat.candidateType ?? [],
        ),
      );
      expect([...new Set(kinds)]).toEqual(["relay"]);
    } finally {
      relay.kill();
    }
  });
});
