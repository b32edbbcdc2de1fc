import { expect, test } from "vitest";
import { incomingMissile } from "../../src/game/sensors/threats.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { DecoyLatch } from "../../src/input/decoy-latch.ts";
import { Keyboard } from "../../src/input/keyboard.ts";
import { arena, key, run, story } from "../fixtures.ts";

test("a long press of C is only a decoy while a missile is coming, and the next press is a missile again", () => {
  const { world, player, foe } = arena();
  const target = new EventTarget();
  const keyboard = new Keyboard(target, () => {});
  const latch = new DecoyLatch();
  const fly = (seconds) =>
    run(world, seconds, () => {
      const command = keyboard.command();
      latch.apply(command, incomingMissile(world, player) !== null);
      return command;
    });
  const press = () => {
    key(target, "keydown", "KeyC");
    const events = fly(0.3);
    key(target, "keyup", "KeyC");
    return story(events, "decoyed", "fired");
  };
  const truck = foe("truck", 0, -200);
  fly(2);
  launch(world, truck, "heatSeeker", [-400, 40, 0], [140, 0, 0], player);
  expect(press()).toEqual(["decoyed"]);
  fly(8);
  expect(press()).toEqual(["fired"]);
});
