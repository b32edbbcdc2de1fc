import { expect, test } from "vitest";
import { incomingMissile, secondsToImpact } from "../../src/game/sensors/threats.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { Announcer } from "../../src/hud/messages/announcer.ts";
import { MessageQueue } from "../../src/hud/messages/message-queue.ts";
import { arena, huntSetup, PLAIN, playerOf, RIDGE, startHunt } from "../fixtures.ts";
import { staged } from "../missions.ts";

/** Returns a function that flies on under some controls, and gives each message that was shown, in order. */
function listen(world) {
  const announcer = new Announcer(world, world.seats[0]);
  return (seconds, controls = {}) => {
    const said = [];
    for (let count = 0; count < seconds * STEPS_PER_SECOND; count++) {
      step(world, [{ ...idleCommand(), ...controls }]);
      announcer.step(true);
      if (announcer.message && announcer.message.text !== said.at(-1)) said.push(announcer.message.text);
    }
    return said;
  };
}

test("messages take turns, an alarm breaks in, and what it broke in on comes back", () => {
  const messages = new MessageQueue();
  messages.post("radio", "Radio");
  messages.post("notice", "Notice");
  const shown = [];
  for (let tick = 0; tick < 600; tick++) {
    if (tick > 20 && tick < 200) messages.hold("alarm", "Alarm");
    messages.advance(messages.current);
    if (messages.current?.text !== shown.at(-1)) shown.push(messages.current?.text);
  }
  expect(shown).toEqual(["Notice", "Alarm", "Notice", "Radio", undefined]);
});

test("a message that found no room has not been read", () => {
  const messages = new MessageQueue();
  messages.post("radio", "Radio");
  for (let tick = 0; tick < 8 * STEPS_PER_SECOND; tick++) messages.advance(null);
  expect(messages.current.text).toBe("Radio");
});

test("a radio line that never finds room is given up, but one on the screen is read to its end", () => {
  const unreadAfterTenSeconds = (hasRoom) => {
    const messages = new MessageQueue();
    messages.post("radio", "A very long line. ".repeat(20));
    for (let tick = 0; tick < 10 * STEPS_PER_SECOND; tick++)
      messages.advance(hasRoom ? messages.current : null);
    return messages.unread("radio") !== undefined;
  };
  expect([unreadAfterTenSeconds(false), unreadAfterTenSeconds(true)]).toEqual([false, true]);
});

test.each([
  ["alarm", false],
  ["hint", true],
])("after five seconds behind a message of the kind %s, a radio line is still due: %s", (kind, isDue) => {
  const messages = new MessageQueue();
  messages.post("radio", "Radio");
  for (let tick = 0; tick < 5 * STEPS_PER_SECOND; tick++) {
    messages.hold(kind, "Long words. ".repeat(10));
    messages.advance(messages.current);
  }
  expect(messages.unread("radio") !== undefined).toBe(isDue);
});

test("the missile key says why it does nothing", () => {
  const { world, player, foe } = arena();
  const fly = listen(world);
  expect(fly(1, { missile: true })).toEqual(["No target ahead"]);
  foe("fuel-tank", 0, -600);
  expect(fly(2, { missile: true }).at(-1)).toMatch(/^Out of range/);
  for (const slot of player.arms.slots) slot.rounds = 0;
  expect(fly(2, { missile: true }).at(-1)).toMatch(/^No missile left/);
});

test("air-to-air says that an aircraft at 850 m is out of range", () => {
  const { world, foe } = arena();
  foe("scout", 0, -850);
  expect(listen(world)(0.5, { weapon: 3, fire: true }).at(-1)).toMatch(/^Out of range/);
});

test("a photograph gives its range, and says when it is being taken", () => {
  const { world, player } = staged({
    units: [{ kind: "hangar", group: "them", x: 1000, z: 500 }],
    objectives: [{ type: "scout", text: "Look", groups: ["them"], withinMetres: 400 }],
  });
  const fly = listen(world);
  expect(fly(1).at(-1)).toContain("400 m");
  player.body.position[2] = 850;
  expect(fly(1).at(-1)).toMatch(/^In view/);
});

test("a load is delivered from high up by doing as the messages say", () => {
  const { world, player } = staged({
    units: [
      { kind: "cargo", group: "load", x: 1000, z: 1000 },
      { kind: "pad", group: "pad", x: 1000, z: 700 },
    ],
    objectives: [{ type: "carry", text: "Carry", groups: ["load"], to: "pad" }],
  });
  const fly = listen(world);
  expect(fly(6, { lift: 1 }).at(-1)).toMatch(/^Too high to hook/);
  expect(fly(7, { lift: -1 })).toContain("Hold {back} to hook the cargo");
  expect(fly(0.1, { forward: -1 })).toContain("Cargo hooked");
  fly(4, { lift: 1 });
  while (player.body.position[2] > 750) fly(0.1, { forward: 0.5 });
  expect(fly(0.1)).toEqual(["Hold {back} to lower the cargo"]);
  while (!world.seats[0].outcome && world.tick < 3000) fly(0.1, { forward: -1 });
  expect(world.seats[0].outcome).toBe("won");
});

test("Hunt says when the fuel is low", () => {
  const world = startHunt(huntSetup(PLAIN, 1));
  const fly = listen(world);
  fly(0.1);
  playerOf(world).aircraft.fuel = 0.2;
  expect(fly(10)).toContainEqual(expect.stringMatching(/^Fuel is low/));
});

