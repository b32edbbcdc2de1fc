/**
 * `#join=` and its code: the host's address at the introduction server, and then a key. A browser sends no fragment to
 * any server, and the key goes only to the host, over the encrypted connection.
 */
import { base32crockford } from "@scure/base";

export interface Invitation {
  readonly address: string;
  readonly key: string;
}

const PREFIX = "#join=";
/** Five bytes make eight characters. */
const BYTES = { address: 10, key: 20 } as const;
const CODE = /^([0-9a-z]{16})([0-9a-z]{32})(?![0-9a-z])/;

function secretOf(bytes: number): string {
  return base32crockford.encode(crypto.getRandomValues(new Uint8Array(bytes))).toLowerCase();
}

export function newAddress(): string {
  return secretOf(BYTES.address);
}

export function newKey(): string {
  return secretOf(BYTES.key);
}

export function invitationLink(page: string, { address, key }: Invitation): string {
  return new URL(new URL(page).pathname + PREFIX + address + key, page).href;
}

/** A full stop or a bracket that a chat has left on the end does no harm. Null if it is cut short or damaged. */
export function readInvitation(fragment: string): Invitation | null {
  const [, address, key] = fragment.slice(PREFIX.length).toLowerCase().match(CODE) ?? [];
  return key ? { address, key } : null;
}

/** Whether only this machine can open the address. */
export function isThisMachine(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}
