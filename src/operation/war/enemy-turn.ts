/** What the enemy does between sorties. */
import type { Site } from "../../game/state/site.ts";
import { distance, least, nearestTo, straighten } from "../ground/geometry.ts";
import { findRoad } from "../ground/paths.ts";
import type { Survey } from "../ground/survey.ts";
import { enemyPlaces, type Move, type Operation, type Place } from "../state/operation.ts";
import { STAKES } from "./stakes.ts";

/** How many sorties are flown while a convoy is on the road, by whether its depot has been reinforced. */
const CONVOY_SORTIES = { plain: 2, reinforced: 1 } as const;
const ARROW = { toleranceMetres: 15, longestMetres: 400 } as const;

/** Changes the war, and returns what happened, in order. */
export function moveEnemy(war: Operation, survey: Survey): Move[] {
  const { places } = war;
  const roadBetween = (from: Site, to: Site): Site[] =>
    straighten(findRoad(survey, from, to), ARROW.toleranceMetres, ARROW.longestMetres);
  const moves: Move[] = [];

  for (const { type, place } of war.neglected) {
    const move = STAKES[type].neglect(war, places[place]);
    if (!move) continue;
    const to = places[move.to];
    const from = nearestTo(
      to,
      places.filter((other) => other.holder === "foe" && other !== to),
    );
    moves.push({ ...move, path: roadBetween(from ?? to, to) });
  }
  war.neglected = [];

  for (const convoy of war.convoys) convoy.sortiesLeft = Math.max(0, convoy.sortiesLeft - 1);
  for (const { to, path } of war.convoys.filter(({ sortiesLeft }) => sortiesLeft === 0)) {
    Object.assign(places[to], { holder: "foe", ruins: [], level: 0 });
    moves.push({ type: "rebuilt", to, path, text: `${places[to].name} has been rebuilt.` });
  }
  const busy = war.convoys.map(({ from }) => from);
  war.convoys = war.convoys.filter(({ sortiesLeft }) => sortiesLeft > 0);

  for (const depot of enemyPlaces(war, "depot").filter(({ id }) => !busy.includes(id))) {
    const isWaiting = ({ id, holder, type }: Place): boolean =>
      holder === "nobody" && type !== "depot" && war.convoys.every(({ to }) => to !== id);
    const ruin = least(places.filter(isWaiting), (place) => distance(place, depot));
    if (!ruin) break;
    const path = roadBetween(depot, ruin);
    const sortiesLeft = depot.level > 0 ? CONVOY_SORTIES.reinforced : CONVOY_SORTIES.plain;
    war.convoys.push({ from: depot.id, to: ruin.id, sortiesLeft, path });
    moves.push({
      type: "dispatched",
      to: ruin.id,
      path,
      text: `A convoy leaves ${depot.name} to rebuild ${ruin.name}.`,
    });
  }
  return moves;
}
