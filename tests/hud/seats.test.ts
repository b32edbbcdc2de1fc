import { expect, test } from "vitest";
import { FlightCues } from "../../src/audio/flight/flight-cues.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { createSeat } from "../../src/game/state/seat.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { step } from "../../src/game/step.ts";
import { Screen } from "../../src/novice/screen.ts";
import { arena, huntSetup, PLAIN, startHunt } from "../fixtures.ts";

/** Adds a second seat, 2 km east of the first. Each seat gets a HUD and its sounds, and keeps a record of both. */
function withTwoSeats(world) {
  const [x, , z] = world.unitsById.get(world.seats[0].unitId).body.position;
  world.seats.push(createSeat(spawn(world, { kind: "player", team: "friend", x: x + 2000, z }).id));
  const views = world.seats.map((seat) => ({
    screen: new Screen(world, seat),
    cues: new FlightCues(world, seat),
    said: new Set(),
    heard: new Set(),
  }));
  const follow = () => {
    for (const { screen, cues, said, heard } of views) {
      screen.step();
      if (screen.hud.announcer.message) said.add(screen.hud.announcer.message.text);
      for (const { sound } of cues.listen()) heard.add(sound);
    }
  };
  const flyUntil = (isDone, ...controls) => {
    for (const end = world.tick + 1800; !isDone() && world.tick < end; follow())
      step(
        world,
        world.seats.map((_, index) => ({ ...idleCommand(), ...controls[index] })),
      );
  };
  return { views, follow, flyUntil };
}

function labelsOf({ screen }) {
  screen.draw();
  return screen.context.layout.labels().map(({ text }) => text.toLowerCase());
}

test("each seat has its own target, missile warning and parry", () => {
  const { world, foe } = arena(PLAIN);
  const { views, flyUntil } = withTwoSeats(world);
  const [first, second] = views;
  const ahead = [foe("fuel-tank", 0, -200), foe("launcher", 2000, -480)];
  flyUntil(() => second.said.has("Parry: {decoy}"));
  expect(views.map(({ screen }) => screen.hud.aiming.target.id)).toEqual(ahead.map(({ id }) => id));
  expect(views.map(({ screen }) => screen.hud.missiles.length)).toEqual([0, 1]);

  flyUntil(() => second.said.has("Parried"), {}, { deed: "decoy" });
  expect([[...first.said], [...second.said]]).toEqual([[], ["Missile", "Parry: {decoy}", "Parried"]]);
  for (const sound of ["missile", "parry"])
    expect(views.map(({ heard }) => heard.has(sound))).toEqual([false, true]);
});

test("each seat has its own score, and only the killer is shown the points", () => {
  const world = startHunt(huntSetup(PLAIN, 1));
  const { views, follow } = withTwoSeats(world);
  const [first, second] = world.seats;
  first.tally.score = 70;
  second.tally.score = 300;
  world.events.push({ type: "scored", unitId: second.unitId, points: 300, position: [0, 0, 0] });
  follow();
  const scores = (view) => labelsOf(view).filter((text) => /^\+?(70|300)$/.test(text));
  expect(views.map(scores)).toEqual([["70"], ["300", "+300"]]);
});
