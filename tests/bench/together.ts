/** Four seats in a Hunt at a round trip of 150 ms: what they send, and what a guest's frame costs beside the host's one step. */
import { huntScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { MODELS } from "../fixtures.ts";
import { CONDITIONS, HEADER_BYTES } from "../net/network.ts";
import { keyPilot, Party } from "../net/party.ts";

const SECONDS = { warmUp: 15, measured: 20 };
const FIRST_WAVE = 4;

function timed(owner, method, onTime) {
  const original = owner[method].bind(owner);
  owner[method] = (...given) => {
    const start = performance.now();
    original(...given);
    onTime(performance.now() - start, ...given);
  };
}

export function benchTogether(terrain, hasMouse) {
  const party = new Party(CONDITIONS.usual);
  party.hostPilot = keyPilot({ hasMouse });
  party.begin(soloFlight(huntScenario("valley"), 6, "easy"), { terrain, models: MODELS });
  party.session.world.mission.wave = FIRST_WAVE - 1;
  const [peer] = [1, 2, 3].map(() => party.join({}, keyPilot({ hasMouse })));
  party.run(SECONDS.warmUp);

  const ends = [peer.link, peer.hostLink];
  for (const end of ends) end.sent = { bytes: 0, messages: 0 };
  const frames = [];
  let [guestMs, hostMs] = [0, 0];
  timed(peer.link, "onData", (ms) => (guestMs += ms));
  timed(party, "guestFrame", (ms, which) => (guestMs += which === peer ? ms : 0));
  timed(party.session, "step", (ms) => (hostMs += ms));
  party.run(SECONDS.measured, () => {
    frames.push(guestMs);
    guestMs = 0;
  });
  if (!peer.guest.flight?.isRunning) throw new Error("The Hunt ended before it had been measured.");

  const [up, down] = ends.map(({ sent }) => (sent.bytes + sent.messages * HEADER_BYTES) / SECONDS.measured);
  return {
    upBytesPerSecond: Math.round(up),
    downBytesPerSecond: Math.round(down),
    stepMs: hostMs / frames.length,
    guestMs: frames.reduce((sum, ms) => sum + ms) / frames.length,
    guest99thMs: frames.toSorted((a, b) => a - b)[Math.floor(0.99 * frames.length)],
  };
}
