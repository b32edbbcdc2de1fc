/** Keeping a crowd of arrows readable. Neighbours merge under their most urgent member, whose arrow stays on its ray. */
import type { Contact } from "./contacts.ts";
import type { Mark } from "./mark.ts";

/** Arrows merge when this near, which is wider than two of them, and part only when farther: so they do not flicker. */
export const MERGE_PIXELS = 17;
const PART_PIXELS = 24;

export function pixelsBetween({ point: a }: Mark, { point: b }: Mark): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Gives each contact off the screen its leader, and each leader its count. `contacts` runs from the most urgent. */
export function merge(contacts: readonly Contact[]): void {
  for (let index = 0; index < contacts.length; index++) {
    const contact = contacts[index];
    const former = contact.leader;
    contact.leader = contact.mark.isInView ? null : contact;
    contact.count = 1;
    if (contact.mark.isInView) continue;
    let least = MERGE_PIXELS;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = contacts[earlier];
      if (other.leader !== other) continue;
      const pixels = pixelsBetween(contact.mark, other.mark);
      const wereTogether = other === former || other.formerLeader === former;
      if (wereTogether && former !== null && pixels < PART_PIXELS) {
        contact.leader = other;
        break;
      }
      if (pixels < least) {
        least = pixels;
        contact.leader = other;
      }
    }
    if (contact.leader && contact.leader !== contact) contact.leader.count++;
    contact.formerLeader = former;
  }
}
