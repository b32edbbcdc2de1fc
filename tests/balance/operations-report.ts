/** Sums up what `operations.ts` printed. npm run balance:operations:report -- FILE... */
import { readFileSync } from "node:fs";
import { median } from "../fixtures.ts";

const LULL_SECONDS = 15;

const wars = process.argv
  .slice(2)
  .flatMap((file) => readFileSync(file, "utf8").split("\n"))
  .filter((line) => line.startsWith("{"))
  .map((line) => JSON.parse(line));
const sorties = wars.flatMap((war) => war.sorties.map((sortie) => ({ ...sortie, seed: war.seed })));

const percent = (items, isSo) => Math.round((100 * items.filter(isSo).length) / items.length);
const isWon = ({ outcome }) => outcome === "won";
const secondsOf = (war) => war.sorties.reduce((sum, { seconds }) => sum + seconds, 0);

function tabulate(items, keysOf, describe) {
  const keys = [...new Set(items.flatMap(keysOf))].sort();
  const matching = (key) => items.filter((item) => keysOf(item).includes(key));
  console.table(Object.fromEntries(keys.map((key) => [key, describe(matching(key))])));
}

const describeWars = (some) => ({
  flown: some.length,
  "won %": percent(some, isWon),
  minutes: Math.round(median(some.map(secondsOf)) / 60),
  score: median(some.map(({ score }) => score)),
});
const describeSorties = (some) => ({
  flown: some.length,
  "won %": percent(some, isWon),
  seconds: median(some.map(({ seconds }) => seconds)),
  damage: median(some.map(({ damage }) => damage)),
  "lulls %": percent(some, ({ lull }) => lull > LULL_SECONDS),
  "longest lull": Math.max(...some.map(({ lull }) => lull)),
});

tabulate(wars, ({ terrain, finale }) => ["all", `on ${terrain}`, `with ${finale}`], describeWars);
tabulate(sorties, ({ type }) => ["all", type], describeSorties);
tabulate(sorties, ({ upgrades }) => upgrades, describeSorties);
for (const { seed, type, orders } of sorties.filter(({ outcome }) => outcome === "timeout"))
  console.log(`Seed ${seed}: ${type} is stuck at "${orders}"`);
