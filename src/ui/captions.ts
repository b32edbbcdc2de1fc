/** The words of a mission over the flight: the current order, the radio and the standing hint. */
import type { Mission } from "../game/missions/mission.ts";
import { fill, h } from "./dom.ts";
import { prose } from "./parts.ts";

/** One line, whose element is touched only when its words change. */
class Caption {
  readonly root: HTMLElement;
  private text = "";
  private speaker = "";

  constructor(selector: string) {
    this.root = h(selector);
  }

  say(text: string, speaker = ""): void {
    if (text === this.text && speaker === this.speaker) return;
    this.text = text;
    this.speaker = speaker;
    fill(this.root, text && h("span", speaker && prose("cite", `${speaker}: `), prose("bdi", text)));
  }
}

export class Captions {
  private readonly orders = new Caption("p.orders");
  private readonly radio = new Caption("p.subtitle.radio");
  private readonly hint = new Caption("p.subtitle.hint");

  constructor(holder: HTMLElement) {
    holder.append(this.orders.root, this.radio.root, this.hint.root);
  }

  /** Call it for each frame. */
  show(mission: Mission | null): void {
    this.orders.say(mission?.orders ?? "");
    this.radio.say(mission?.radio?.text ?? "", mission?.radio?.from);
    this.hint.say(mission?.hint ?? "");
  }
}
