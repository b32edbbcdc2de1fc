import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { serve } from "../../src/cli/serve.ts";
import { serversIn } from "../../src/content/servers.ts";
import { feature, startPlaceServers } from "../content/place-servers.ts";

const servers = await startPlaceServers();
const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
afterAll(() => {
  servers.close();
  rmSync(folder, { recursive: true });
});

const call = (...words) =>
  new Promise((resolve) =>
    execFile(process.execPath, ["bin/ridgeline.js", ...words], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
const place = (name, ...words) =>
  call("place", ...words, "--tiles", servers.tiles, "--search", servers.search, "--out", join(folder, name));

test("a place found by its name is written as a zip with its credit, which checks as one terrain", {
  tags: "long",
}, async () => {
  servers.features = [feature("Cervino", 45.98, 7.68, { country: "Italy" })];
  expect(await place("a.zip", "Monte", "Cervino", "--kilometres", "8")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Cervino, Italy, 8 km.*place=45.98,7.68,8&name=Cervino.*OpenStreetMap/s),
  });
  const files = unzipSync(readFileSync(join(folder, "a.zip")));
  expect(strFromU8(files["Cervino/credit.txt"])).toContain("U.S. Geological Survey");
  const { summit, ...rest } = JSON.parse((await call("check", join(folder, "a.zip"), "--json")).stdout);
  expect(rest).toMatchObject({ kind: "terrain", width: 1024, warnings: [] });
  // The horn stands 1,655 m west and 400 m south of the middle.
  expect(summit).toEqual([expect.closeTo(300, -1.3), expect.closeTo(563, -1.3)]);
});

test("a place that fails writes nothing, and a wrong call fetches nothing", async () => {
  servers.requests.length = 0;
  expect(await place("b.zip", "-89.5", "-10")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("pole"),
  });
  expect(await place("b.zip", "46,7", "--kilometres", "41")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("5 to 40"),
  });
  expect([existsSync(join(folder, "b.zip")), servers.requests]).toEqual([false, []]);
});

test("the game can be served with other servers, and the service worker then fetches the page again", async () => {
  const { address } = await serve("dist", { port: 0, servers: { tiles: servers.tiles, search: null } });
  const [page, worker] = await Promise.all(
    ["?place=1,2", "sw.js"].map(async (path) => (await fetch(address + path)).text()),
  );
  expect(serversIn(page)).toMatchObject({ tiles: servers.tiles, search: null });
  const revisionIn = (script) => script.match(/"index.html",revision:"(\w+)"/)[1];
  expect(revisionIn(worker)).not.toBe(revisionIn(readFileSync("dist/sw.js", "utf8")));
});
