/** Everything drawn over the picture during a flight. Call `step` after each step of the world, and `draw` for each frame. */
import { playerOf, type World } from "../game/world.ts";
import { hex } from "../math/colour.ts";
import type { Camera } from "../render/camera.ts";
import { drawArrow } from "./arrows.ts";
import { drawBracket } from "./brackets.ts";
import { type Contact, muster } from "./contacts.ts";
import { drawInstruments } from "./instruments.ts";
import { locate } from "./mark.ts";
import { INK } from "./palette.ts";
import { Scoreboard } from "./scoreboard.ts";
import { drawStores } from "./stores.ts";
import type { Surface } from "./surface.ts";
import { drawWaymarks } from "./waymarks.ts";

/** A hit reddens the frame's rim. It outlasts the gaps in a burst, so that it glows and does not flicker. */
const HURT = { ticks: 30, pixels: 14, alpha: 170, colour: 0xe01808 } as const;

export class Hud {
  contacts: readonly Contact[] = [];
  private readonly scoreboard: Scoreboard;
  private lockTick = 0;

  constructor(private readonly world: World) {
    this.scoreboard = new Scoreboard(world);
  }

  step(): void {
    const { world } = this;
    this.contacts = muster(this.contacts, world);
    for (const event of world.events) {
      this.scoreboard.notice(event);
      if (event.type === "targeted" && event.unitId === world.playerId) this.lockTick = world.tick;
    }
  }

  draw(surface: Surface, camera: Camera, blend: number): void {
    const { world, contacts } = this;
    const player = playerOf(world);
    surface.clear();
    for (const { unit, mark } of contacts) locate(mark, unit.body, camera, surface, blend);
    drawHurt(surface, 1 - (world.tick - player.lastHitTick) / HURT.ticks);
    if (player.wreck) return;

    drawInstruments(surface, world, player, camera);
    drawStores(surface, world, player);
    this.scoreboard.draw(surface, camera);
    for (const contact of contacts) {
      const { unit, mark } = contact;
      if (mark.isInView) drawBracket(surface, contact, world, world.tick - this.lockTick);
      else drawArrow(surface, mark, unit.flight ? INK.air : INK.ground, unit.sensor.lock, INK.outline);
    }
    drawWaymarks(surface, world, player, camera, blend);
  }
}

function drawHurt(surface: Surface, strength: number): void {
  if (strength <= 0) return;
  const { width, height } = surface;
  for (let inset = 0; inset < HURT.pixels; inset++) {
    const colour = hex(HURT.colour, HURT.alpha * strength * (1 - inset / HURT.pixels) ** 2);
    surface.wash(inset, inset, width - 2 * inset, 1, colour);
    surface.wash(inset, height - 1 - inset, width - 2 * inset, 1, colour);
    surface.wash(inset, inset, 1, height - 2 * inset, colour);
    surface.wash(width - 1 - inset, inset, 1, height - 2 * inset, colour);
  }
}
