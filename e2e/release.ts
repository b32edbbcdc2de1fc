/** What a release must not break: the data that the last one stored, and installing it from outside the checkout. */
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { drop } from "./drop.ts";
import { expect, test } from "./game.ts";

const RELEASED_COMMIT = "9d966d5";
const EXAMPLE = ["raid.json", "hills.png", "gatehouse.map"];

const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

/** The released game's static files. They are built once, and kept. */
function buildReleased() {
  const folder = resolve("build", RELEASED_COMMIT);
  if (existsSync(join(folder, "dist"))) return join(folder, "dist");
  const source = mkdtempSync(join(tmpdir(), "ridgeline-"));
  run(`git archive ${RELEASED_COMMIT} | tar -x -C "${source}"`);
  run("npm install --include=dev --no-audit --no-fund", source);
  mkdirSync(folder, { recursive: true });
  run(`cp -r dist "${folder}"`, source);
  rmSync(source, { recursive: true });
  return join(folder, "dist");
}

test.describe("in a browser that played the last release", () => {
  test.use({ serviceWorkers: "allow" });

  test("the update keeps its medals, settings, keys and imports", async ({ page, game, site }) => {
    const button = (name) => page.getByRole("button", { name });
    const setting = (name) => page.getByRole("spinbutton", { name });
    const exportProgress = async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), button("Export").click()]);
      return JSON.parse(readFileSync(await download.path(), "utf8"));
    };
    const files = Object.fromEntries(
      EXAMPLE.map((name) => [name, run(`git show ${RELEASED_COMMIT}:docs/example/${name} | base64`)]).map(
        ([name, text]) => [name, Buffer.from(text, "base64")],
      ),
    );

    site.serveFrom(buildReleased());
    await game.hurry();
    await game.open("seed=6&autopilot&mission=school");
    expect((await game.onScreen("debrief")).outcome).toBe("won");
    await game.open("seed=6&autopilot");
    await game.onScreen("title");
    await drop(page, files);
    await button("Keep").click();
    await game.onScreen("briefing");
    await game.press("Enter");
    const raid = await game.onScreen("flight");
    expect((await game.onScreen("debrief")).outcome).toBe("won");
    await game.open("seed=6");
    await game.choose("Settings");
    for (const name of ["Field of view", "Music"]) await setting(name).press("ArrowLeft");
    const chosen = await Promise.all(
      ["Field of view", "Music"].map((name) => setting(name).getAttribute("aria-valuetext")),
    );
    await game.choose("Controls");
    await game.press("Enter", "KeyK");
    await expect(button("Forward, key 1: K")).toBeFocused();
    await game.open("seed=6");
    await expect(page.locator("#offline")).toHaveText("Ready to play offline");
    await game.choose("Progress");
    const saved = await exportProgress();
    expect(Object.keys(saved.missions)).toEqual(["own/raid", "school"]);

    site.serveFrom("dist");
    await game.open("seed=6");
    // Chromium looks for a new version when it likes, but at once when an option changes.
    await page.evaluate(() => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }));
    await expect(page.locator("#offline")).toContainText("new version", { timeout: 120_000 });
    await game.open("seed=6");
    await game.choose("More", "Progress");
    await expect(page.getByRole("alert")).toBeEmpty();
    expect(await exportProgress()).toMatchObject({ missions: saved.missions, hunts: saved.hunts });
    await game.choose("Back", "Settings");
    for (const [index, name] of ["Field of view", "Music"].entries())
      await expect(setting(name)).toHaveAttribute("aria-valuetext", chosen[index]);

    await game.open("seed=6");
    await game.choose("Make", "Fly anywhere");
    await expect(button(/^hills/i)).toBeVisible();
    await expect(button(/^gatehouse/i)).toBeVisible();
    await game.choose("raid");
    await expect(page.getByText(saved.missions["own/raid"].medal).first()).toBeVisible();
    await game.choose("Briefing");
    await game.onScreen("briefing");
    await game.press("Enter");
    const { enemies } = await game.onScreen("flight");
    expect(enemies.map(({ kind }) => kind).sort()).toEqual(raid.enemies.map(({ kind }) => kind).sort());
    await page.keyboard.down("KeyK");
    await game.until(({ player }) => player.speed > 30);
  });
});

const SOURCES = {
  "a tarball": (folder) =>
    join(folder, run(`npm pack --silent --pack-destination "${folder}"`).trim().split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(".")}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES))
  test(`installed from ${name}, the command serves a game that flies`, async ({ page, game }) => {
    const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
    run(`npm install --global --prefix "${folder}" "${sourceIn(folder)}"`, folder);
    const command = join(folder, "bin", "ridgeline");
    expect(JSON.parse(run(`"${command}" fly first-light --json`, folder)).outcome).toBe("won");

    const server = spawn(command, ["--no-open", "--port", "0", "--tiles", "off"], { cwd: folder });
    try {
      const [greeting] = await once(server.stdout, "data");
      await page.goto(`${String(greeting).match(/http:\S+/)[0]}?probe&seed=0`);
      await game.onScreen("title");
      await game.press("Enter");
      await game.scoreInHunt();
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  });
