/** Inputs at the stated limits, for the tests and the benchmark of those limits. */
import { zipSync } from "fflate";
import { between, createRandom } from "../src/math/random.ts";
import { WORLD_METRES } from "../src/math/wrap.ts";
import { boxFaces, faceAt } from "./models/map-text.ts";

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Seeded places all over the world. */
export function places(count, seed = 1) {
  const random = createRandom(seed);
  const metres = () => Math.round(between(random, 0, WORLD_METRES));
  return times(count, () => ({ x: metres(), z: metres() }));
}

/** Paved routes of 500 points, each some 1,000 km long. */
export function roads(count) {
  const road = (seed) => ({ paved: true, points: places(500, seed + 1).map(({ x, z }) => [x, z]) });
  return Object.fromEntries(times(count, (index) => [`road${index}`, road(index)]));
}

/** The text of a model, from the faces of each brush. */
export function mapOf(brushes) {
  return `{\n${brushes.map((faces) => `{\n${faces.join("\n")}\n}\n`).join("")}}\n`;
}

/** A square of blocks, 2 m apart and of many heights. */
export function town(brushes) {
  const side = Math.ceil(Math.sqrt(brushes));
  return mapOf(
    times(brushes, (index) => {
      const [x, y] = [16 * (index % side), 16 * Math.floor(index / side)];
      return boxFaces([x, y, 0], [x + 12, y + 12, 16 + ((index * 37) % 64)]);
    }),
  );
}

/** The faces of a ball, each of which touches it. */
export function ball(planes, radius = 256) {
  return times(planes, (index) => {
    const up = 1 - (2 * index + 1) / planes;
    const [across, turn] = [Math.sqrt(1 - up * up), index * Math.PI * (3 - Math.sqrt(5))];
    const normal = [across * Math.cos(turn), across * Math.sin(turn), up];
    return faceAt(
      normal.map((part) => part * radius),
      normal,
    );
  });
}

export function manyKeys(count) {
  return `{${times(count, (index) => `"k${index}":0`).join()}}`;
}

export function zipOf(count, extension, text) {
  const bytes = new TextEncoder().encode(text);
  return zipSync(Object.fromEntries(times(count, (index) => [`f${index}.${extension}`, bytes])), {
    level: 0,
  });
}
