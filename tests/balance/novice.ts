/** `npm run balance:novice [ID...]` counts the novice's wins at Easy. It fails if the novice does not win enough. */
import { shippedMissions } from "../../scripts/checkout.ts";
import { median } from "../fixtures.ts";
import { flyAsNovice } from "../novice/flights.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const LEAST_SHARE = 0.7;

const ids = process.argv.slice(2);
const files = shippedMissions().filter(({ id }) => ids.length === 0 || ids.includes(id));
if (files.length < ids.length) throw new Error(`Not all of these are missions: ${ids.join(", ")}`);
const wins = [];
for (const file of files) {
  const flights = await flyAsNovice(file, SEEDS);
  const won = flights.filter(({ outcome }) => outcome === "won");
  const [seconds, damage] = ["seconds", "damage"].map((field) =>
    median(won.map((aircraft) => aircraft[field])),
  );
  const typical =
    won.length > 0 ? `; the median win takes ${Math.round(seconds)} s and ${damage} damage` : "";
  console.log(`${file.id}: ${won.length} of ${SEEDS.length} won${typical}`);
  for (const { seed, outcome, verdict, objective } of flights)
    if (outcome !== "won") console.log(`  seed ${seed}: ${verdict || outcome}, at "${objective}"`);
  wins.push(won.length);
}
const total = wins.reduce((sum, count) => sum + count);
const flown = wins.length * SEEDS.length;
console.log(`${total} of ${flown} won`);
process.exitCode = Number(wins.includes(0) || total < LEAST_SHARE * flown);
