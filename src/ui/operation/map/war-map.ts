/** The operation's map on a page. */
import type { Move, Offer, Operation } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { fill, h } from "../../dom.ts";
import { drawRunPicture } from "./run-picture.ts";

export class WarMap {
  readonly root = h("div.war-map");
  private war: Operation | null = null;

  constructor(readonly onPick: (offer: Offer) => void) {}

  show(war: Operation, terrain: Terrain): void {
    this.war = war;
    const canvas = drawRunPicture(war, terrain);
    canvas.style.cssText = "width: 100%; height: 100%; object-fit: contain";
    fill(this.root, canvas);
  }

  select(offer: Offer | null): void {
    this.root.title = offer?.mission.title ?? "";
  }

  async playMoves(onMove: (move: Move) => void): Promise<void> {
    this.war?.moves.forEach((move) => void onMove(move));
  }

  skip(): void {}
}
