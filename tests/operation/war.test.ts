import { describe, expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { surveyOf } from "../../src/operation/ground/survey.ts";
import { targetsOf } from "../../src/operation/sorties/backdrop.ts";
import { writeSortie } from "../../src/operation/sorties/write-sortie.ts";
import { enemyPlaces } from "../../src/operation/state/operation.ts";
import { moveEnemy } from "../../src/operation/war/enemy-turn.ts";
import { invoiceFor } from "../../src/operation/war/invoice.ts";
import { planTurn } from "../../src/operation/war/turns.ts";
import { playerOf } from "../fixtures.ts";
import { afterSortie, destroy, FLAT, FLAT_WAR, groupIn, takeOff } from "./wars.ts";

const SURVEY = surveyOf(FLAT, FLAT_WAR.corner);
const [OFFER] = FLAT_WAR.offers;

/** The war after a sortie that destroys every site of these types. */
function without(...types) {
  const sites = types.flatMap((type) => enemyPlaces(FLAT_WAR, type));
  return afterSortie(FLAT_WAR, OFFER, "won", (world) =>
    destroy(world, ...sites.flatMap((site) => groupIn(world, targetsOf(site)))),
  );
}

/** The mission of a sortie that can be flown whatever has been destroyed. */
function chaseIn(war) {
  return writeSortie(war, { type: "chase", place: enemyPlaces(war, "headquarters")[0].id }, SURVEY).mission;
}

const unitsOf = (war, wanted) => chaseIn(war).units.filter(({ kind }) => kind === wanted);

describe("a site's work stops when it is destroyed", () => {
  test("an airfield sends jets", () => {
    const sent = (war) => unitsOf(war, "jet").filter(({ hunts }) => hunts === "player");
    expect(sent(FLAT_WAR)).not.toEqual([]);
    expect(sent(without("airfield"))).toEqual([]);
  });

  test("air bases and a strong headquarters send help to the boss", () => {
    const helpIn = (war, level) => {
      const [headquarters] = enemyPlaces(war, "headquarters");
      const places = war.places.map((place) => (place === headquarters ? { ...place, level } : place));
      const { mission } = writeSortie({ ...war, places }, { type: "finale", place: headquarters.id }, SURVEY);
      const help = mission.units.filter(({ group, hunts }) => group === "reserve-1" && hunts);
      return help.map(({ kind }) => kind);
    };
    const grounded = without("airfield", "heliport");
    expect(helpIn(grounded, 0)).toEqual([]);
    expect(helpIn(grounded, 4)).toEqual(["gunship", "gunship"]);
    expect(helpIn(FLAT_WAR, 0)).toEqual(["gunship", "jet"]);
  });

  test("a radar aims the launchers", () => {
    const blindness = (war) =>
      new Set(
        unitsOf(war, "launcher")
          .filter(({ group }) => group.startsWith("site-"))
          .map(({ blinded }) => blinded),
      );
    expect([blindness(FLAT_WAR), blindness(without("radar"))]).toEqual([new Set([false]), new Set([true])]);
  });

  test("a depot's convoy rebuilds a ruin within three turns", () => {
    const story = (war) => {
      const { id } = enemyPlaces(FLAT_WAR, "airfield")[0];
      const moves = [1, 2, 3].flatMap(() => moveEnemy(war, SURVEY)).filter(({ to }) => to === id);
      return [...moves.map(({ type }) => type), war.places[id].holder];
    };
    expect(story(without("airfield"))).toEqual(["dispatched", "rebuilt", "foe"]);
    expect(story(without("airfield", "depot"))).toEqual(["nobody"]);
  });
});

test("ruins and craters are there in the next sortie", () => {
  const [depot] = enemyPlaces(FLAT_WAR, "depot");
  const [before, after] = [FLAT_WAR, without("depot")].map(chaseIn);
  const targets = ({ units }) => units.filter(({ group }) => group === targetsOf(depot)).length;
  const ruins = ({ scenery }) => scenery.filter(({ model }) => model === "ruin").length;
  expect([targets(before) > 0, ruins(before), before.craters]).toEqual([true, 0, []]);
  expect([targets(after), ruins(after) > 0, after.craters.length > 0]).toEqual([0, true, true]);
});

test("a site that is passed by grows stronger, as its offer said", () => {
  const [flown, passed] = FLAT_WAR.offers;
  const war = planTurn(afterSortie(FLAT_WAR, flown, "won"), FLAT);
  expect(war.places[passed.place].level).toBe(FLAT_WAR.places[passed.place].level + 1);
  expect(war.moves.find(({ to }) => to === passed.place).text).toContain(passed.threat);
});

test("damage is partly carried into the next sortie", () => {
  const war = afterSortie(FLAT_WAR, OFFER, "won", (world) =>
    applyDamage(world, playerOf(world), { damage: 60, cause: "gun", byId: null }),
  );
  const { health } = playerOf(takeOff(war, OFFER));
  expect(health).toBeGreaterThan(50);
  expect(health).toBeLessThan(95);
});

test("the war goes on after each of two crashes, and ends with the third", () => {
  let war = FLAT_WAR;
  const states = [1, 2, 3].map(() => {
    war = afterSortie(war, OFFER, "lost", (world) => destroy(world, playerOf(world)));
    return [war.airframes, war.outcome];
  });
  expect(states).toEqual([
    [2, null],
    [1, null],
    [0, "lost"],
  ]);
});

test("headquarters is on offer from the fifth sortie and alone at the seventh, and no line comes twice", () => {
  let war = FLAT_WAR;
  const [finales, lines] = [[], []];
  while (!war.outcome) {
    finales.push(war.offers.filter(({ type }) => type === "finale").length / war.offers.length);
    const offer = war.offers.at(-1);
    const { briefing, triggers } = offer.mission;
    lines.push(briefing, ...triggers.flatMap(({ radio }) => radio.map(({ text }) => text)));
    war = afterSortie(war, offer, "won");
    if (!war.outcome) war = planTurn(war, FLAT);
  }
  expect([finales, war.outcome]).toEqual([[0, 0, 0, 0, 1 / 3, 1 / 3, 1], "won"]);
  expect(lines).toEqual([...new Set(lines)]);
  expect(lines.filter((line) => !line || line.includes("$"))).toEqual([]);
});

test("the invoice adds up, and is dearer for a win and at a higher tier", () => {
  const war = without("depot", "radar");
  const { items, total } = invoiceFor(war);
  expect(total).toBe(items.reduce((sum, { amount }) => sum + amount, 0));
  expect(items.find(({ text }) => text === "Premises, vacated").count).toBe(
    enemyPlaces(FLAT_WAR, "depot").length + enemyPlaces(FLAT_WAR, "radar").length,
  );
  expect(invoiceFor({ ...war, outcome: "won" }).total).toBeGreaterThan(total);
  expect(invoiceFor({ ...war, setup: { ...war.setup, tier: 3 } }).total).toBe(2 * total);
});

test("a sortie that is given up earns an upgrade only if something was destroyed", () => {
  const choicesAfter = (act) => afterSortie(FLAT_WAR, OFFER, "lost", act).upgradeChoices.length;
  expect([choicesAfter(), choicesAfter((world) => destroy(world, world.teams.foe[0]))]).toEqual([0, 3]);
});
