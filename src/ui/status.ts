/** What stands over every page: the bar while a terrain loads, and notices of what has gone wrong. */
import { element, fill, h } from "./dom.ts";
import type { Screen } from "./page.ts";

/** The style sheets choose by it. */
export function showScreen(screen: Screen): void {
  document.body.dataset.screen = screen;
}

export function showLoading(share: number): void {
  element<HTMLProgressElement>("loading").value = share;
}

export function showNotices(notices: readonly string[]): void {
  const holder = element("notices");
  // A screen reader would read them out again.
  if (holder.textContent !== notices.join("")) fill(holder, ...notices.map((notice) => h("p", notice)));
}
