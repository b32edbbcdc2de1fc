/** Keys by physical position (`KeyboardEvent.code`), so that WASD is the same shape on every layout. */

export const BINDINGS = {
  forward: ["ArrowUp", "KeyW"],
  back: ["ArrowDown", "KeyS"],
  turnLeft: ["ArrowLeft", "KeyA"],
  turnRight: ["ArrowRight", "KeyD"],
  strafeLeft: ["KeyQ"],
  strafeRight: ["KeyE"],
  higher: ["KeyR"],
  lower: ["KeyF"],
  popUp: ["KeyX"],
  fire: ["Space"],
  weapon1: ["Digit1"],
  weapon2: ["Digit2"],
  weapon3: ["Digit3"],
  weapon4: ["Digit4"],
  weapon5: ["Digit5"],
  nextTarget: ["KeyT"],
  decoy: ["KeyC"],
  sendWingman: ["KeyZ"],
  hook: ["KeyH"],
  faceThreat: ["KeyB"],
  map: ["KeyM"],
  nightVision: ["KeyN"],
  indicators: ["KeyI"],
  view: ["KeyV"],
  detail: ["KeyG"],
  quit: ["Backspace"],
  pause: ["Escape", "KeyP"],
  confirm: ["Enter", "NumpadEnter"],
} as const satisfies Record<string, readonly string[]>;

export type Action = keyof typeof BINDINGS;

/** The number keys, in order. */
export const NUMBERED: readonly Action[] = ["weapon1", "weapon2", "weapon3", "weapon4", "weapon5"];

export function actionOf(code: string): Action | undefined {
  return (Object.keys(BINDINGS) as Action[]).find((action) =>
    BINDINGS[action].some((bound) => bound === code),
  );
}
