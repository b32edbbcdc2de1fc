import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { readFragment } from "../../src/content/sharing/mission-link.ts";
import { shippedRaces } from "../../src/content/shipped-missions.ts";

const link = (path) => {
  const { status, stdout } = spawnSync(process.execPath, ["bin/ridgeline.js", "link", path, "--json"], {
    encoding: "utf8",
  });
  return { status, ...JSON.parse(stdout) };
};

test("link prints the fragment of a mission", () => {
  const { status, fragment } = link("maps/valley/mill-race.json");
  expect([status, readFragment(fragment).file]).toEqual([0, { ...shippedRaces()[0], $schema: undefined }]);
});

test("link refuses a mission that needs files of its maker's own, and names them", () => {
  expect(link("docs/example/raid.json")).toMatchObject({
    status: 1,
    error: expect.stringMatching(/files of your own \(hills/),
  });
});
