import { fill, h } from "./dom.ts";

/** Copies text for a friend, and says in `status` how that went. */
export async function copyForFriend(text: string, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    fill(status, h("span.good", "Copied. Paste it to a friend."));
  } catch {
    // Plain HTTP has no clipboard, and a frame may be refused it.
    fill(status, h("span.bad", "The browser would not copy. Select this:"), h("code.verbatim", text));
  }
}
