/** Notes a flight's poses, and makes a win of them if it is won. */
import type { Win } from "../../content/sharing/challenge.ts";
import { createGhost, type GhostPose, MOST_POSES, POSE_SECONDS } from "../../content/sharing/ghost.ts";
import { inHundredths } from "../../game/missions/scripted/medals.ts";
import { scriptOf } from "../../game/missions/scripted/script.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { STEPS_PER_SECOND, secondsOf, type World } from "../../game/state/world.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";

/** Call the result after each step. `onWin` is called once at most. Only a race has a ghost, and a crew's win is nobody's own. */
export function recordRun(world: World, seat: Seat, onWin: (win: Win) => void): () => void {
  const poses: GhostPose[] = [];
  let hasEnded = false;
  const note = (): void => {
    const { body, attitude } = helicopterOf(world, seat);
    const ahead = poses.length * POSE_SECONDS - secondsOf(world);
    const position = vec3.scaleAndAdd([0, 0, 0], body.position, body.velocity, ahead) as Vec3;
    poses.push({ position, heading: attitude.heading });
  };
  note();
  return () => {
    if (hasEnded) return;
    hasEnded = seat.outcome !== null;
    if (hasEnded || world.tick % (POSE_SECONDS * STEPS_PER_SECOND) === 0) note();
    if (seat.outcome !== "won" || world.seats.length > 1) return;
    const seconds = inHundredths(secondsOf(world));
    const splits = scriptOf(world)?.state.splits[world.seats.indexOf(seat)] ?? [];
    const ghost =
      splits.length > 0 && poses.length <= MOST_POSES ? createGhost(seconds, splits, poses) : undefined;
    onWin({ seconds, difficulty: world.spec.difficulty, ...(ghost && { ghost }) });
  };
}
