import { median } from "../fixtures.ts";

const WARM_UP_SHARE = 0.5;

/** Times the rivals turn and turn about, so that they share the machine's moods. Gives each one's median in milliseconds. */
export function race(rounds: number, rivals: ((round: number) => void)[], between = () => {}): number[] {
  const times = rivals.map((): number[] => []);
  const warmUp = Math.ceil(rounds * WARM_UP_SHARE);
  for (let round = 0; round < warmUp + rounds; round++) {
    between();
    for (const [index, rival] of rivals.entries()) {
      const start = performance.now();
      rival(round);
      if (round >= warmUp) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}
