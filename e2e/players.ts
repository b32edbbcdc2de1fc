/** Several players, each in a profile of their own, on one `ridgeline --lan`. */
import { spawn } from "node:child_process";
import { on } from "node:events";
import { test as base, expect } from "@playwright/test";

const WINDOW = { width: 480, height: 300 };

/** A hidden tab gets no frames, and its timers at most once a second. */
function allowHiding() {
  const [request, repeat] = [window.requestAnimationFrame, window.setInterval];
  const waiting = [];
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (callback) => (isHidden ? waiting.push(callback) : request(callback));
  window.setInterval = (callback, milliseconds) => {
    let count = 0;
    return repeat(
      () => (!isHidden || ++count % Math.ceil(1000 / milliseconds) === 0) && callback(),
      milliseconds,
    );
  };
  window.setHidden = (hides) => {
    isHidden = hides;
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hides) for (const callback of waiting.splice(0)) request(callback);
  };
}

export const test = base.extend({
  /** More words for the command. */
  flags: [[], { option: true }],

  address: async ({ flags }, use) => {
    const words = ["bin/ridgeline.js", "--lan", "--no-open", "--port", "0", "--tiles", "off", ...flags];
    const server = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "inherit"] });
    for await (const [text] of on(server.stdout, "data")) {
      await use(String(text).match(/http:\S+/)[0]);
      break;
    }
    server.kill();
  },

  /** Opens a query of the game's address, or a link. The test fails on any error in a page. */
  open: async ({ browser, address }, use) => {
    const errors = [];
    const contexts = [];
    await use(async (where, parameters = "", { inBrowser = browser, script = allowHiding } = {}) => {
      const context = await inBrowser.newContext({
        viewport: WINDOW,
        serviceWorkers: inBrowser === browser ? "block" : undefined,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      await page.addInitScript(script);
      const goTo = async (link) => {
        const url = new URL(link, address);
        url.search += `&probe&${parameters}`;
        if (page.url() !== "about:blank") await page.goto("about:blank");
        await page.goto(url.href);
      };
      const until = async (accepts) => {
        for (;;) {
          const seen = await page.evaluate(() =>
            new Promise(requestAnimationFrame).then(() => window.ridgeline.snapshot()),
          );
          if (accepts(seen)) return seen;
        }
      };
      const choose = async (...names) => {
        for (const name of names)
          await page.getByRole("button", { name: new RegExp(`^${name}`, "i") }).click();
      };
      await goTo(where);
      return {
        page,
        goTo,
        until,
        choose,
        setHidden: (hides) => page.evaluate((hides) => window.setHidden(hides), hides),
      };
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Every checkpoint that both reach from now on must have one hash, until there have been `count`. */
export async function expectSameWorld(host, guest, count = 2) {
  const seen = [new Map(), new Map()];
  const shared = () => [...seen[0].keys()].filter((tick) => seen[1].has(tick)).slice(1);
  await Promise.all(
    [host, guest].map(({ until }, index) =>
      until(
        ({ checkpoint }) => seen[index].set(checkpoint.tick, checkpoint.hash) && shared().length >= count,
      ),
    ),
  );
  expect(shared().map((tick) => seen[1].get(tick))).toEqual(shared().map((tick) => seen[0].get(tick)));
}

export { expect };
