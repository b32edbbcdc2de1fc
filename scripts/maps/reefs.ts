/** The floor of a warm sea: beaches, lagoons inside a reef, and the drop beyond it. Heights are in metres. */
import type { Random } from "../../src/math/random.ts";
import { lerp, smoothstep } from "../../src/math/scalar.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";

const BEACH = { riseMetres: 3.6, rollMetres: 0.6, widthMetres: 48, spread: 0.45 };
const LAGOON = { widthMetres: 105, spread: 0.6, widestMetres: 240, depthMetres: 1.9, shelvingMetres: 36 };
/** Coral grows in the lagoon's hollows, which are this much deeper than its sand. */
const CORAL_METRES = 2.1;
/** The reef's crest is awash, and where sand gathers on it, dry. */
const CREST = { widthMetres: 24, awashMetres: -0.8, barMetres: 1.5 };
const CHANNEL = { depthMetres: 18, dropMetres: 95 };

/** `inlandMetres` is the distance from the shore, negative at sea. Gives heights above the water. */
export function layReefs(inlandMetres: Field, random: Random): Field {
  const widths = noiseField(random, 700, 45);
  const bars = noiseField(random, 420, 50);
  const coral = noiseField(random, 75, 16);
  const roll = noiseField(random, 260, 60);
  return createField((cell) => {
    const offshoreMetres = -inlandMetres[cell];
    if (offshoreMetres < 0) {
      const beachMetres = BEACH.widthMetres * Math.exp(widths[cell] * BEACH.spread);
      return (BEACH.riseMetres + roll[cell] * BEACH.rollMetres) * Math.tanh(-offshoreMetres / beachMetres);
    }
    const reefMetres = Math.min(
      LAGOON.widestMetres,
      LAGOON.widthMetres * Math.exp(widths[cell] * LAGOON.spread),
    );
    const beyondMetres = offshoreMetres - reefMetres;
    const shelving = Math.tanh(offshoreMetres / LAGOON.shelvingMetres);
    const lagoon =
      -(LAGOON.depthMetres + CORAL_METRES * smoothstep(-0.1, 0.6, coral[cell]) * shelving) * shelving;
    const floor = lerp(lagoon, -CHANNEL.depthMetres, smoothstep(0, CHANNEL.dropMetres, beyondMetres));
    const crest = lerp(CREST.awashMetres, CREST.barMetres, smoothstep(-0.2, 0.7, bars[cell]));
    return lerp(floor, crest, shelving * Math.exp(-((beyondMetres / CREST.widthMetres) ** 2)));
  });
}
