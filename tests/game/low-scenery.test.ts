import { expect, it } from "vitest";
import { run } from "../fixtures.ts";
import { staged } from "../missions.ts";

it.each(["wall", "hulk"])("a helicopter that skims without the assist passes over a %s unhurt", (model) => {
  const { world, player } = staged({ scenery: [{ model, x: 1000, z: 750 }] });
  const events = run(world, 5, { forward: 1, isAssisted: false });
  expect(player.body.position[2]).toBeLessThan(700);
  expect(player.aircraft.setHeightMetres).toBeLessThan(8);
  expect(events.filter(({ type }) => type === "scraped")).toEqual([]);
  expect(player.health).toBe(player.spec.health);
});
