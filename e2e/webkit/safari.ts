/** The built game in WebKitGTK, driven over WebDriver. Each test has a fresh profile, and fails if the error page comes up. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findBrowser } from "../../scripts/browser.ts";
import { test as base, expect } from "../game.ts";

/** WebDriver's codes for the keys that print nothing. */
const KEYS = {
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
};
const WINDOW = { width: 800, height: 540 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const test = base.extend({
  /** Sends a command to a new session, and gives its answer. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  webDriver: async ({}, use) => {
    const port = await freePort();
    const driver = spawn(findBrowser("webkit"), [`--port=${port}`], { stdio: "ignore" });
    const send = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
        method,
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
      return value;
    };
    try {
      await expect(() => send("GET", "status")).toPass();
      const { sessionId } = await send("POST", "session", { capabilities: {} });
      await use((path, body) => send(body ? "POST" : "GET", `session/${sessionId}/${path}`, body));
      await send("DELETE", `session/${sessionId}`);
    } finally {
      driver.kill();
    }
  },

  safari: async ({ webDriver, site }, use) => {
    const evaluate = (work, ...args) =>
      webDriver("execute/sync", { script: `return (${work})(...arguments)`, args });
    const text = () => evaluate(() => document.querySelector("main").textContent);
    const snapshot = () => evaluate(() => window.ridgeline?.snapshot());
    const until = async (accepts) => {
      for (;;) {
        expect(await evaluate(() => document.querySelector("#trouble:not([hidden])")?.textContent)).toBe(
          null,
        );
        const seen = await snapshot();
        if (seen && accepts(seen)) return seen;
      }
    };
    const keys = (...actions) =>
      webDriver("actions", {
        actions: [
          {
            type: "key",
            id: "keyboard",
            actions: actions.map(([type, key]) => ({ type, value: KEYS[key] ?? key })),
          },
        ],
      });
    const click = (label) =>
      expect(async () => {
        const found = await webDriver("element", { using: "xpath", value: `//button[span[.="${label}"]]` });
        await webDriver(`element/${Object.values(found)[0]}/click`, {});
      }).toPass();

    await webDriver("window/rect", WINDOW);
    await use({
      evaluate,
      until,
      click,
      open: (query = "") => webDriver("url", { url: `${site.address}?probe&${query}` }),
      onScreen: (name) => until(({ screen }) => screen === name),
      shows: (words) => expect.poll(text).toContain(words),
      hold: (key) => keys(["keyDown", key]),
      release: (key) => keys(["keyUp", key]),
      press: (key) => keys(["keyDown", key], ["keyUp", key]),
    });
  },
});

export { expect };
