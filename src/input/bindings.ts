/** Keys by physical position (`KeyboardEvent.code`), so that WASD is the same shape on every layout. */

const DEFAULTS = {
  forward: ["ArrowUp", "KeyW"],
  back: ["ArrowDown", "KeyS"],
  turnLeft: ["ArrowLeft", "KeyA"],
  turnRight: ["ArrowRight", "KeyD"],
  strafeLeft: ["KeyQ"],
  strafeRight: ["KeyE"],
  higher: ["KeyR"],
  lower: ["KeyF"],
  popUp: ["KeyX"],
  boost: ["ShiftLeft", "ShiftRight"],
  faceThreat: ["KeyB"],
  fire: ["Space"],
  missile: ["KeyC", "KeyL"],
  nextTarget: ["KeyT"],
  decoy: ["KeyC"],
  sendWingman: ["KeyZ"],
  hook: ["KeyH"],
  weapon1: ["Digit1"],
  weapon2: ["Digit2"],
  weapon3: ["Digit3"],
  weapon4: ["Digit4"],
  weapon5: ["Digit5"],
  nextWeapon: ["Digit6"],
  map: ["KeyM"],
  nightVision: ["KeyN"],
  indicators: ["KeyI"],
  view: ["KeyV"],
  detail: ["KeyG"],
  pause: ["KeyP"],
  quit: ["Backspace"],
} as const;

export type BoundAction = keyof typeof DEFAULTS;
export type Action = BoundAction | "confirm";
export type Bindings = Readonly<Record<BoundAction, readonly string[]>>;
/** The keys, or a pad's buttons, of each action that the player has rebound. */
export type Changes = Readonly<Record<string, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = DEFAULTS;
export const BOUND_ACTIONS = Object.keys(DEFAULTS) as readonly BoundAction[];
export const KEYS_PER_ACTION = 2;

/** Saved bindings may be older than these actions, so their default keys give way to any saved use. */
const YIELDING = ["missile", "boost"] as const;

/** These may share a key, because the rules choose between them. */
export const MISSILE_OR_DECOY = ["missile", "decoy"] as const;

/** The number keys, in order. */
export const NUMBERED = ["weapon1", "weapon2", "weapon3", "weapon4", "weapon5"] as const;

/** In a menu these mean the same whatever they are bound to, so that no binding can lock the player out. */
export const MENU_KEYS: Readonly<Record<string, Action | undefined>> = {
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "turnLeft",
  ArrowRight: "turnRight",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Escape: "pause",
};

/** Escape always pauses and Delete clears a binding. The rest belong to the browser or the system. */
export function isBindable(code: string): boolean {
  return !/^(|Unidentified|Escape|Delete|Tab|CapsLock|F\d+|(Control|Alt|Meta)(Left|Right))$/.test(code);
}

/** A device's defaults with the player's saved changes, of which only the usable ones count. */
export function withChanges<Name extends BoundAction>(
  defaults: Readonly<Record<Name, readonly string[]>>,
  changes: Changes,
  isUsable: (code: string) => boolean,
): Record<Name, readonly string[]> {
  const bindings: Record<Name, readonly string[]> = { ...defaults };
  for (const action of Object.keys(defaults) as Name[])
    bindings[action] = changes[action]?.filter(isUsable).slice(0, KEYS_PER_ACTION) ?? defaults[action];
  return bindings;
}

export function bindingsWith(changes: Changes): Bindings {
  const bindings = withChanges(DEFAULT_BINDINGS, changes, isBindable);
  const taken = BOUND_ACTIONS.flatMap((action) => (changes[action] ? bindings[action] : []));
  for (const action of YIELDING)
    if (!changes[action]) bindings[action] = bindings[action].filter((code) => !taken.includes(code));
  return bindings;
}

/** The changes to save when `action` is given `codes`. The yielding actions are saved too, so that they keep their keys. */
export function changesWith(changes: Changes, action: BoundAction, codes: readonly string[]): Changes {
  const { missile, boost } = bindingsWith(changes);
  return { ...changes, missile, boost, [action]: codes };
}

/** An action's keys with `code` in place of the one at `rank`, or with that one gone. */
export function rebound(codes: readonly string[], rank: number, code: string | null): string[] {
  return [...new Set([...codes.slice(0, rank), ...(code ? [code] : []), ...codes.slice(rank + 1)])];
}

export function actionsOn(bindings: Partial<Bindings>, code: string): BoundAction[] {
  return BOUND_ACTIONS.filter((action) => bindings[action]?.includes(code));
}

/** The actions that clash on a key, or none. Those of one of the `pairs` do not clash. */
export function conflictOn(
  bindings: Partial<Bindings>,
  code: string,
  pairs: readonly (readonly Action[])[] = [MISSILE_OR_DECOY],
): BoundAction[] {
  const actions = actionsOn(bindings, code);
  const isPair = pairs.some((pair) => actions.every((action) => pair.includes(action)));
  return actions.length > 1 && !isPair ? actions : [];
}

/** What a key does. In flight a key in conflict does all that it is bound to; in a menu, one thing. */
export function meaningsOf(bindings: Bindings, code: string, isInMenu: boolean): Action[] {
  const fixed = MENU_KEYS[code];
  if (fixed && (isInMenu || code === "Escape")) return [fixed];
  return actionsOn(bindings, code).slice(0, isInMenu ? 1 : undefined);
}
