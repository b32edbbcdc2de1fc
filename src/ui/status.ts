/** The overlays on every page: the loading bar, notices and the offline status. */
import { button } from "./controls.ts";
import { element, fill, h } from "./dom.ts";

/** The style sheets select on `body[data-screen]`. */
export function showScreen(screen: string): void {
  document.body.dataset.screen = screen;
}

export function showLoading(share: number): void {
  element<HTMLProgressElement>("loading").value = share;
}

export interface NoticeActions {
  /** Null unless the first notice is of a failed download. */
  readonly retry: (() => void) | null;
  dismiss(): void;
}

/** A notice that has been dismissed stays away until it ceases to hold. */
let dismissed: readonly string[] = [];

export function showNotices(notices: readonly string[], actions: NoticeActions): void {
  dismissed = dismissed.filter((notice) => notices.includes(notice));
  const lines = notices.filter((notice) => !dismissed.includes(notice)).map((notice) => h("p", notice));
  const dismiss = (): void => {
    dismissed = notices;
    showNotices(notices, actions);
    actions.dismiss();
  };
  if (actions.retry) lines[0]?.append(" ", noticeButton("Try again", actions.retry));
  else lines.at(-1)?.append(" ", noticeButton("Dismiss", dismiss));
  const holder = element("notices");
  // Unchanged notices are left alone, or a screen reader would read them again.
  if (holder.textContent !== lines.map((line) => line.textContent).join("")) fill(holder, ...lines);
}

/** A press takes the button away, so it hands the focus back first. */
function noticeButton(label: string, onPress: () => void): HTMLElement {
  let focusedBefore: HTMLElement | null = null;
  const made = button(label, () => {
    focusedBefore?.focus();
    onPress();
  });
  made.addEventListener("focus", ({ relatedTarget }) => {
    focusedBefore = relatedTarget as HTMLElement | null;
  });
  return made;
}

export function showOffline(words: string): void {
  fill(element("offline"), words);
}
