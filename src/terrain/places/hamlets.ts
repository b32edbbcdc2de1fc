/** A few made-up hamlets on a place's level ground, which give its hills their scale. */
import { between, chance, type Random } from "../../math/random.ts";
import { horizontalDistance, WORLD_METRES } from "../../math/wrap.ts";
import { type Settlement, type Structures, settle } from "../settlements.ts";
import { groundHeight, type Relief } from "../terrain.ts";

const HAMLETS = { most: 7, tries: 1500, apartMetres: 750, leastHouses: 3, mostHouses: 7 } as const;
/** The ground within this radius is dry, and rises by no more than this. */
const SITE = { radiusMetres: 75, unevenMetres: 11, dryMetres: 1 } as const;
const AROUND = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((south) => [east, south] as const));
const OUTBUILDING_SHARE = 0.25;

/** `altitudes` are metres above the water, and none is built above `highestMetres`. */
export function placeHamlets(
  altitudes: Relief["heights"],
  highestMetres: number,
  [home, outbuilding]: readonly [string, string],
  random: Random,
): Structures {
  const relief = { heights: altitudes, waterLevelMetres: 0 };
  const hamlets: Settlement[] = [];
  for (let tries = 0; tries < HAMLETS.tries && hamlets.length < HAMLETS.most; tries++) {
    const [x, z] = [between(random, 0, WORLD_METRES), between(random, 0, WORLD_METRES)].map(Math.round);
    const heights = AROUND.map(([east, south]) =>
      groundHeight(relief, x + east * SITE.radiusMetres, z + south * SITE.radiusMetres),
    );
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const isCrowded = hamlets.some(
      ([otherX, otherZ]) => horizontalDistance(x, z, otherX, otherZ) < HAMLETS.apartMetres,
    );
    if (low < SITE.dryMetres || high > highestMetres || high - low > SITE.unevenMetres || isCrowded) continue;
    const length = Math.floor(between(random, HAMLETS.leastHouses, HAMLETS.mostHouses + 1));
    const models = Array.from({ length }, () => (chance(random, OUTBUILDING_SHARE) ? outbuilding : home));
    hamlets.push([x, z, Math.round(between(random, 0, 180)), ...models]);
  }
  return settle(hamlets);
}
