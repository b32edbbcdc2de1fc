/** What each device calls its controls, for every text that names one. */
import { type Action, type Bindings, BOUND_ACTIONS, MENU_KEYS, NUMBERED } from "./bindings.ts";
import { DEFAULT_KEY_NAMES, type KeyNames, keyNamesOf, type Layout, NO_KEY } from "./key-names.ts";
import { DEFAULT_PAD_BINDINGS, PAD_BUTTONS, PAUSE_BUTTON, type PadBindings } from "./pad-layout.ts";

export type Device = "keyboard" | "gamepad" | "touch";
type SomeNames = Readonly<Partial<KeyNames>>;

export interface Prompts {
  readonly device: Device;
  /** In flight. */
  readonly names: KeyNames;
  /** In the menus, where not every device has a button for everything. */
  readonly shortcuts: SomeNames;
  readonly bindings: Bindings;
  /** What the keys do in flight, where Invert stick swaps forward and back. */
  readonly flightKeys: Bindings;
  readonly padBindings: PadBindings;
  readonly layout: Layout;
}

/** The words on the touch buttons. What has none is on the pause and settings pages. */
export const TOUCH_LABELS = {
  fire: "Fire",
  missile: "Missile",
  popUp: "Pop up",
  boost: "Boost",
  higher: "Climb",
  lower: "Sink",
  strafeLeft: "<<",
  strafeRight: ">>",
  nextWeapon: "Arms",
  nextTarget: "Target",
  decoy: "Decoy",
  faceThreat: "Face",
  sendWingman: "Ping",
  hook: "Hook",
  map: "Map",
  nightVision: "Night",
  pause: "Pause",
} as const satisfies SomeNames;

const STICK = { forward: "Stick up", back: "Stick down", turnLeft: "Left", turnRight: "Right" } as const;
const RIGHT_STICK = {
  higher: "R stick up",
  lower: "R stick down",
  strafeLeft: "R stick left",
  strafeRight: "R stick right",
} as const;

/** Of two buttons that do the same, the first gives the name. */
const PAD_SHORTCUTS: SomeNames = Object.fromEntries(
  PAD_BUTTONS.flatMap(({ menu, name }) => (menu ? [[menu, name]] : [])).reverse(),
);

function padNames(bindings: PadBindings): SomeNames {
  const names = Object.entries(bindings).map(([action, [first = NO_KEY]]) => [action, first]);
  return { ...Object.fromEntries(names), pause: PAUSE_BUTTON };
}

/** With one button for all the weapons, that is the way to each. */
function withoutKeys(names: SomeNames): KeyNames {
  const weapons = Object.fromEntries(NUMBERED.map((action) => [action, names.nextWeapon]));
  return { ...DEFAULT_KEY_NAMES, ...STICK, ...weapons, ...names };
}

function keyboardShortcuts(names: KeyNames, bindings: Bindings): SomeNames {
  const shortcuts: Partial<Record<Action, string>> = { pause: names.pause, confirm: names.confirm };
  for (const action of BOUND_ACTIONS) {
    const [code] = bindings[action];
    if (code && !MENU_KEYS[code]) shortcuts[action] = names[action];
  }
  return shortcuts;
}

export function promptsFor(
  device: Device,
  bindings: Bindings,
  layout: Layout,
  isInverted: boolean,
  padBindings = DEFAULT_PAD_BINDINGS,
): Prompts {
  const keys = keyNamesOf(bindings, layout);
  const { names, shortcuts } = {
    keyboard: { names: keys, shortcuts: keyboardShortcuts(keys, bindings) },
    gamepad: {
      names: withoutKeys({ ...RIGHT_STICK, ...padNames(padBindings) }),
      shortcuts: PAD_SHORTCUTS,
    },
    // Missile is also a decoy, and is always under the thumb.
    touch: { names: withoutKeys({ ...TOUCH_LABELS, decoy: TOUCH_LABELS.missile }), shortcuts: {} },
  }[device];
  const asFlown = <Table extends KeyNames | Bindings>(table: Table): Table =>
    isInverted ? { ...table, forward: table.back, back: table.forward } : table;
  return {
    device,
    names: asFlown(names),
    shortcuts,
    bindings,
    flightKeys: asFlown(bindings),
    padBindings,
    layout,
  };
}
