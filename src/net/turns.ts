/**
 * Commands as they cross the network. A turn is one step's commands for every seat. Each command is ten bytes, and a run
 * of turns is deflated, which leaves little of a run in which no key moved.
 */
import { deflateSync, inflateSync } from "fflate";
import { type Command, type Commands, DEEDS } from "../game/state/command.ts";
import { MOST_SEATS } from "../game/state/seat.ts";
import { PLAYER_WEAPONS } from "../game/tables/unit-table.ts";
import { clamp } from "../math/scalar.ts";

/** No message holds more. */
export const MOST_TURNS = 64;

/** Every setting of the turn's sensitivity is a whole number of these. */
const STEPS_PER_AXIS = 80;
const STEPS_PER_RADIAN = 2000;
/** How far each may go either way. */
const AXES = [
  ["forward", 1],
  ["strafe", 1],
  ["turn", 1.5],
  ["lift", 1],
] as const;
const SWITCHES = ["popUp", "fire", "missile", "boost", "autoDecoys", "isAssisted"] as const;
const AT = { switches: 4, presses: 5, aimHeading: 6, aimPitch: 8, end: 10 } as const;
/** The two bits above the switches. With all bits clear, the autopilot flies. */
const IS_AIMING = 1 << SWITCHES.length;
const IS_FLOWN = IS_AIMING << 1;
/** The weapon and the deed share a byte. */
const DEED_UNIT = 16;

function write(view: DataView, at: number, command: Command | null): void {
  if (!command) return;
  const { aimHeading, aimPitch, weapon, deed } = command;
  for (const [index, [axis, most]] of AXES.entries())
    view.setInt8(at + index, Math.round(clamp(command[axis], -most, most) * STEPS_PER_AXIS));
  const switches = SWITCHES.reduce((bits, name, bit) => bits | (Number(command[name]) << bit), IS_FLOWN);
  view.setUint8(at + AT.switches, switches | (aimHeading === null ? 0 : IS_AIMING));
  view.setUint8(at + AT.presses, (weapon ?? -1) + 1 + DEED_UNIT * (deed ? DEEDS.indexOf(deed) + 1 : 0));
  if (aimHeading === null) return;
  view.setInt16(at + AT.aimHeading, Math.round(aimHeading * STEPS_PER_RADIAN));
  view.setInt16(at + AT.aimPitch, Math.round(aimPitch * STEPS_PER_RADIAN));
}

/** Throws if the bytes ask for what no controls can. */
function read(view: DataView, at: number): Command | null {
  const switches = view.getUint8(at + AT.switches);
  if (!(switches & IS_FLOWN)) return null;
  const [forward, strafe, turn, lift] = AXES.map(([, most], index) =>
    within(view.getInt8(at + index) / STEPS_PER_AXIS, most),
  );
  const [popUp, fire, missile, boost, autoDecoys, isAssisted] = SWITCHES.map((_, bit) =>
    Boolean(switches & (1 << bit)),
  );
  const angle = (offset: number): number =>
    within(view.getInt16(at + offset) / STEPS_PER_RADIAN, 2 * Math.PI);
  const presses = view.getUint8(at + AT.presses);
  const weapon = within(presses % DEED_UNIT, PLAYER_WEAPONS.length);
  const deed = within(Math.floor(presses / DEED_UNIT), DEEDS.length);
  return {
    forward,
    strafe,
    turn,
    lift,
    popUp,
    fire,
    missile,
    boost,
    aimHeading: switches & IS_AIMING ? angle(AT.aimHeading) : null,
    aimPitch: switches & IS_AIMING ? angle(AT.aimPitch) : 0,
    weapon: weapon > 0 ? weapon - 1 : null,
    deed: deed > 0 ? DEEDS[deed - 1] : null,
    autoDecoys,
    isAssisted,
  };
}

function within(value: number, most: number): number {
  if (Math.abs(value) > most) throw new Error("a command is out of range");
  return value;
}

/** The command as the other peers will read it. Its own pilot must step with this too. */
export function quantised(command: Command | null): Command | null {
  const view = new DataView(new ArrayBuffer(AT.end));
  write(view, 0, command);
  return read(view, 0);
}

/** What a pilot who has not been heard from is taken to be doing: holding the same keys, and pressing no new one. */
export function held(command: Command | null): Command | null {
  return command && { ...command, weapon: null, deed: null };
}

/** Each turn is its count of seats, and then their commands. */
export function packTurns(turns: readonly Commands[]): Uint8Array {
  const bytes = new Uint8Array(turns.reduce((sum, { length }) => sum + 1 + length * AT.end, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const commands of turns) {
    bytes[at++] = commands.length;
    for (const command of commands) {
      write(view, at, command);
      at += AT.end;
    }
  }
  return deflateSync(bytes, { mem: 0 });
}

/** Throws unless these are whole turns of at most `mostSeats` each. The caller limits the size of `packed`. */
export function unpackTurns(packed: Uint8Array, mostSeats = MOST_SEATS): Commands[] {
  const bytes = inflateSync(packed);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const turns: Commands[] = [];
  for (let at = 0; at < bytes.length; ) {
    const seats = bytes[at++];
    const end = at + seats * AT.end;
    if (seats < 1 || seats > mostSeats || end > bytes.length || turns.length === MOST_TURNS)
      throw new Error("the turns are malformed");
    turns.push(Array.from({ length: seats }, (_, seat) => read(view, at + seat * AT.end)));
    at = end;
  }
  return turns;
}
