/** The overlays on every page: the loading bar, error notices and the offline status. */
import { element, fill, h } from "./dom.ts";

/** The style sheets select on `body[data-screen]`. */
export function showScreen(screen: string): void {
  document.body.dataset.screen = screen;
}

export function showLoading(share: number): void {
  element<HTMLProgressElement>("loading").value = share;
}

/** With `retry`, the first notice is of a failed download, and gets a button. */
export function showNotices(notices: readonly string[], retry: (() => void) | null): void {
  const holder = element("notices");
  const lines = notices.map((notice) => h("p", notice));
  if (retry) lines[0].append(" ", Object.assign(h("button", "Try again"), { onclick: retry }));
  // Unchanged notices are left alone, or a screen reader would read them again.
  if (holder.textContent !== lines.map((line) => line.textContent).join("")) fill(holder, ...lines);
}

export function showOffline(words: string): void {
  fill(element("offline"), words);
}
