/** Keeps the browser's full screen in step with the setting, as far as the browser allows. */
import type { SettingsStore } from "../../storage/settings-store.ts";

/** `onLeave` hears when the player leaves it by the browser's own means, whose key the game never sees. */
export function followFullScreen(settings: SettingsStore, onLeave: () => void): void {
  if (!document.fullscreenEnabled) return;
  const apply = (): void => {
    const { wantsFullScreen } = settings.current;
    if (wantsFullScreen === (document.fullscreenElement !== null)) return;
    // It is refused unless a key or a touch has just come, and is then asked for again at the next.
    (wantsFullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
      () => {},
    );
  };
  settings.watch(apply);
  for (const type of ["keyup", "pointerup"]) window.addEventListener(type, apply);
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !settings.current.wantsFullScreen) return;
    settings.set({ wantsFullScreen: false });
    onLeave();
  });
}
