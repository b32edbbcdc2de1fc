/**
 * The mouse as a source of Commands: it aims, turns and fires. It takes the aim only when it is moved or clicked on
 * purpose in flight, and gives it back when the player steers by other means. Call `command` once for each step.
 */
import type { Command } from "../game/state/command.ts";
import { STEP_SECONDS } from "../game/state/world.ts";
import { DEGREE } from "../math/angle.ts";
import { clamp, ease } from "../math/scalar.ts";
import type { Action } from "./bindings.ts";
import { Levers } from "./levers.ts";
import { deflection } from "./stick.ts";

/** By their bits in `PointerEvent.buttons`. The side buttons are left alone, because some browsers always navigate on them. */
const BUTTONS: readonly { readonly bit: number; readonly actions: readonly Action[] }[] = [
  { bit: 1, actions: ["fire"] },
  { bit: 2, actions: ["missile", "decoy"] },
  { bit: 4, actions: ["popUp"] },
];

/** It takes the aim once it is this far from where it was about `lagSeconds` ago. A knock on the desk moves it less. */
const TAKE_OVER = { pixels: 40, lagSeconds: 0.5 } as const;
/** How long it must lie still before steering or firing by other means takes the aim back, and how long it may be out of the window. */
const LET_GO_SECONDS = { unclicked: 0.25, clicked: 3, outside: 1.5 } as const;
/** A click this soon after a menu closes is the second half of a double click on that menu. */
const MENU_CLICK_SECONDS = 0.3;
/** The turn fades in, because the pointer may be anywhere when it takes the aim. Above 1, `power` turns gently near the middle. */
const TURN = { fadeInSeconds: 0.4, power: 1.4 } as const;
/** The aim moves in notches, and only once it is a whole notch out, so that a steady hand records few commands. */
const AIM_NOTCH = 0.5 * DEGREE;

/** The picture that the mouse points at. */
export interface Picture {
  /** Its place in the window, in CSS pixels. */
  bounds(): { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
  hasFocus(): boolean;
}

export interface Sight {
  /** The aim at a point of the picture. Both shares run from 0 to 1. */
  aimAt(across: number, down: number): { readonly heading: number; readonly pitch: number };
}

function notched(angle: number, last: number): number {
  return Math.abs(angle - last) < AIM_NOTCH ? last : Math.round(angle / AIM_NOTCH) * AIM_NOTCH;
}

export class Mouse {
  isAiming = false;
  private readonly levers = new Levers();
  private readonly place = { x: 0, y: 0, across: 0, down: 0 };
  /** Trails the pointer, to measure how far it has moved lately. Null until the pointer is seen on this screen. */
  private trail: { x: number; y: number } | null = null;
  private readonly aim = { heading: 0, pitch: 0 };
  private isInMenu = false;
  private hasClicked = false;
  /** The bits of the buttons that are down, and of those among them whose press counted. */
  private downBits = 0;
  private heldBits = 0;
  /** The flight's time since the screen changed, and moments on that clock. */
  private seconds = 0;
  private tookSeconds = 0;
  private usedSeconds = 0;
  private leftSeconds = Infinity;

  /** `onUse` hears each time that it takes the aim or is clicked. */
  constructor(
    target: EventTarget,
    private readonly picture: Picture,
    private readonly onUse: () => void,
  ) {
    // A second button that goes down or up is reported as a move.
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointerout"])
      target.addEventListener(type, (event) => this.follow(event as PointerEvent));
    // The middle button would start scrolling.
    for (const type of ["contextmenu", "auxclick", "mousedown"])
      target.addEventListener(type, (event) => {
        if (!this.isInMenu && (event as MouseEvent).button !== 0) event.preventDefault();
      });
    target.addEventListener("blur", () => this.letGo());
  }

  /** `others` are this step's commands from the other devices. */
  command(sight: Sight | null, others: readonly Command[]): Command {
    const { levers, place, aim } = this;
    const isTurnedByOthers = others.some(({ turn }) => turn !== 0);
    this.seconds += STEP_SECONDS;
    if (this.isAiming) this.considerLettingGo(isTurnedByOthers || others.some(({ fire }) => fire));
    else this.considerTakingOver();
    const command = levers.command();
    if (!this.isAiming || !sight) return command;

    const { heading, pitch } = sight.aimAt(place.across, place.down);
    command.aimHeading = aim.heading = notched(heading, aim.heading);
    command.aimPitch = aim.pitch = notched(pitch, aim.pitch);
    const fadeIn = Math.min(1, (this.seconds - this.tookSeconds) / TURN.fadeInSeconds);
    if (!isTurnedByOthers) command.turn = deflection(fadeIn * (2 * place.across - 1), TURN.power);
    return command;
  }

  /** What was pressed or moved for the last screen does nothing on the next. */
  changeScreen(isInMenu: boolean): void {
    this.isInMenu = isInMenu;
    this.seconds = 0;
    this.letGo();
  }

  private follow({ type, pointerType, buttons, clientX, clientY, relatedTarget }: PointerEvent): void {
    if (pointerType !== "mouse") return;
    const pressedBits = buttons & ~this.downBits;
    this.downBits = buttons;
    if (this.isInMenu) return;

    const { place, picture, levers } = this;
    const { left, top, width, height } = picture.bounds();
    if (clientX !== place.x || clientY !== place.y) this.usedSeconds = this.seconds;
    place.x = clientX;
    place.y = clientY;
    place.across = clamp((clientX - left) / width, 0, 1);
    place.down = clamp((clientY - top) / height, 0, 1);
    this.trail ??= { x: clientX, y: clientY };
    this.leftSeconds = type === "pointerout" && !relatedTarget ? this.seconds : Infinity;

    const countedBits = picture.hasFocus() && this.seconds > MENU_CLICK_SECONDS ? pressedBits : 0;
    this.heldBits = (this.heldBits | countedBits) & buttons;
    for (const { bit, actions } of BUTTONS) {
      for (const action of actions) levers.hold(action, Number((this.heldBits & bit) !== 0));
      if ((countedBits & bit) === 0) continue;
      for (const action of actions) levers.tap(action);
      this.takeOver();
      this.hasClicked = true;
    }
  }

  private considerTakingOver(): void {
    const { trail, place } = this;
    if (!trail) return;
    if (Math.hypot(place.x - trail.x, place.y - trail.y) > TAKE_OVER.pixels) this.takeOver();
    trail.x = ease(trail.x, place.x, TAKE_OVER.lagSeconds, STEP_SECONDS);
    trail.y = ease(trail.y, place.y, TAKE_OVER.lagSeconds, STEP_SECONDS);
  }

  private considerLettingGo(isFlownByOthers: boolean): void {
    const { seconds } = this;
    if (this.heldBits !== 0) this.usedSeconds = seconds;
    const patienceSeconds = this.hasClicked ? LET_GO_SECONDS.clicked : LET_GO_SECONDS.unclicked;
    const isAbandoned = isFlownByOthers && seconds - this.usedSeconds > patienceSeconds;
    if (isAbandoned || seconds - this.leftSeconds > LET_GO_SECONDS.outside) this.letGo();
  }

  private takeOver(): void {
    if (!this.isAiming) this.tookSeconds = this.seconds;
    this.usedSeconds = this.seconds;
    this.isAiming = true;
    this.onUse();
  }

  private letGo(): void {
    this.isAiming = false;
    this.hasClicked = false;
    this.trail = null;
    this.heldBits = 0;
    this.levers.releaseAll();
  }
}
