/** A simulated network, on a clock of its own. */
import { between, createRandom, next } from "../../src/math/random.ts";

/** One way. A lost packet is gone; a lost piece of the reliable channel is sent again, and holds up those behind it. */
export const CONDITIONS = {
  perfect: { delay: 0, jitter: 0, loss: 0 },
  usual: { delay: 0.075, jitter: 0.01, loss: 0.01 },
  bad: { delay: 0.2, jitter: 0.06, loss: 0.05 },
};

/** IP, UDP, DTLS and SCTP. */
export const HEADER_BYTES = 93;

export class Network {
  seconds = 0;
  private queue = [];
  private readonly random;

  constructor(
    public conditions,
    seed = 1,
  ) {
    this.random = createRandom(seed);
  }

  /** The two ends of a new connection. An end that `isCut` loses its packets, and holds back the rest. */
  connect() {
    const ends = [0, 1].map((side) => ({
      sent: { bytes: 0, messages: 0 },
      isOpen: true,
      isCut: false,
      reliableAt: 0,
      send: (bytes, isReliable) => this.carry(ends[side], ends[1 - side], bytes, isReliable),
      close: () => {
        const [end, other] = [ends[side], ends[1 - side]];
        this.carry(end, other, null, true);
        end.isOpen = false;
      },
      listen: (onData, onClose) => Object.assign(ends[side], { onData, onClose }),
    }));
    return ends;
  }

  advance(seconds) {
    this.seconds += seconds;
    const isDue = ({ at, from, isReliable }) => at <= this.seconds && !(isReliable && from.isCut);
    const due = this.queue.filter(isDue).sort((a, b) => a.at - b.at);
    this.queue = this.queue.filter((item) => !isDue(item));
    for (const { to, data, isReliable } of due) {
      if (!to.isOpen) continue;
      if (data) to.onData?.(data, isReliable);
      else to.onClose?.();
    }
  }

  private carry(from, to, bytes, isReliable) {
    const { random } = this;
    const { delay, jitter, loss } = this.conditions;
    if (!from.isOpen) return;
    from.sent.bytes += bytes?.length ?? 0;
    from.sent.messages++;
    if (!isReliable && (from.isCut || next(random) < loss)) return;
    let at = this.seconds + delay + between(random, -jitter, jitter);
    if (isReliable) {
      while (next(random) < loss) at += 3 * delay;
      at = from.reliableAt = Math.max(at, from.reliableAt);
    }
    this.queue.push({ at, from, to, isReliable, data: bytes && Uint8Array.from(bytes).buffer });
  }
}
