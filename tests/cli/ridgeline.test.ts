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
  expect(call("--port", port, "--no-open")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });
});

test.each([["--port", "x"], ["--port", "70000"], ["--port"], ["--nonsense"], ["nonsense"]])(
  "%s %s is a wrong call",
  (...words) => {
    expect(call(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage:") });
  },
);