test("a wall is announced before it is struck", () => {
  const { world, player } = arena(RIDGE, 1, { z: 100 });
  const fly = listen(world);
  const said = [];
  while (said.length === 0 && world.tick < 600) said.push(...fly(0.05, { forward: 1, isAssisted: false }));
  expect([said[0], player.health]).toEqual([expect.stringMatching(/^Wall ahead/), player.spec.health]);
});

test("a missile's alarm turns into the cue to parry", () => {
  const { world, foe } = arena();
  foe("launcher", 0, -480);
  const fly = listen(world);
  const said = [];
  while (!said.includes("Parry: {decoy}") && world.tick < 1800) said.push(...fly(0.1));
  expect([...new Set(said)]).toEqual(["Missile", "Parry: {decoy}"]);
  expect(fly(0.2, { deed: "decoy" }).at(-1)).toBe("Parried");
});

test("the alarm says that a decoy was too early while it reloads", () => {
  const { world, player, foe } = arena();
  foe("launcher", 0, -480);
  const fly = listen(world);
  const secondsLeft = () => {
    const missile = incomingMissile(world, player);
    return missile ? secondsToImpact(missile, player) : Infinity;
  };
  while (secondsLeft() > world.difficulty.parrySeconds + 0.3 && world.tick < 1800) fly(0.05);
  // An early decoy sometimes works, which would end the alarm.
  incomingMissile(world, player).seeker.fooledBy = null;
  expect(fly(0.6, { deed: "decoy" })).toEqual(["Missile", "Too early. Hide"]);
});

test("a target that will explode is warned of from inside its blast, and not from outside", () => {
  const said = (metres) => {
    const { world, foe } = arena();
    foe("fuel-tank", 0, -metres);
    return listen(world)(1);
  };
  expect([said(50), said(90)]).toEqual([["It will explode. Back off with {back}"], []]);
});

test("a trigger that is late in coming up after a kill gets no advice", () => {
  const { world, foe } = arena();
  const near = foe("truck", 0, -100);
  foe("truck", 0, -500);
  const fly = listen(world);
  const said = [];
  while (!near.wreck && world.tick < 600) said.push(...fly(0.1, { fire: world.tick > 30 }));
  expect(near.wreck).not.toBeNull();
  expect([...said, ...fly(1, { fire: true })]).toEqual([]);
  expect(fly(1, { fire: true })).not.toEqual([]);
});

test("a low hull is told how to repair, if there is a way", () => {
  const said = (units) => {
    const { world, player } = staged({ units });
    player.health = 40;
    return listen(world)(4).filter((text) => text.startsWith("Hull is low"));
  };
  expect([said([{ kind: "crate", x: 2000, z: 2000 }]).length, said([]).length]).toEqual([1, 0]);
});

test("a hint goes with its objective, read or not", () => {
  const { world } = staged({
    objectives: [
      {
        type: "reach",
        text: "First",
        hint: "A hint that takes a while to read",
        x: 1000,
        z: 880,
        radiusMetres: 100,
      },
      { type: "reach", text: "Second", x: 4000, z: 4000 },
    ],
  });
  expect(listen(world)(4, { forward: 1 })).toEqual(["A hint that takes a while to read", "Done", "Second"]);
});

test("a lookout's lock leaves time for a photograph, and none once it is taken", () => {
  const { world } = staged({
    units: [
      { kind: "hangar", group: "them", x: 1000, z: 800 },
      { kind: "watchtower", x: 1200, z: 1000 },
    ],
    objectives: [
      { type: "scout", text: "Look", groups: ["them"], withinMetres: 400, unseen: true },
      { type: "reach", text: "Go", x: 4000, z: 4000, unseen: true },
    ],
  });
  world.difficulty = { ...world.difficulty, reactionFactor: 10 };
  const fly = listen(world);
  expect(fly(1).at(-1)).toBe("Watched");
  expect([fly(2).at(-1), world.mission.met]).toEqual(["Hide now", 1]);
});

test("a pilot who hovers over the objective is told why the sight will not take it", () => {
  const { world, player } = staged({
    units: [{ kind: "truck", group: "them", x: 1000, z: 960 }],
    objectives: [{ type: "destroy", text: "Destroy it", groups: ["them"] }],
  });
  player.aircraft.setHeightMetres = 70;
  expect(listen(world)(5).at(-1)).toMatch(/^It is under you/);
});

test("a lost Hunt has a banner, which no wave's replaces, and then its reason", () => {
  const world = startHunt(huntSetup(PLAIN, 1));
  const fly = listen(world);
  fly(0.1);
  Object.assign(world.seats[0], { outcome: "lost", verdict: "Out of fuel" });
  const said = fly(0.1);
  world.mission.nextWaveSeconds = 0;
  expect([said, fly(3).slice(0, 2)]).toEqual([["Hunt over"], ["Hunt over", "Out of fuel"]]);
});

test("a lost mission has a banner", () => {
  const { world } = staged({
    objectives: [{ type: "reach", text: "Go", x: 3000, z: 3000, seconds: 1 }],
  });
  expect(listen(world)(4).slice(-2)).toEqual(["Mission failed", world.seats[0].verdict]);
});

test.each([
  [3, /parries/],
  [4, /ambush/],
])("the tip of wave %i stays for long enough to be read", (wave, tip) => {
  const world = startHunt(huntSetup(PLAIN, 1));
  world.mission.wave = wave - 1;
  const fly = listen(world);
  const tenths = Array.from({ length: 90 }, () => fly(0.1));
  expect(tenths.filter(([text]) => tip.test(text)).length).toBeGreaterThanOrEqual(35);
});
