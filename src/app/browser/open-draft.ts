/** Which draft this tab is editing, so that a reload goes back to it. It lasts only as long as the tab. */
const KEY = "ridgeline.editing.1";

/** With null, none is. */
export function noteOpenDraft(id: string | null): void {
  try {
    if (id === null) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, `${id} ${location.href}`);
  } catch {
    // With storage blocked, a reload goes to the title.
  }
}

/** Null if the tab has since been given another address. */
export function openDraftId(): string | null {
  try {
    const [id, address] = sessionStorage.getItem(KEY)?.split(" ") ?? [];
    return address === location.href ? id : null;
  } catch {
    return null;
  }
}
