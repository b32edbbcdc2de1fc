import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";

const call = (...words) => spawnSync(process.execPath, ["bin/ridgeline.js", ...words], { encoding: "utf8" });

test("serves the game at the address that it prints, and says so if the port is taken", async () => {
  const server = spawn(process.execPath, ["bin/ridgeline.js", "--port", "0", "--no-open"]);
  onTestFinished(() => server.kill());
  const [address, port] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(address)).text()).toContain("<title>Ridgeline</title>");
  expect((await fetch(`${address}maps/valley/height.png`)).headers.get("content-type")).toBe("image/png");
  for (const encoding of ["br", "gzip"]) {
    const response = await fetch(address, { headers: { "accept-encoding": encoding } });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(await response.text()).toContain("<title>Ridgeline</title>");
  }
  expect(call("--port", port, "--no-open")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });
});

test.runIf(process.platform === "linux")(
  "with no xdg-open, it says to open the address, and serves on",
  async () => {
    const server = spawn(process.execPath, ["bin/ridgeline.js", "--port", "0"], {
      env: { PATH: "/nowhere" },
    });
    onTestFinished(() => server.kill());
    let printed = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      printed += chunk;
      if (printed.includes("browser")) break;
    }
    expect(printed).toContain("Open that address in a browser.");
    expect((await fetch(printed.match(/http:\S+/)[0])).status).toBe(200);
  },
);

test.each([["--port", "x"], ["--port", "70000"], ["--port"], ["--nonsense"], ["nonsense"]])(
  "%s %s is a wrong call",
  (...words) => {
    expect(call(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage:") });
  },
);

test("fly prints one line of JSON, the same for the same seed, and exits with 1 for a hunt lost", () => {
  const [first, again, hard] = [[], [], ["--difficulty", "hard"]].map((more) =>
    call("fly", "hunt", "--seed", "2", "--idle", "--json", ...more),
  );
  expect(first.status).toBe(1);
  expect(JSON.parse(first.stdout)).toEqual({
    mission: "hunt",
    outcome: "lost",
    seconds: expect.any(Number),
    kills: 0,
    damage: 100,
    hash: expect.any(String),
  });
  expect(again.stdout).toBe(first.stdout);
  expect(JSON.parse(hard.stdout).seconds).toBeLessThan(JSON.parse(first.stdout).seconds);
});

test.each([
  [["fly"], "one mission"],
  [["fly", "nope"], 'no mission called "nope"'],
  [["fly", "hunt", "--seed", "1.5"], "--seed takes"],
  [["fly", "hunt", "--difficulty", "x"], "easy, normal, hard"],
  [["fly", "hunt", "--pilot", "ace"], '--pilot takes auto or novice, not "ace"'],
])("%j is a wrong call", (words, cause) => {
  expect(call(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
