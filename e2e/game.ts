/** The built game, served from a sub-path on a free port, in a page that fails its test on any console error. */
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { fileHandler } from "../src/cli/serve.ts";

const SUB_PATH = "/games/ridgeline";

function filesIn(dir) {
  return fileHandler({ dir, encodings: { gzip: ".gz" }, compress: false, etag: false, ranges: false });
}

export const test = base.extend({
  /** The server. Unlike the page's routes, it sees what a service worker asks for too. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  site: async ({}, use) => {
    let files = filesIn("dist");
    const site = {
      address: "",
      /** Each path asked for, with the size of its answer. */
      served: [],
      /** Handlers that answer a path in place of its file. */
      overrides: new Map(),
      serveFrom(dir) {
        files = filesIn(dir);
      },
      close: () => server.close().closeAllConnections(),
    };
    const server = createServer((request, response) => {
      if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      const [path] = request.url.split("?");
      const sent = request.socket.bytesWritten;
      const entry = { path, bytes: 0 };
      site.served.push(entry);
      response.on("finish", () => Object.assign(entry, { bytes: request.socket.bytesWritten - sent }));
      (site.overrides.get(path) ?? files)(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    await use(site);
    site.close();
  },

  game: async ({ page, site }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));

    const snapshot = () => page.evaluate(() => window.ridgeline.snapshot());
    /** Waits for a frame whose snapshot passes `accepts`, and returns it. */
    const until = async (accepts) => {
      for (;;) {
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const seen = await snapshot();
        if (accepts(seen)) return seen;
      }
    };
    const open = (query = "") => page.goto(`${site.address}?probe&${query}`);
    /** Runs the game's clock as fast as it will catch up. Call it before `open`. */
    const hurry = () =>
      page.addInitScript(() => {
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) => request((milliseconds) => callback(milliseconds * 6));
      });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const onScreen = (name) => until(({ screen }) => screen === name);
    /** Clicks one button after another, each by the start of its name. */
    const choose = async (...names) => {
      for (const name of names) await page.getByRole("button", { name: new RegExp(`^${name}`, "i") }).click();
    };
    /** Shoots the first scout, which flies straight into the sight. */
    const scoreInHunt = async () => {
      await onScreen("flight");
      await page.keyboard.down("Space");
      await until(({ kills }) => kills > 0);
      await page.keyboard.up("Space");
    };
    await use({ scoreInHunt, open, snapshot, until, errors, hurry, press, choose, onScreen });
    expect(errors).toEqual([]);
  },
});

export { expect };
