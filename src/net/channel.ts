/** Messages to and from one peer. Each that comes is checked for size, rate and shape, and a bad one closes the channel. */
import { decode, encode } from "@msgpack/msgpack";
import * as v from "valibot";
import { Packet } from "./messages.ts";

/** The bytes between two peers: WebRTC in a browser, and a simulated network in the tests. */
export interface Link {
  /** What is sent reliably arrives in order. Anything else may be late, out of order or lost. */
  send(bytes: Uint8Array, isReliable: boolean): void;
  close(): void;
  listen(onData: (data: unknown, isReliable: boolean) => void, onClose: () => void): void;
}

/** In seconds, from any start. */
export type Now = () => number;

export interface Listener<Message> {
  /** If either of these throws, the message counts as bad. */
  onMessage(message: Message): void;
  onPacket(packet: Packet): void;
  /** The other end closed it or, with a `fault`, sent something bad. */
  onClose(fault: Error | null): void;
}

/** Every browser takes a piece of this size. Its first byte says whether more follows. */
const PIECE_BYTES = 16_000;
const MOST_PACKET_BYTES = 3100;
/** Twice what a peer sends. A page that was frozen for a minute then reads all of that minute at once. */
const RATE = { perSecond: 50, burst: 1500 } as const;

export class Channel<Incoming, Outgoing> {
  isOpen = true;
  heardAt: number;
  private allowance: number = RATE.burst;
  private pieces: Uint8Array[] = [];

  constructor(
    private readonly link: Link,
    private readonly incoming: {
      readonly schema: v.GenericSchema<unknown, Incoming>;
      readonly mostBytes: number;
    },
    private readonly now: Now,
    private readonly listener: Listener<Incoming>,
  ) {
    this.heardAt = now();
    link.listen(
      (data, isReliable) => {
        try {
          if (this.isOpen) this.receive(data, isReliable);
        } catch (fault) {
          this.end(fault as Error);
        }
      },
      () => this.end(null),
    );
  }

  send(message: Outgoing): void {
    if (!this.isOpen) return;
    // As an integer, -0 would become 0, and the rules can tell those apart.
    const bytes = encode(message, { forceIntegerToFloat: true, ignoreUndefined: true });
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const body = bytes.subarray(at, at + PIECE_BYTES);
      const piece = new Uint8Array(1 + body.length);
      piece[0] = Number(at + PIECE_BYTES < bytes.length);
      piece.set(body, 1);
      this.link.send(piece, true);
    }
  }

  sendPacket(packet: Packet): void {
    if (this.isOpen) this.link.send(encode(packet), false);
  }

  /** The listener is not told. */
  close(): void {
    this.isOpen = false;
    this.link.close();
  }

  private end(fault: Error | null): void {
    if (!this.isOpen) return;
    this.close();
    this.listener.onClose(fault);
  }

  private receive(data: unknown, isReliable: boolean): void {
    if (!(data instanceof ArrayBuffer)) throw new Error("it is not bytes");
    const bytes = new Uint8Array(data);
    const now = this.now();
    this.allowance = Math.min(RATE.burst, this.allowance + (now - this.heardAt) * RATE.perSecond);
    this.heardAt = now;
    if (isReliable) this.receivePiece(bytes);
    else if (bytes.length > MOST_PACKET_BYTES) throw new Error("it is too large");
    else this.listener.onPacket(this.read(Packet, bytes));
  }

  private receivePiece(piece: Uint8Array): void {
    const body = piece.subarray(1);
    const hasMore = piece[0] === 1;
    const length = this.pieces.length * PIECE_BYTES + body.length;
    if (length > this.incoming.mostBytes) throw new Error("it is too large");
    if (hasMore && body.length !== PIECE_BYTES) throw new Error("a piece is of the wrong size");
    this.pieces.push(body);
    if (hasMore) return;
    const whole = new Uint8Array(length);
    for (const [index, each] of this.pieces.entries()) whole.set(each, index * PIECE_BYTES);
    this.pieces = [];
    this.listener.onMessage(this.read(this.incoming.schema, whole));
  }

  private read<Value>(schema: v.GenericSchema<unknown, Value>, bytes: Uint8Array): Value {
    if (--this.allowance < 0) throw new Error("they come too fast");
    const { length } = bytes;
    return v.parse(schema, decode(bytes, { maxArrayLength: length, maxMapLength: length }), {
      abortEarly: true,
    });
  }
}
