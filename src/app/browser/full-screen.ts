/** Keeps the browser's full screen in step with the setting, as far as the browser allows. */
import type { SettingsStore } from "../../storage/settings-store.ts";

/** `onLeave` is called when the browser itself exits full screen, as on Escape, which the game never receives. */
export function followFullScreen(settings: SettingsStore, onLeave: () => void): void {
  if (!document.fullscreenEnabled) return;
  const apply = (): void => {
    const { wantsFullScreen } = settings.current;
    if (wantsFullScreen === (document.fullscreenElement !== null)) return;
    // The request needs a user gesture. If it is refused, it is repeated at the next key or tap.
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
