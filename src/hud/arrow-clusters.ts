/** Keeping a crowd of arrows readable. One that another would hide merges under the more urgent, which stays on its ray. */
import type { Body } from "../physics/body.ts";
import { createMark, type Mark, type Outlook } from "./mark.ts";

/** Something hostile that gets an arrow while it is off the screen: an enemy, or a missile. */
export interface Member {
  readonly id: number;
  readonly body: Body;
  readonly mark: Mark;
  /** Whose arrow stands for it, which may be its own; null while it is in view. */
  leader: Member | null;
  formerLeader: Member | null;
  /** How many its arrow stands for. */
  count: number;
  /** It always has an arrow of its own. */
  staysApart: boolean;
}

export function createMember({ id, body }: Pick<Member, "id" | "body">): Member {
  return { id, body, mark: createMark(), leader: null, formerLeader: null, count: 1, staysApart: false };
}

/** Arrows merge when this near, which is the width of a quiet one, and part only when farther: so they do not flicker. */
export const MERGE_PIXELS = 7;
const PART_PIXELS = 10;
/** The room that any other arrow leaves round an enemy's. */
const ROOM_PIXELS = 13;

export function pixelsBetween({ point: a }: Mark, { point: b }: Mark): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Gives each member off the screen its leader, and each leader its count. `members` runs from the most urgent. */
export function merge(members: readonly Member[]): void {
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    const former = member.leader;
    member.leader = member.mark.isInView ? null : member;
    member.count = 1;
    member.formerLeader = former;
    if (member.mark.isInView || member.staysApart) continue;
    let least = MERGE_PIXELS;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = members[earlier];
      if (other.leader !== other) continue;
      const pixels = pixelsBetween(member.mark, other.mark);
      const wereTogether = other === former || other.formerLeader === former;
      if (wereTogether && former !== null && pixels < PART_PIXELS) {
        member.leader = other;
        break;
      }
      if (pixels < least) {
        least = pixels;
        member.leader = other;
      }
    }
    if (member.leader && member.leader !== member) member.leader.count++;
  }
}

export function covers(mark: Mark, other: Mark): boolean {
  return !other.isInView && pixelsBetween(mark, other) < ROOM_PIXELS;
}

export function coversHostile(mark: Mark, crowd: readonly Member[]): boolean {
  for (const member of crowd) if (member.leader === member && covers(mark, member.mark)) return true;
  return false;
}

/** Slides an arrow in along its ray until it covers no hostile one. */
export function makeRoom({ surface }: Outlook, mark: Mark, crowd: readonly Member[]): void {
  const { point, way } = mark;
  let pixelsToCentre = Math.hypot(point.x - surface.width / 2, point.y - surface.height / 2);
  while (pixelsToCentre-- > 1 && coversHostile(mark, crowd)) {
    point.x -= way.x;
    point.y -= way.y;
  }
}
