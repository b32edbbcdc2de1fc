/** The DOM screens that lie over the picture. Their markup is in index.html; this shows them and fills them in. */
import type { Tally } from "../game/world.ts";
import "./screens.css";

export type Screen = "loading" | "title" | "flight" | "paused" | "debrief";

/** The flight behind these screens is nobody's game. */
export function isScenery(screen: Screen): boolean {
  return screen === "title" || screen === "loading";
}

export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

function withText(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export class Screens {
  /** Whatever has a `data-on` attribute shows only on the screens that it lists. */
  show(screen: Screen): void {
    document.body.dataset.screen = screen;
    for (const part of document.querySelectorAll<HTMLElement>("[data-on]")) {
      part.hidden = !part.dataset.on?.split(" ").includes(screen);
    }
  }

  /** Plain messages for the title screen. */
  say(messages: readonly string[]): void {
    element("messages").replaceChildren(...messages.map((message) => withText("p", message)));
  }

  fill(id: string, text: string): void {
    element(id).textContent = text;
  }

  progress(share: number): void {
    element<HTMLProgressElement>("loading").value = share;
  }

  summarise({ score, kills, shotsFired, shotsHit }: Tally, wave: number, seconds: number): void {
    const rows = {
      Score: String(score),
      Wave: String(wave),
      Kills: String(kills),
      Accuracy: shotsFired > 0 ? `${Math.round((100 * shotsHit) / shotsFired)}%` : "-",
      Time: `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`,
    };
    element("summary").replaceChildren(
      ...Object.entries(rows).flatMap(([name, value]) => [withText("dt", name), withText("dd", value)]),
    );
  }
}
